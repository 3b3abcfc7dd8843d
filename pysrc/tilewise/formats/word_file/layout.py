"""Work out where a file keeps its words and their frequencies."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise

from tilewise.formats.word_file.cells import Cells, spread
from tilewise.formats.word_file.numbers import is_number
from tilewise.lists.spelling import is_word

_MAX_HEADINGS = 12
_MAX_COLUMNS = 50
_WORD_NAME = re.compile(
    r"words?|word.?list|guess(es)?|answers?|solutions?|terms?|lemma|palabras?|palavras?|mots?|wort|wörter"
    r"|parol[ae]|woord(en)?|ord|слов[оа]"
)
_FREQUENCY_NAME = re.compile(r"fr[eé][qck]|count|weight|zipf|prob|prior|occur|häufig|anzahl|частот")
_OTHER_NAME = re.compile(r"rank|rang|index|length|letters|syllab|year|date|\b(id|no|nr|number|row)\b|#")


@dataclass(frozen=True)
class Layout:
    """`headings` counts the rows above the words. Without a `word` column, every cell is a word."""

    headings: int
    word: int | None = None
    frequency: int | None = None
    zipf: bool = False


def cell_at(row: Cells, column: int) -> str:
    """Return a cell, which is blank past the end of its row."""
    return row[column] if column < len(row) else ""


def find_layout(rows: Sequence[Cells]) -> Layout:
    """Look at the top of a file and at a sample of the rest."""
    headings = _count_headings(rows)
    body, names = rows[headings:], rows[headings - 1] if headings else []
    sample = spread(body)
    numeric = _columns(sample, is_number)
    word = _word_column(sample, names, is_table=bool(numeric))
    frequency = None if word is None else _frequency_column(body, names, numeric, word)
    return Layout(headings, word, frequency, frequency is not None and "zipf" in cell_at(names, frequency))


def _count_headings(rows: Sequence[Cells]) -> int:
    """Count up to a row that names the columns, or else the titles, which are unlike the rows below."""
    top, sample = rows[:_MAX_HEADINGS], spread(rows[1:] or rows)
    numeric = _columns(sample, is_number)
    length, _ = _usual_length(cell for row in sample for cell in row[:_MAX_COLUMNS])
    even = 2 * sum(_has_one_length(row) for row in sample) > len(sample)
    titles = 0
    for number, row in enumerate(top):
        if _names_columns(row, numeric, length):
            return number + 1
        if any(len(cell) == length and is_word(cell) for cell in row) and (not even or _has_one_length(row)):
            break
        titles += titles == number and (not any(map(is_word, row)) or (even and not _has_one_length(row)))
    return titles if titles < len(rows) else 0


def _names_columns(row: Cells, numeric: list[int], length: int) -> bool:
    cells = [cell for cell in row if cell]
    if len(cells) > _MAX_COLUMNS or any(map(is_number, cells)):
        return False
    if len(cells) > 1 and any(cell_at(row, column) for column in numeric):
        return True
    # GUESS is likelier to be a word of a five-letter list than its heading, but WORDS is not.
    named = any(map(_WORD_NAME.fullmatch, cells[:3]))
    return named and (any(len(cell) != length for cell in cells) or cells in (["word"], ["words"]))


def _word_column(sample: Sequence[Cells], names: Cells, *, is_table: bool) -> int | None:
    columns = _columns(sample, is_word)
    if not columns or all(len(row) == 1 for row in sample):
        return None
    cells = {column: [cell_at(row, column) for row in sample] for column in columns}
    named = [column for column in columns if _WORD_NAME.fullmatch(cell_at(names, column))]
    if is_table or _columns(sample, lambda cell: " " in cell):
        varied = [column for column in columns if 2 * len(set(cells[column])) > len(sample)]
        return (named or varied or columns)[0]
    # A title such as "Spanish words" over rows of words names no column.
    if len(named) == 1 and (named[0] == columns[0] or not all(map(_has_one_length, sample))):
        return named[0]
    # Words of one length beside words of many are a list with its translations or tags.
    is_even = [_usual_length(cells[column])[1] > 0.9 for column in columns]
    return columns[0] if is_even == [True, False] and len(sample) > 3 else None


def _frequency_column(body: Sequence[Cells], names: Cells, numeric: list[int], word: int) -> int | None:
    """Take a column named as one, or else the first column of numbers that does not just count the rows."""
    named = (column for column, name in enumerate(names) if _FREQUENCY_NAME.search(name) and column != word)
    nameless = (
        column
        for column in sorted(numeric, key=lambda column: column < word)
        if not _OTHER_NAME.search(cell_at(names, column)) and not _counts_rows(body, column)
    )
    return next((column for column in named if column in numeric or not numeric), next(nameless, None))


def _counts_rows(body: Sequence[Cells], column: int) -> bool:
    cells = [cell_at(row, column).rstrip(".)") for row in body[:20]]
    numbers = [int(cell) for cell in cells if cell.isdecimal() and is_number(cell)]
    return len(numbers) > 2 and all(after == before + 1 for before, after in pairwise(numbers))


def _columns(sample: Sequence[Cells], fits: Callable[[str], bool]) -> list[int]:
    """Return the columns in which half the rows or more have a fitting cell."""
    counts = Counter(column for row in sample for column, cell in enumerate(row[:_MAX_COLUMNS]) if fits(cell))
    return sorted(column for column, count in counts.items() if 2 * count >= len(sample))


def _usual_length(cells: Iterable[str]) -> tuple[int, float]:
    """Return the commonest length of the words among some cells, and its share of them."""
    lengths = Counter(len(cell) for cell in cells if is_word(cell))
    length, count = lengths.most_common(1)[0] if lengths else (0, 0)
    return length, count / max(lengths.total(), 1)


def _has_one_length(row: Cells) -> bool:
    return len({len(cell) for cell in row if is_word(cell)}) <= 1
