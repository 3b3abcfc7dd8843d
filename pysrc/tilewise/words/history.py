"""Which word was the answer on which day.

`past-answers.txt` has the answers before `FILES_START`, in order. A history file has each day since: a version
line, then one `YYYY-MM-DD word` a line, with no day left out.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date, timedelta
from functools import cache, cached_property
from pathlib import Path

from tilewise.errors import TilewiseError, quoted
from tilewise.messages import say, sentences
from tilewise.words.data import data_path
from tilewise.words.days import day_numbered, parse_day, puzzle_number, today

FILES_START = date(2025, 9, 30)
VERSION = 1
UNKNOWN = ""

_LAST_DAY = date(2099, 12, 31)
_HEADING = "tilewise history"
_MAX_BYTES = 1_000_000


@dataclass(frozen=True)
class Use:
    """A puzzle in which a word was the answer."""

    number: int
    date: date


@dataclass(frozen=True)
class History:
    """What is known on a puzzle's day: the answer of every earlier puzzle, by its number, or `UNKNOWN`."""

    answers: tuple[str, ...] = field(default=(), repr=False)

    @property
    def day(self) -> date:
        """The day of the puzzle that comes next."""
        return day_numbered(len(self.answers))

    @property
    def until(self) -> date:
        """The last day up to which every answer is known."""
        return day_numbered((*self.answers, UNKNOWN).index(UNKNOWN) - 1)

    def before(self, day: date) -> "History":
        """Return what is known on `day`: nothing of it or of any later day."""
        number = max(0, puzzle_number(day))
        return History(self.answers[:number] + (UNKNOWN,) * (number - len(self.answers)))

    def answer_on(self, day: date) -> str:
        """Return a day's answer, or `UNKNOWN`."""
        number = puzzle_number(day)
        return self.answers[number] if 0 <= number < len(self.answers) else UNKNOWN

    def extended(self, answer: str) -> "History":
        """Add the next day's answer."""
        return History((*self.answers, answer))

    def knowing(self, answers: Mapping[date, str]) -> "History":
        """Add the answers of days that are unknown or still to come, as from the player's own games."""
        if not answers:
            return self
        known = self.before(max(self.day, max(answers) + timedelta(1))).answers
        by_number = {puzzle_number(day): answer for day, answer in answers.items()}
        return History(tuple(word or by_number.get(number, UNKNOWN) for number, word in enumerate(known)))

    @cached_property
    def latest(self) -> Mapping[str, int]:
        """The number of the latest puzzle of each word that has been the answer."""
        return {word: number for number, word in enumerate(self.answers)}

    def uses(self, word: str) -> tuple[Use, ...]:
        """Return the puzzles whose answer was `word`, oldest first."""
        return tuple(
            Use(number, day_numbered(number)) for number, answer in enumerate(self.answers) if answer == word
        )


def history_on(day: str = "", known: History | None = None) -> History:
    """Return what is known on a day, as `parse_day` reads it: by default today, from the packaged history."""
    chosen = parse_day(day) if day.strip() else today()
    if chosen > _LAST_DAY:
        message = say("{text} is after {last}, where our calendar ends.", text=quoted(day), last=_LAST_DAY)
        raise TilewiseError("bad_date", message)
    return (known or packaged_history()).before(chosen)


@cache
def packaged_history() -> History:
    """Return the history that came with Tilewise."""
    return read_history(data_path("history.txt"))


def has_answer_form(text: str) -> bool:
    """Say whether text has the form of an answer. It need not be on our list, which the game can outgrow."""
    return len(text) == 5 and text.isascii() and text.isalpha() and text.islower()


def format_history(history: History) -> str:
    """Write the text of a history file."""
    numbers = range(puzzle_number(FILES_START), puzzle_number(history.until) + 1)
    days = (f"{day_numbered(number)} {history.answers[number]}\n" for number in numbers)
    return f"{_HEADING} {VERSION}\n{''.join(days)}"


def parse_history(text: str) -> History:
    """Read the text of a history file, which goes on from the past answers."""
    lines = [fields for line in text.lower().splitlines() if (fields := line.split())]
    _check_heading(" ".join(lines[0]) if lines else "")
    for number, fields in enumerate(lines[1:]):
        day = str(FILES_START + timedelta(number))
        if len(fields) != 2 or fields[0] != day or not has_answer_form(fields[1]):
            message = say(
                "Expected {day} and its answer, but found {text}.", day=day, text=quoted(" ".join(fields))
            )
            raise TilewiseError("bad_history", message)
    past = data_path("past-answers.txt").read_bytes().decode().split()
    return History((*past, *(fields[1] for fields in lines[1:])))


def read_history(path: Path) -> History:
    """Read a history file."""
    if path.stat().st_size > _MAX_BYTES:
        raise TilewiseError("bad_history", say("{file} is too large to be a history.", file=str(path)))
    try:
        return parse_history(path.read_bytes().decode(errors="replace").removeprefix("\ufeff"))
    except TilewiseError as error:
        message = sentences(say("{file} cannot be read as a history.", file=str(path)), error.message)
        raise TilewiseError(error.code, message) from None


def _check_heading(line: str) -> None:
    heading, _, version = line.rpartition(" ")
    if heading != _HEADING:
        raise TilewiseError(
            "bad_history", say("A history starts with the line '{line}'.", line=f"{_HEADING} {VERSION}")
        )
    if version != str(VERSION):
        message = say("A history of version {version} needs a newer Tilewise.", version=quoted(version))
        raise TilewiseError("bad_history", message)
