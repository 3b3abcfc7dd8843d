"""Cut the text of a word file into rows of cells, whether it is JSON, a table or a plain list."""

import csv
import io
import json
import re
from collections.abc import Iterator, Sequence
from typing import Any, TypeAlias, TypeVar

from tilewise.errors import TilewiseError
from tilewise.lists.spelling import normalize

Cells: TypeAlias = list[str]
T = TypeVar("T")

_SAMPLE = 200
_MAX_CELLS = 1_500_000
_COMMENT = re.compile(r"^[ \t]*(?:#(?![,;\t]\w)|//|```|sep=.$).*", re.MULTILINE)
# A comma between digits belongs to a number.
_DELIMITERS = {"\t": r"\t", ";": ";", "|": r"\|", ",": r"(?<!\d),|,(?!\d)", " ": r"\S\s+\S"}
_TRAILING_COMMA = re.compile(r",(?=\s*[]}])")
_QUOTES = ('""', "''", "“”", "‘’", "„“", "«»")


def rows_of(text: str) -> Iterator[Cells]:
    """Yield the rows that are not blank or a comment, with each cell in the form that words are kept in."""
    if sum(map(text.count, "\n\t;|, ")) > _MAX_CELLS:
        raise TilewiseError("too_large", f"The file has more than {_MAX_CELLS:,} lines or cells.")
    text = _COMMENT.sub("", text)
    for row in _parsed_json(text) or _delimited(text):
        if any(cells := [_cleaned(cell) for cell in row]):
            yield cells


def spread(items: Sequence[T]) -> Sequence[T]:
    """Return a few hundred items from all over a sequence."""
    return items[:: max(1, len(items) // _SAMPLE)]


def _cleaned(cell: str) -> str:
    cell = normalize(cell)
    if cell.isalpha():
        return cell
    cell = cell.strip("[]{}:, ")
    return cell[1:-1].strip() if len(cell) > 1 and cell[0] + cell[-1] in _QUOTES else cell


def _delimited(text: str) -> Iterator[Cells]:
    lines = [line for line in text.splitlines() if line.strip()]
    delimiter = _delimiter(spread(lines))
    if delimiter == " ":
        return map(str.split, lines)
    if delimiter and '"' in text:
        try:
            return iter(
                list(csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True))
            )
        except csv.Error:
            pass
    return (line.split(delimiter or "\n") for line in lines)


def _delimiter(lines: Sequence[str]) -> str | None:
    """Return the first delimiter that most lines have."""
    for delimiter, pattern in _DELIMITERS.items():
        if 2 * sum(bool(re.search(pattern, line[:1000])) for line in lines) > len(lines):
            return delimiter
    return None


def _parsed_json(text: str) -> list[Cells]:
    """Return the rows of JSON or JSON Lines. What only looks like JSON is left to be read as a list."""
    if not text.lstrip().startswith(("[", "{")):
        return []
    for attempt in (
        _TRAILING_COMMA.sub("", text),
        "[" + ",".join(filter(str.strip, text.splitlines())) + "]",
    ):
        try:
            return list(_json_rows(json.loads(attempt)))
        except (ValueError, RecursionError):
            continue
    return []


def _json_rows(value: Any) -> Iterator[Cells]:
    if isinstance(value, list):
        yield from _array_rows(value)
    elif nested := [part for part in value.values() if isinstance(part, list | dict)]:
        for part in nested:
            yield from _json_rows(part)
    else:
        yield from ([word, _cell(frequency)] for word, frequency in value.items())


def _array_rows(items: list[Any]) -> Iterator[Cells]:
    names = list(dict.fromkeys(name for item in spread(items) if isinstance(item, dict) for name in item))[
        :50
    ]
    yield names
    for item in items:
        if isinstance(item, dict):
            yield [_cell(item.get(name)) for name in names]
        else:
            yield list(map(_cell, item)) if isinstance(item, list) else [_cell(item)]


def _cell(value: object) -> str:
    """Write a float with an exponent, so that its point is never taken for a thousands mark."""
    if isinstance(value, float):
        return f"{value:.15e}"
    return "" if value is None else value if isinstance(value, str) else json.dumps(value)
