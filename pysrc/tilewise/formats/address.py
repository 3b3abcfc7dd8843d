"""The readable address: `v=1&rows=soare:00000&list=original`. `web/js/game/address.js` is its twin."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any, TypeAlias
from urllib.parse import parse_qsl, quote

from tilewise.errors import TilewiseError, quoted
from tilewise.feedback.patterns import GREEN, GREY
from tilewise.formats.packing import newer_link
from tilewise.lists.spelling import MAX_LENGTH, MIN_LENGTH, normalize, parse_word
from tilewise.lists.words import MAX_WORDS, WordList
from tilewise.rules.clues import parse_clues
from tilewise.rules.game import MAX_BOARDS, Game
from tilewise.rules.rows import BOARD_SEPARATOR, MAX_ROWS, Row, parse_pattern, parse_row
from tilewise.settings import Options
from tilewise.solver.advice import OBJECTIVES, POOLS

VERSION = 1

Reader: TypeAlias = Callable[[str], object]
"""Reads the text of a field, or raises ValueError."""

_FLAGS = dict.fromkeys(("1", "true", "yes", "on"), True) | dict.fromkeys(("0", "false", "no", "off"), False)
_PUNCTUATION = re.compile(r"""([.,;:!)\]>'"*…”’]|%22|%3E|%20|%E2%80%(A6|9D|99)){1,20}$""", re.IGNORECASE)


@dataclass(frozen=True)
class Address:
    """A game as a link holds it. `referee` and `secret` are packed answers, for practice and for hints."""

    rows: tuple[Row, ...] = ()
    list: str = "nyt"
    strategy: str = Options.strategy
    hard: bool = False
    length: int = 5
    boards: int = 1
    absurdle: bool = False
    top_n: int = 0
    limit: int = Options.limit
    pool: str = Options.pool
    objective: str = Options.objective
    elim_weight: float = Options.elim_weight
    frequency_weight: float = Options.frequency_weight
    gray: str = ""
    green: str = ""
    yellow: str = ""
    struck: tuple[str, ...] = ()
    friends: tuple[str, ...] = ()
    hints: bool = False
    referee: str = ""
    secret: str = ""

    def game(self, words: WordList) -> Game:
        """Make the game, given the list that the address names."""
        clues = parse_clues(self.length, gray=self.gray, green=self.green, yellow=self.yellow, rows=self.rows)
        struck = frozenset(self.struck)
        return Game(words, self.rows, self.hard, self.boards, self.absurdle, clues, struck, self.friends)


def matching(form: str, convert: Reader = str) -> Reader:
    """Make a reader of text that has a form, in any case."""

    def read(text: str) -> object:
        if not re.fullmatch(form, text, re.ASCII | re.IGNORECASE):
            raise ValueError(text)
        return convert(text)

    return read


def between(low: int, high: int, kind: type[float] = int) -> Reader:
    """Make a reader of a number."""

    def read(text: str) -> float:
        if not low <= (number := kind(text)) <= high:
            raise ValueError(text)
        return number

    return matching(r"\d+" if kind is int else r"[\d.e-]+", read)


def several(read: Reader) -> Reader:
    """Make a reader of values joined by commas."""
    return lambda text: tuple(read(part) for part in re.split(r"[\s,;]+", normalize(text)) if part)


_flag = matching("|".join(_FLAGS), lambda text: _FLAGS[text.lower()])
_READERS: dict[str, Reader] = {
    "rows": several(parse_row),
    **dict.fromkeys(("list", "strategy"), matching(r"[\w-]{1,80}", str.lower)),
    **dict.fromkeys(("hard", "absurdle", "hints"), _flag),
    "length": between(MIN_LENGTH, MAX_LENGTH),
    "boards": between(1, MAX_BOARDS),
    **dict.fromkeys(("top-n", "limit"), between(0, MAX_WORDS)),
    "pool": matching("|".join(POOLS), str.lower),
    "objective": matching("|".join(OBJECTIVES), str.lower),
    **dict.fromkeys(("elim-weight", "frequency-weight"), between(0, 1, float)),
    **dict.fromkeys(("gray", "green", "yellow"), str),
    "struck": several(parse_word),
    "friends": several(lambda text: parse_pattern(text, len(text))),
    **dict.fromkeys(("referee", "secret"), matching(r"[\w.~-]+")),
}


def format_address(address: Address) -> str:
    """Write an address, without the `#` and without the fields that have their default."""
    usual = vars(Address())
    changed = {name: value for name, value in vars(address).items() if value != usual[name]}
    return format_fields({"v": VERSION, **changed})


def format_fields(fields: Mapping[str, object]) -> str:
    """Write fields as a query string does."""
    return "&".join(f"{name.replace('_', '-')}={_encode(value)}" for name, value in fields.items())


def _encode(value: object) -> str:
    if isinstance(value, tuple):
        value = ",".join(map(str, value))
    elif isinstance(value, bool | float) and value == int(value):
        value = int(value)
    return quote(str(value), safe="!*'():,/", errors="ignore")


def parse_address(fragment: str) -> Address:
    """Read an address, without the tracking query or the punctuation that a chat app may have added."""
    whole = fragment.partition("?")[0].replace("&amp;", "&")
    try:
        return _read_address(whole)
    except TilewiseError:
        return _read_address(_PUNCTUATION.sub("", whole))


def read_fields(text: str, readers: Mapping[str, Reader]) -> dict[str, Any]:
    """Read the fields that have a reader, under their Python names. Empty and unknown ones are left out."""
    written, values = dict(reversed(parse_qsl(text, keep_blank_values=True))), {}
    for name, read in readers.items():
        if value := written.get(name, "").strip():
            try:
                values[name.replace("-", "_")] = read(value)
            except ValueError:
                message = f"The link's {name} cannot be read: {quoted(value)}. Was it cut short?"
                raise TilewiseError("bad_link", message) from None
    return values


def _read_address(text: str) -> Address:
    written = dict(reversed(parse_qsl(text, keep_blank_values=True)))
    version = written.get("v", str(VERSION) if written.keys() & _READERS.keys() else "")
    if not re.fullmatch("[1-9][0-9]*", version):
        raise TilewiseError("bad_link", "This link does not hold a Tilewise game.")
    if version != str(VERSION):
        raise newer_link()
    address = Address(**read_fields(text, _READERS))
    _check_shape(address)
    return replace(address, rows=_reopened(address.rows))


def _check_shape(address: Address) -> None:
    length, boards = address.length, address.boards
    if len(address.rows) > MAX_ROWS:
        raise TilewiseError(
            "too_large", f"The link has {len(address.rows)} rows, and the limit is {MAX_ROWS}."
        )
    wrong = [str(row) for row in address.rows if (len(row.guess), len(row.patterns)) != (length, boards)]
    if wrong := wrong or [pattern for pattern in address.friends if len(pattern) != length]:
        needs = f"{length} letters and {length} colours" + f" on each of {boards} boards" * (boards > 1)
        raise TilewiseError("bad_link", f"{quoted(wrong[0])} in the link needs {needs}. Was it cut short?")


def _reopened(rows: tuple[Row, ...]) -> tuple[Row, ...]:
    """Only a solved board sits a guess out: as on the page, an open one gets it in grey."""
    filled: list[Row] = []
    for row in rows:
        grey, green = GREY * len(row.guess), GREEN * len(row.guess)
        patterns = (
            pattern or ("" if any(earlier.patterns[board] == green for earlier in filled) else grey)
            for board, pattern in enumerate(row.patterns)
        )
        filled.append(Row(row.guess, BOARD_SEPARATOR.join(patterns)))
    return tuple(filled)
