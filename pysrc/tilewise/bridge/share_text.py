"""The player's own grid of squares."""

from tilewise.api.share_text import share_text
from tilewise.bridge.request import Request


def write(request: Request) -> str:
    """Write a game's share text, with the puzzle's `number` and a review's `skill` and `luck` if given."""
    return share_text(request.game(), **request.given("number", "words_left", "theme", "skill", "luck"))


COMMANDS = {"write": write}
