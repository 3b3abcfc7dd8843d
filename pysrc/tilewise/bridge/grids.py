"""Share grids: reading pasted ones, and writing the player's own."""

from tilewise.api.share_text import share_text
from tilewise.bridge.request import Request
from tilewise.formats.grids import Paste, read_paste


def read(request: Request) -> Paste:
    """Find every grid in a text."""
    return read_paste(request.text("text"))


def write(request: Request) -> str:
    """Write a game's share text, with the puzzle's `number` and a review's `skill` and `luck` if given."""
    return share_text(request.game(), **request.given("number", "words_left", "theme", "skill", "luck"))


COMMANDS = {"read": read, "write": write}
