"""The one validator. It takes arguments in the forms that a programmer would try, and refuses the rest by name."""

import math
import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from datetime import date
from itertools import groupby
from numbers import Integral, Real
from os import PathLike
from pathlib import Path
from typing import Any, TypeAlias, TypeVar

from tilewise.errors import TilewiseError
from tilewise.game.clues import Clue
from tilewise.game.game import Game
from tilewise.game.rows import Row, make_row, parse_rows
from tilewise.game.setting_kinds import MAX_COUNT, as_flag
from tilewise.game.settings import Options
from tilewise.messages import say
from tilewise.words.days import parse_day
from tilewise.words.history import History
from tilewise.words.spelling import Spelling, is_guess, split_words

T = TypeVar("T")
Words: TypeAlias = str | Iterable[str]
"""One word, several in one text, or any collection of them."""
Pattern: TypeAlias = str | Iterable[object]
Day: TypeAlias = date | str | int
Rows: TypeAlias = str | Row | Mapping[str, Pattern] | Iterable[str | Row | tuple[str, Pattern]]
Clues: TypeAlias = str | Iterable[str] | Mapping[str, int | Iterable[int]] | Mapping[int, str]


def refusal(name: str, wanted: str, value: object) -> TilewiseError:
    """Make the error for an argument of the wrong type."""
    message = say(
        "The {name} must be {wanted}, not {value}.", name=name, wanted=wanted, value=repr(value)[:40]
    )
    return TilewiseError("bad_option", message)


def checked(name: str, value: object, kind: type[T], wanted: str) -> T:
    """Return an argument that has the right type."""
    if not isinstance(value, kind):
        raise refusal(name, wanted, value)
    return value


def game_of(value: object) -> Game:
    """Check the first argument of most functions."""
    return checked("game", value, Game, "a Game from new_game()")


def fitting_game_of(value: object) -> Game:
    """Check a game in which some word must fit each board. If none does, the error holds the repairs."""
    game = game_of(value)
    if not all(len(board.fitting) for board in game.each_board):
        # The page's first screen should not wait for the code of repair.
        from tilewise.coach.repair import require_fit

        require_fit(game)
    return game


def text(name: str, value: object) -> str:
    """Read some text."""
    return checked(name, value, str, "text")


def flag(name: str, value: object) -> bool:
    """Read true or false. None is false."""
    if (read := as_flag(value)) is None:
        raise refusal(name, "true or false", value)
    return read


def whole(name: str, value: object) -> int:
    """Read a whole number, which may be numpy's."""
    if not isinstance(value, Integral) or isinstance(value, bool):
        raise refusal(name, "a whole number", value)
    return int(value)


def whole_or_none(name: str, value: object) -> int | None:
    """Read a whole number that may be left out."""
    return None if value is None else whole(name, value)


def count(name: str, value: object) -> int:
    """Read a whole number, 0 or more."""
    if not 0 <= (number := whole(name, value)) <= MAX_COUNT:
        raise refusal(name, "a whole number, 0 or more", value)
    return number


def amount(name: str, value: object) -> float:
    """Read a number, 0 or more."""
    if isinstance(value, bool) or not (
        isinstance(value, int | float | Real) and float(min(value, MAX_COUNT)) >= 0
    ):
        raise refusal(name, "a number, 0 or more", value)
    return float(value) if value <= MAX_COUNT else math.inf


def seconds_of(value: Any) -> float | None:
    """Read a time limit: a number, a timedelta or None."""
    seconds = value.total_seconds() if hasattr(value, "total_seconds") else value
    return None if seconds is None else amount("time limit in seconds", seconds)


def options_of(strategy: object, **changes: Any) -> Options:
    """Read a strategy that ranks guesses, with any of its options by keyword."""
    if callable(strategy):
        message = say("A function ranks nothing: give it to next_guess, play or benchmark.")
        raise TilewiseError("bad_option", message)
    named = Options(strategy) if isinstance(strategy, str) else strategy
    return replace(checked("strategy", named, Options, "a name, Options or a function"), **changes)


def items_of(name: str, value: object, wanted: str) -> list[Any]:
    """Read a collection. None is an empty one, and text is one item."""
    if value is None or isinstance(value, str):
        return [value] if value else []
    if not isinstance(value, Iterable) or isinstance(value, bytes):
        raise refusal(name, wanted, value)
    return list(value)


