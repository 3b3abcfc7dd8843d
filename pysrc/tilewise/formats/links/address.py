"""The readable address: `v=1&rows=soare:00000&list=original`. `web/js/game/address.js` is its twin."""

import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any, TypeAlias
from urllib.parse import parse_qsl, quote

from tilewise.errors import TilewiseError, quoted
from tilewise.feedback.patterns import GREEN, GREY
from tilewise.formats.links.packing import newer_link
from tilewise.game.rows import BOARD_SEPARATOR, Row, make_row, parse_colours
from tilewise.game.setting_kinds import Setting
from tilewise.game.settings import LINKED, MAX_ROWS, Settings
from tilewise.messages import say, say_count, sentences
from tilewise.words.spelling import EQUATION, is_guess, normalize

VERSION = 1

Reader: TypeAlias = Callable[[str], object]
"""Reads the text of a field, or raises ValueError."""

_FLAGS = dict.fromkeys(("1", "true", "yes", "on"), True) | dict.fromkeys(("0", "false", "no", "off"), False)
# Elsewhere in a link a plus stands for a space.
_PLUS_IN_EQUATION = re.compile(r"\+(?=[0-9+*/-]{1,8}(=|%3[Dd]))")
_PUNCTUATION = re.compile(r"""([.,;:!)\]>'"*…”’]|%22|%3E|%20|%E2%80%(A6|9D|99)){1,20}\Z""", re.IGNORECASE)


def matching(form: str, convert: Reader = str) -> Reader:
    """Make a reader of text that has a form once it is in lower case."""

    def read(text: str) -> object:
        if not re.fullmatch(form, text.lower(), re.ASCII):
            raise ValueError(text)
        return convert(text)

    return read


def several(read: Reader) -> Reader:
    """Make a reader of values joined by commas."""
    return lambda text: tuple(read(part) for part in re.split(r"[\s,;]+", normalize(text)) if part)


def _row(text: str) -> Row:
    guess, *tiles = re.findall(f"^{EQUATION}|[^:=]+", text)
    return make_row(guess, "".join(tiles))


def _word(text: str) -> str:
    if not is_guess(text):
        raise ValueError(text)
    return text


_KINDS: dict[str, Reader] = {
    "flag": matching("|".join(_FLAGS), lambda text: _FLAGS[text.lower()]),
    "count": matching(r"\d+", float),
    "amount": matching(r"[\d.e-]+", float),
    "choice": str,
    "name": matching(r"[\w-]{1,80}", str.lower),
    "text": str,
    "token": matching(r"[\w.~-]+"),
    "rows": several(_row),
    "words": several(_word),
    "patterns": several(parse_colours),
}


def _reader(row: Setting) -> Reader:
    if row.forgiving:
        return lambda text: name if (name := _KINDS["name"](text)) in row.choices else row.default
    return lambda text: row.checked(_KINDS[row.kind](text))


_READERS = {row.link_field: _reader(row) for row in LINKED}


def format_address(address: Settings) -> str:
    """Write an address, without the `#` and without the fields that have their default."""
    changed = {row.name: value for row in LINKED if (value := getattr(address, row.name)) != row.default}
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


def parse_address(fragment: str) -> Settings:
    """Read an address, without the tracking query or the punctuation that a chat app may have added."""
    whole = fragment.partition("?")[0].replace("&amp;", "&")
    whole = _PLUS_IN_EQUATION.sub("%2B", whole)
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
                message = say(
                    "The link's {field} cannot be read: {value}. Was it cut short?",
                    field=name,
                    value=quoted(value),
                )
                raise TilewiseError("bad_link", message) from None
    return values


def _read_address(text: str) -> Settings:
    written = dict(reversed(parse_qsl(text, keep_blank_values=True)))
    version = written.get("v", str(VERSION) if written.keys() & _READERS.keys() else "")
    if not re.fullmatch("[1-9][0-9]*", version):
        raise TilewiseError("bad_link", say("This link does not hold a Tilewise game."))
    if version != str(VERSION):
        raise newer_link()
    address = Settings(**read_fields(text, _READERS))
    rows = tuple(map(_row, address.rows))
    _check_shape(address, rows)
    return replace(address, rows=tuple(map(str, _with_open_boards_grey(rows))))


def _check_shape(address: Settings, rows: tuple[Row, ...]) -> None:
    length, boards = address.length, address.boards
    if len(rows) > MAX_ROWS:
        raise TilewiseError(
            "too_large",
            say("The link has {rows} rows, and the limit is {most}.", rows=len(rows), most=MAX_ROWS),
        )
    wrong = [str(row) for row in rows if (len(row.guess), len(row.patterns)) != (length, boards)]
    if wrong := wrong or [pattern for pattern in address.friends if len(pattern) != length]:
        needs = say_count(
            "{row} in the link needs {length} letters and {length} colours.",
            "{row} in the link needs {length} letters and {length} colours on each of {count} boards.",
            boards,
            row=quoted(wrong[0]),
            length=length,
        )
        raise TilewiseError("bad_link", sentences(needs, say("Was it cut short?")))


def _with_open_boards_grey(rows: tuple[Row, ...]) -> tuple[Row, ...]:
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
