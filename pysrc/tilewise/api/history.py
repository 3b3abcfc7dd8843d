"""The answers of past puzzles: when a word was one, and the file that keeps them."""

from dataclasses import dataclass, field
from datetime import date, timedelta
from os import PathLike
from pathlib import Path

from tilewise.api import arguments
from tilewise.errors import TilewiseError
from tilewise.messages import say
from tilewise.words import days
from tilewise.words import history as files
from tilewise.words.history import History, Use, format_history, has_answer_form, history_on, packaged_history
from tilewise.words.manifest import load_list
from tilewise.words.spelling import parse_word

__all__ = [
    "Growth",
    "History",
    "PastUses",
    "Use",
    "format_history",
    "growth",
    "has_answer_form",
    "history",
    "last_safe_day",
    "longest_history",
    "packaged_history",
    "past_uses",
    "read_history",
    "require_published",
]

_SPOILER_DAYS = 2


@dataclass(frozen=True)
class PastUses:
    """The puzzles in which a word was `used`, of those known `until` a day. With `has_gap`, later ones are missing."""

    word: str
    used: tuple[Use, ...]
    until: date
    has_gap: bool = field(repr=False)


@dataclass(frozen=True)
class Growth:
    """How far a history goes, how many days were `added`, and which of their answers the word list lacked."""

    until: date
    added: int
    unlisted: tuple[str, ...]


def history(
    word: str, *, date: arguments.Day | None = None, history: History | None = None
) -> tuple[Use, ...]:
    """Return the puzzles before a day, by default today, in which a word was the answer."""
    return past_uses(word, date, history).used


def past_uses(word: str, day: arguments.Day | None = None, history: History | None = None) -> PastUses:
    """Look a word up among the answers before a day, and say how far those are known."""
    known = history_on(arguments.day_text(day), arguments.history_of(history))
    answer = parse_word(arguments.text("word", word), 5)
    return PastUses(answer, known.uses(answer), known.until, known.until < known.day - timedelta(1))


def read_history(file: str | PathLike[str]) -> History:
    """Read a file that `tilewise history update` wrote, for the `history` argument of other functions."""
    try:
        return files.read_history(Path(file))
    except (OSError, TypeError) as error:
        message = say(
            "Cannot read {file}: {cause}.", file=str(file), cause=str(getattr(error, "strerror", error))
        )
        raise TilewiseError("bad_file", message) from error


def longest_history(file: Path) -> History:
    """Return the history in a file, if there is one and it goes further than the packaged one."""
    try:
        return max(packaged_history(), files.read_history(file), key=lambda each: each.until)
    except (FileNotFoundError, NotADirectoryError):
        return packaged_history()


def growth(before: History, after: History) -> Growth:
    """Say what an update added."""
    added = after.answers[len(before.answers) :]
    return Growth(
        after.until, len(added), tuple(sorted({word for word in added if word not in load_list("all")}))
    )


def last_safe_day() -> date:
    """Return the last day whose puzzle is over in every time zone, so that its answer spoils nothing."""
    return days.now().date() - timedelta(_SPOILER_DAYS)


def require_published(day: date) -> None:
    """Refuse a day that has not begun anywhere. The game's endpoint would tell its answer."""
    if day > days.newest_day():
        raise TilewiseError(
            "future_date", say("The puzzle of {day} is not out yet in any time zone.", day=day)
        )
