"""Take arguments in the forms that a Python programmer would try, and refuse the rest by name."""

from collections.abc import Iterable, Mapping
from datetime import date
from numbers import Integral
from os import PathLike
from pathlib import Path
from typing import Any, TypeAlias, TypeVar

from tilewise.errors import TilewiseError
from tilewise.game.game import Game
from tilewise.game.rows import Row, make_row, parse_rows
from tilewise.words.history import History
from tilewise.words.spelling import SHOWN, Spelling, is_guess, split_words

T = TypeVar("T")
Words: TypeAlias = str | Iterable[str]
"""One word, several in one text, or any collection of them."""
Pattern: TypeAlias = str | Iterable[object]
Day: TypeAlias = date | str | int
Rows: TypeAlias = str | Row | Mapping[str, Pattern] | Iterable[str | Row | tuple[str, Pattern]]
Clues: TypeAlias = str | Iterable[str] | Mapping[str, int | Iterable[int]] | Mapping[int, str]


def refusal(name: str, wanted: str, value: object) -> TilewiseError:
    """Make the error for an argument of the wrong type."""
    return TilewiseError("bad_option", f"The {name} must be {wanted}, not {repr(value)[:40]}.")


def checked(name: str, value: object, kind: type[T], wanted: str) -> T:
    """Return an argument that has the right type."""
    if not isinstance(value, kind):
        raise refusal(name, wanted, value)
    return value


def game_of(value: object) -> Game:
    """Check the first argument of most functions. Their messages are then written in its spelling."""
    game = checked("game", value, Game, "a Game from new_game()")
    SHOWN.set(game.words.spelling)
    return game


def whole(name: str, value: object) -> int:
    """Read a whole number, which may be numpy's."""
    if not isinstance(value, Integral) or isinstance(value, bool):
        raise refusal(name, "a whole number", value)
    return int(value)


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
    return parse_rows(spelling.spell(str(_row(item, wanted, spelling))) for item in items)


def _row(item: object, wanted: str, spelling: Spelling) -> str | Row:
    if isinstance(item, str | Row):
        return item
    if len(pair := items_of("rows", item, wanted)) != 2:
        raise refusal("rows", wanted, item)
    return make_row(spelling.spell(pair[0]) if isinstance(pair[0], str) else pair[0], pair[1])


def clue_text(name: str, value: object, *, by_slot: bool = False) -> str:
    """Write clues as they are typed: `["a", "b"]`, `{"e": 4}`, `{4: "e"}` and `{"r": [1, 2]}` all have a text.

    With `by_slot`, a list with blanks, such as `[None, "a", None]`, has one item a slot.
    """
    items = items_of(name, pairs_of(value), "letters")
    if by_slot and len(items) > 1 and any(map(_is_blank, items)):
        items = [(slot, item) for slot, item in enumerate(items, 1) if not _is_blank(item)]
    return ", ".join(_clue(name, item) for item in items)


def _is_blank(item: object) -> bool:
    return item is None or (isinstance(item, str) and not item.strip("._-?* "))


def _clue(name: str, item: object) -> str:
    if isinstance(item, str):
        return item
    if len(pair := items_of(name, item, "letters")) != 2:
        raise refusal(name, "letters, or pairs of a letter and its slots", item)
    letters, slots = pair if isinstance(pair[0], str) else pair[::-1]
    numbers = [slots] if isinstance(slots, Integral) else items_of(name, slots, "slots counted from 1")
    return ", ".join(letter + " ".join(map(str, numbers)) for letter in "".join(words_of(name, letters)))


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


def history_of(history: object) -> History | None:
    """Check a history that the caller may have given."""
    return None if history is None else checked("history", history, History, "a History from read_history()")


def content_of(name: str, file: object) -> str | bytes:
    """Read a file that is given as its text, its bytes or its `Path`."""
    try:
        content = Path(file).read_bytes() if isinstance(file, PathLike) else file
    except OSError as error:
        raise refusal(name, "a file that can be read", file) from error
    return content if isinstance(content, bytes) else checked(name, content, str, "text, bytes or a Path")
