"""Repair of rows that no word fits."""

from collections.abc import Generator

from tilewise.bridge.request import Request
from tilewise.coach.repair import diagnose
from tilewise.coach.repair.report import Details


class DiagnosisJson(Details):
    problem: str | None
    message: str


def find(request: Request) -> Generator[object, None, DiagnosisJson]:
    """Say what is wrong with a game and how to mend it, given any known `answers`. A sound game has no `problem`."""
    diagnosis = yield from diagnose(request.game(), request.texts("answers"))
    if diagnosis is None:
        return {"problem": None, "message": "", "repairs": [], "outside": [], "sure": False, "question": None}
    return {"problem": diagnosis.problem, "message": diagnosis.message, **diagnosis.details()}


COMMANDS = {"find": find}