def words_of(name: str, *values: object) -> tuple[str, ...]:
    """Read words, however they are spread over texts and collections."""
    items = [item for value in values for item in items_of(name, value, "words")]
    return tuple(split_words(*(checked(name, item, str, "words") for item in items)))


def rows_of(value: object, spelling: Spelling) -> tuple[Row, ...]:
    """Read rows from text, from pairs of a guess and its pattern, or from a mix."""
    wanted = 'rows such as "soare:00000" or ("soare", [0, 0, 0, 0, 0])'
    items = [value] if isinstance(value, Row) else items_of("rows", pairs_of(value), wanted)
    if len(items) == 2 and isinstance(items[0], str) and is_guess(items[0]):
        items = [items]
    rows: list[Row] = []
    # One row may be spread over several texts, as on a command line.
    for is_text, group in groupby(items, lambda item: isinstance(item, str)):
        run: list[Any] = list(group)
        rows += (
            parse_rows(map(spelling.spell, run))
            if is_text
            else [_row(item, wanted, spelling) for item in run]
        )
    return tuple(rows)


def _row(item: object, wanted: str, spelling: Spelling) -> Row:
    pair = [item.guess, item.pattern] if isinstance(item, Row) else items_of("rows", item, wanted)
    if len(pair) != 2:
        raise refusal("rows", wanted, item)
    return make_row(spelling.spell(pair[0]) if isinstance(pair[0], str) else pair[0], pair[1])


def clues_of(name: str, value: object, *, by_slot: bool = False) -> list[Clue]:
    """Read clues: as typed, or as in `["a", "b"]`, `{"e": 4}`, `{4: "e"}` and `{"r": [1, 2]}`.

    With `by_slot`, a list with blanks, such as `[None, "a", None]`, has one item a slot.
    """
    items = items_of(name, pairs_of(value), "letters")
    if by_slot and len(items) > 1 and any(map(_is_blank, items)):
        items = [(slot, item) for slot, item in enumerate(items, 1) if not _is_blank(item)]
    return [_clue(name, item) for item in items]


def _is_blank(item: object) -> bool:
    return item is None or (isinstance(item, str) and not item.strip("._-?* "))


def _clue(name: str, item: object) -> Clue:
    if isinstance(item, str):
        return item
    if len(pair := items_of(name, item, "letters")) != 2:
        raise refusal(name, "letters, or pairs of a letter and its slots", item)
    letters, slots = pair if isinstance(pair[0], str) else pair[::-1]
    numbers = [slots] if isinstance(slots, Integral) else items_of(name, slots, "slots counted from 1")
    digits = [int(digit) for each in numbers if isinstance(each, str) for digit in re.findall("[0-9]", each)]
    counted = [whole("slot", each) for each in numbers if not isinstance(each, str)]
    return "".join(words_of(name, letters)), (*digits, *counted)


def pairs_of(value: object) -> object:
    """Take a mapping as its pairs, and anything else as it is."""
    return value.items() if isinstance(value, Mapping) else value


def day_text(day: object) -> str:
    """Read a puzzle's day into the setting `date`. None is today."""
    if isinstance(day, date):
        return f"{day:%Y-%m-%d}"
    if isinstance(day, Integral) and not isinstance(day, bool):
        return str(day)
    return "" if day is None else checked("date", day, str, "a date, its text or a puzzle's number")


def day_of(day: object) -> date:
    """Read a puzzle's day: a date, its text, `today` or the puzzle's number."""
    return parse_day(day_text(day))


def history_of(history: object) -> History | None:
    """Check a history that the caller may have given."""
    return None if history is None else checked("history", history, History, "a History from read_history()")


def content_of(name: str, file: object, limit: int | None = None) -> str | bytes:
    """Read a file that is given as its text, its bytes or its `Path`. One byte past `limit` shows it too large."""
    content = file
    try:
        if isinstance(file, PathLike):
            with Path(file).open("rb") as opened:
                content = opened.read(limit and limit + 1)
    except OSError as error:
        raise refusal(name, "a file that can be read", file) from error
    return content if isinstance(content, bytes) else checked(name, content, str, "text, bytes or a Path")
