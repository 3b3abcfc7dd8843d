"""A puzzle's own answer: from the history or, for the last few days, from the sealed words."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, timedelta
from pathlib import Path
from typing import TypeAlias

from tilewise.api import arguments
from tilewise.errors import TilewiseError
from tilewise.formats.sealed_words import FILE_NAME, format_sealed, read_sealed, sealed_word
from tilewise.game.daily import puzzle_day, require_daily
from tilewise.game.game import Game
from tilewise.messages import say_count, sentences
from tilewise.words.days import newest_day, today
from tilewise.words.history import History, packaged_history

__all__ = ["FILE_NAME", "Sealed", "fetch_puzzle_word", "puzzle_word", "seal"]

DAYS_KEPT = 7
"""Three puzzles can be current at once. The rest bridge a few days on which the history was not extended."""

Fetch: TypeAlias = Callable[[date], str]
"""Asks the game for a day's answer. Only the command line uses the network."""
Save: TypeAlias = Callable[[Path, str], None]
"""Replaces a file's text."""


@dataclass(frozen=True)
class Sealed:
    """A `file` of sealed words that now reaches `until`, and the number of days that were `added` to it."""

    until: date
    added: int
    file: str


def puzzle_word(game: Game, history: History | None = None, file: Path | None = None) -> str | None:
    """Return the answer of a daily game's puzzle, if it is at hand. `file` has more sealed words."""
    require_daily(arguments.game_of(game))
    day, known = puzzle_day(game), arguments.history_of(history) or packaged_history()
    return (known.answer_on(day) if day < today() else "") or sealed_word(day) or _saved(file).get(day)


def fetch_puzzle_word(game: Game, file: Path, fetch: Fetch, save: Save) -> str:
    """Fetch the answer of a daily game's puzzle, and seal it in a file."""
    require_daily(arguments.game_of(game))
    word = fetch(puzzle_day(game))
    save(file, format_sealed(_saved(file) | {puzzle_day(game): word}))
    return word


def seal(file: Path, fetch: Fetch, save: Save) -> Sealed:
    """Add the last days that a file lacks, and drop older ones. A day that fails does not keep the others out."""
    newest = newest_day()
    days = [newest - timedelta(back) for back in range(DAYS_KEPT)]
    kept = {day: word for day, word in _saved(file).items() if day in days}
    added, failures = _fetch_each(fetch, [day for day in days if day not in kept])
    if added:
        save(file, format_sealed(kept | added))
    if failures:
        done = say_count(
            "Sealed {count} new day in {file}.", "Sealed {count} new days in {file}.", len(added), file=file
        )
        raise TilewiseError(failures[0].code, sentences(failures[0].message, done), added=len(added))
    return Sealed(newest, len(added), str(file))


def _saved(file: Path | None) -> dict[date, str]:
    return read_sealed(file) if file and file.exists() else {}


def _fetch_each(fetch: Fetch, days: list[date]) -> tuple[dict[date, str], list[TilewiseError]]:
    words, failures = {}, []
    for day in days:
        try:
            words[day] = fetch(day)
        except TilewiseError as error:
            failures.append(error)
            if error.code in {"source_unreachable", "source_refused"}:
                break  # More requests would only wait, or annoy the source.
    return words, failures
