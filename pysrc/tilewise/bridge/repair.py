"""Repair of rows that no word fits."""

from collections.abc import Generator

from tilewise.api import repair as api
from tilewise.bridge.request import Request


def find(request: Request) -> Generator[None, None, api.Diagnosis | None]:
    """Say what is wrong with a game and how to mend it, given any known `answers`."""
    return api.repair.sliced(request.game(), answer=request["answers"])


COMMANDS = {"find": find}
