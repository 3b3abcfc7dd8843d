"""Cut the text of a word file into tables, whether it is JSON, source code, a dictionary, CSV or a plain list."""

import csv
import json
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress

from tilewise.formats.own_words.cells import SAMPLE, Cells, Table, cleaned, spread
from tilewise.formats.own_words.nested import tables_of
from tilewise.formats.own_words.source_code import is_source_code, values_in
from tilewise.messages import say

_CHUNK = 2**17
_COMMENT = re.compile(r"^[ \t]*(?:#(?![,;\t]\w)|//|```|sep=.$).*", re.MULTILINE)
# A comma between digits belongs to a number.
_DELIMITERS = {"\t": r"\t", ";": ";", "|": r"\|", ",": r"(?<!\d),|,(?!\d)", " ": r"\S\s+\S"}
_FLAGGED = re.compile(r"[^\W\d]+(?:/\S*|\s+[a-z]{2}:\S+)(?:\s+[a-z]{2}:\S+|\t.*)*\s*")
_FLAGS = re.compile(r"(?:/|\t| [a-z]{2}:).*")
_STEMS_ONLY = say(
    "Read as a Hunspell dictionary: only the words that it lists, without the forms that its flags add."
)


def tables_in(text: str, notes: list[str]) -> list[Table]:
    """Return the lists of a file, and add to `notes` what was assumed."""
    bare = _COMMENT.sub("", text).strip("\n")
    if nested := _of_json(bare) or (is_source_code(bare) and list(tables_of(values_in(bare)))):
        return nested
    if _is_hunspell(_excerpt(bare)):
        notes.append(_STEMS_ONLY)
        bare = _FLAGS.sub("", re.sub(r"^\s*\d+.*", "", bare))
    excerpt = _excerpt(bare)
    delimiter = _delimiter(spread(excerpt))
    rows = (row for chunk in _chunks(bare) for row in _split(_lines(chunk), delimiter))
    return [Table(list(cleaned(_split(excerpt, delimiter))), cleaned(rows))]


def _of_json(text: str) -> list[Table]:
    """Read JSON or JSON Lines. What only looks like JSON is left to the other readers."""
    if text.lstrip().startswith(("[", "{")):
        with suppress(ValueError, RecursionError):
            return list(tables_of(json.loads(text)))
        with suppress(ValueError, RecursionError):
            return list(tables_of(list(map(json.loads, _lines(text)))))
    return []


def _is_hunspell(lines: Sequence[str]) -> bool:
    """Such a file starts with a count, and its words have flags, as in `perro/S`."""
    flagged = sum(bool(_FLAGGED.fullmatch(line[:200])) for line in lines)
    return flagged > 0 and (lines[0].split()[0].isdecimal() or (flagged > 1 and 5 * flagged > len(lines)))


def _excerpt(text: str) -> list[str]:
    """Return the lines of a text, or of a long one the first lines and some from all over it."""
    if len(text) <= _CHUNK:
        return _lines(text)
    step = len(text) // SAMPLE
    later = (_lines(text[start : start + 500])[1:-1][:10] for start in range(step, len(text), step))
    return [*_lines(next(_chunks(text)))[:SAMPLE], *(line for lines in later for line in lines)]


def _chunks(text: str) -> Iterator[str]:
    """Cut a text at line ends, so that millions of rows are never in memory at once."""
    start = 0
    while start < len(text):
        end = text.find("\n", start + _CHUNK) + 1 or len(text)
        yield text[start:end]
        start = end


def _lines(text: str) -> list[str]:
    return list(filter(str.strip, text.splitlines()))


def _split(lines: list[str], delimiter: str | None) -> Iterable[Cells]:
    if delimiter == " ":
        return map(str.split, lines)
    if delimiter and any('"' in line for line in lines):
        with suppress(csv.Error):
            ended = (f"{line}\n" for line in lines)
            return list(csv.reader(ended, delimiter=delimiter, skipinitialspace=True, strict=True))
    return (line.split(delimiter or "\n") for line in lines)


def _delimiter(lines: Sequence[str]) -> str | None:
    """Return the first delimiter that most lines have."""
    for delimiter, pattern in _DELIMITERS.items():
        if 2 * sum(bool(re.search(pattern, line[:1000])) for line in lines) > len(lines):
            return delimiter
    return None
