"""Cut the text of a word file into tables, whether it is JSON, source code, a dictionary, CSV or a plain list."""

import csv
import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice

from tilewise.formats.own_words.cells import (
    SAMPLE,
    Cells,
    Table,
    cell_at,
    cleaned,
    is_answers_name,
    is_list_name,
    is_word_name,
    spread,
)
from tilewise.formats.own_words.nested import tables_of
from tilewise.formats.own_words.numbers import is_number
from tilewise.formats.own_words.source_code import is_source_code, values_in
from tilewise.messages import say
from tilewise.words.spelling import is_word

_CHUNK = 2**17
_COMMENT = re.compile(r"^[ \t]*(?:#(?![,;\t]\w)|//|```|sep=.$).*", re.MULTILINE)
_END_COMMENT = re.compile(r"(?<=[^\s,;|]) +(?:#|//)(?![\d,;\t]|$).*|(?<=\w)\t*# .*", re.MULTILINE)
# A word and then its meaning or its count, as in `crane: a bird`, `crane - a bird` or `crane=900`.
_ENTRY = re.compile(r"^[ \t]*([^\W\d_]{3,40})(?: *[:=]| +[-–—] | +(?=\())[ \t]*(?=\S)(.*)", re.MULTILINE)
_TOP_ROWS = 12
_MARKS = {"yes", "no", "y", "n", "x", "true", "false"}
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
    if "#" in bare or "//" in bare:
        bare = _END_COMMENT.sub("", bare)
    if _is_glossary(spread(_excerpt(bare))):
        bare = _ENTRY.sub(_entry, bare)
    lines = _excerpt(bare)
    delimiter = _delimiter(spread(lines))
    excerpt = list(cleaned(_split(lines, delimiter)))

    def rows() -> Iterator[Cells]:
        return cleaned(row for chunk in _chunks(bare) for row in _split(_lines(chunk), delimiter))

    for top, names in enumerate(excerpt[:_TOP_ROWS], 1):
        if columns := _list_columns(names, excerpt[top:]):
            return [
                Table(list(_column(excerpt, top, column)), _column(rows(), top, column), names[column])
                for column in columns
            ]
    return [Table(excerpt, rows())]


def _is_glossary(lines: Sequence[str]) -> bool:
    """Say whether half the lines or more are entries. Keys such as `answers:` name lists, and are not words."""
    keys = [found[1] for line in lines if (found := _ENTRY.match(line))]
    lengths = Counter(map(len, keys))
    return (
        bool(keys)
        and 2 * len(keys) >= len(lines)
        and not all(map(is_list_name, keys))
        and (len(keys) > SAMPLE // 10 or 2 * max(lengths.values()) > len(keys))
    )


def _entry(found: re.Match[str]) -> str:
    """Keep an entry's count, and drop its meaning."""
    rest = found[2].strip("(), ")
    return f"{found[1]}\t{rest}" if is_number(rest) or is_word_name(found[1]) else found[1]


def _list_columns(names: Cells, body: list[Cells]) -> list[int]:
    """Return the columns of a table that has its answers and its guesses side by side."""
    columns = [column for column, name in enumerate(names[:_TOP_ROWS]) if is_list_name(name)]
    if len({is_answers_name(names[column]) for column in columns}) < 2:
        return []
    lists = [[cell for row in body if (cell := cell_at(row, column))] for column in columns]
    # A column of yes and no marks the answers, and does not list them.
    are_lists = all(
        cells and not {cell.lower() for cell in cells} <= _MARKS and 2 * sum(map(is_word, cells)) > len(cells)
        for cells in lists
    )
    return columns if are_lists else []


def _column(rows: Iterable[Cells], top: int, column: int) -> Iterator[Cells]:
    return ([cell] for row in islice(rows, top, None) if (cell := cell_at(row, column)))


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
