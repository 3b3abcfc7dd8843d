"""Share grids: reading pasted ones, and writing the player's own."""

from datetime import date
from typing import TypedDict

from tilewise.bridge.request import Request
from tilewise.errors import TilewiseError, quoted
from tilewise.formats.grids import Paste, read_paste
from tilewise.formats.share import share_text
from tilewise.lists.days import puzzle_number


class ShareText(TypedDict):
    text: str


class PuzzleNumber(TypedDict):
    number: int


def read(request: Request) -> Paste:
    """Find every grid in a text."""
    return read_paste(request.text("text"))


def write(request: Request) -> ShareText:
    """Write a game's share text, with the puzzle's `number` if there is one."""
    number = None if request.fields.get("number") is None else request.count("number")
    words_left, theme = request.flag("words_left"), request.text("theme", "dark")
    return {"text": share_text(request.game(), number, words_left=words_left, theme=theme)}


def number(request: Request) -> PuzzleNumber:
    """Give the number of the puzzle of a `day`, which the page reads from the player's own calendar."""
    text = request.text("day")
    try:
        day = date.fromisoformat(text)
    except ValueError:
        raise TilewiseError("bad_request", f"{quoted(text)} is not a date.") from None
    return {"number": max(puzzle_number(day), 0)}


COMMANDS = {"read": read, "write": write, "number": number}
