"""The commands of a practice game. The page keeps the answers, and sends them with each guess."""

from typing import TypedDict

from tilewise.bridge.request import Request
from tilewise.coach.practice import pick_answers, play_guess


class Drawn(TypedDict):
    answers: tuple[str, ...]


class Refereed(TypedDict):
    pattern: str


def start(request: Request) -> Drawn:
    """Draw one answer a board from `seed`."""
    return {"answers": pick_answers(request.game(), request.count("seed"))}


def play(request: Request) -> Refereed:
    """Colour `word`, or refuse it as the real game would."""
    game = play_guess(request.game(), request.text("word"), tuple(request.texts("answers")))
    return {"pattern": game.rows[-1].pattern}


COMMANDS = {"start": start, "play": play}
