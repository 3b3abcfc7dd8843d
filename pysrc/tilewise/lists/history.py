"""Which words have been the answer.

The answers up to `UNDATED_UNTIL` are known only as a set. A history file holds each day since: a version
line, then one `YYYY-MM-DD word` a line, with no day left out.
"""

from dataclasses import dataclass
from datetime import date, timedelta
from pathlib import Path

from tilewise.errors import TilewiseError, quoted
from tilewise.lists.data import data_path

FIRST_DAY = date(2021, 6, 19)
UNDATED_UNTIL = date(2025, 9, 29)
VERSION = 1

_HEADING = "tilewise history"
_MAX_BYTES = 1_000_000


@dataclass(frozen=True)
class History:
    """The answer of each day after `UNDATED_UNTIL`, oldest first."""

    answers: tuple[str, ...] = ()

    @property
    def until(self) -> date:
        """The last day whose answer is known."""
        return UNDATED_UNTIL + timedelta(len(self.answers))

    def extended(self, answer: str) -> "History":
        """Add the next day's answer."""
        return History((*self.answers, answer))

    def before(self, day: date) -> "History":
        """Forget `day` and everything after it."""
        return History(self.answers[: max(0, (day - UNDATED_UNTIL).days - 1)])


def puzzle_number(day: date) -> int:
    """Return the number that the game gives to a day's puzzle."""
    return (day - FIRST_DAY).days


def is_answer(text: str) -> bool:
    """Say whether text has the form of an answer. It need not be on our list, which the game can outgrow."""
    return len(text) == 5 and text.isascii() and text.isalpha() and text.islower()


def format_history(history: History) -> str:
    """Write the text of a history file."""
    days = (f"{UNDATED_UNTIL + timedelta(number)} {word}\n" for number, word in enumerate(history.answers, 1))
    return f"{_HEADING} {VERSION}\n{''.join(days)}"


def parse_history(text: str) -> History:
    """Read the text of a history file."""
    lines = [fields for line in text.lower().splitlines() if (fields := line.split())]
    _check_heading(" ".join(lines[0]) if lines else "")
    for number, fields in enumerate(lines[1:], 1):
        day = str(UNDATED_UNTIL + timedelta(number))
        if len(fields) != 2 or fields[0] != day or not is_answer(fields[1]):
            found = quoted(" ".join(fields))
            raise TilewiseError("bad_history", f"Expected {day} and its answer, but found {found}.")
    return History(tuple(fields[1] for fields in lines[1:]))


def read_history(path: Path | None = None) -> History:
    """Read a history file: by default the one that came with Tilewise."""
    path = path or data_path("history.txt")
    if path.stat().st_size > _MAX_BYTES:
        raise TilewiseError("bad_history", f"{path} is too large to be a history.")
    try:
        return parse_history(path.read_bytes().decode(errors="replace").removeprefix("\ufeff"))
    except TilewiseError as error:
        raise TilewiseError(error.code, f"{path}: {error.message}") from None


def _check_heading(line: str) -> None:
    heading, _, version = line.rpartition(" ")
    if heading != _HEADING:
        raise TilewiseError("bad_history", f"A history starts with the line '{_HEADING} {VERSION}'.")
    if version != str(VERSION):
        raise TilewiseError("bad_history", f"A history of version {quoted(version)} needs a newer Tilewise.")
