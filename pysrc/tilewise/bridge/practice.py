"""A practice game. The page keeps the answers, and sends them with each guess."""

from tilewise.api import practice
from tilewise.bridge.request import Request


def start(request: Request) -> practice.Practice:
    """Draw one answer a board from `seed`."""
    return practice.start_practice(request.game(), seed=request["seed"])


def play(request: Request) -> practice.Practice:
    """Colour `word`, or refuse it as the real game would."""
    return practice.play_practice(request.game(), request["word"], request["answers"])


COMMANDS = {"start": start, "play": play}
