"""Share grids: reading pasted ones, and writing the player's own."""

from typing import TypedDict

from tilewise.bridge.request import Request
from tilewise.formats.grids import Paste, read_paste
from tilewise.formats.grids.writing import share_text


class ShareText(TypedDict):
    text: str


def read(request: Request) -> Paste:
    """Find every grid in a text."""
    return read_paste(request.text("text"))


def write(request: Request) -> ShareText:
    """Write a game's share text, with the puzzle's `number` and a review's `skill` and `luck` if given."""
    number = _optional(request, "number")
    words_left, theme = request.flag("words_left"), request.text("theme", "dark")
    skill, luck = (_optional(request, name) for name in ("skill", "luck"))
    return {
        "text": share_text(request.game(), number, words_left=words_left, theme=theme, skill=skill, luck=luck)
    }


def _optional(request: Request, name: str) -> int | None:
    return None if request.fields.get(name) is None else request.count(name)


COMMANDS = {"read": read, "write": write}
