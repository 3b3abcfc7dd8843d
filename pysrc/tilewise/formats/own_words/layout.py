"""Work out where a file keeps its words and their frequencies."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise

from tilewise.formats.own_words.cells import Cells, cell_at, is_frequency_name, is_word_name, spread
from tilewise.formats.own_words.numbers import is_number
from tilewise.words.spelling import is_word

_MAX_HEADINGS = 12
_MAX_COLUMNS = 50
_OTHER_NAME = re.compile(r"rank|rang|index|length|letters|year|date|day|puzzle|\b(id|no|nr|number|row)\b|#")
_DATE = re.compile(r"\d\d?\.\d\d?\.\d{4}|20\d\d[01]\d[0-3]\d")


@dataclass(frozen=True)
class Layout:
    """`headings` counts the rows above the words, and the last of them gives the columns' `names`.

    Without a `word` column, every cell is a word. `unused` are columns of numbers, where none is the frequency.
    """

    headings: int
    names: Cells
    word: int | None = None
    frequency: int | None = None
    unused: tuple[int, ...] = ()


def find_layout(rows: Sequence[Cells]) -> Layout:
    """Look at the top of a file and at a sample of the rest."""
    headings = _count_headings(rows)
    body, names = rows[headings:], rows[headings - 1] if headings else []
    sample = spread(body)
    numeric = _columns(sample, is_number)
    word = _word_column(sample, names, is_table=bool(numeric))
    frequency = None if word is None else _frequency_column(body, names, numeric, word)
    return Layout(headings, names, word, frequency, tuple(numeric) if frequency is None else ())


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
    named = any(map(is_word_name, cells[:3]))
    return named and (any(len(cell) != length for cell in cells) or cells in (["word"], ["words"]))


def _word_column(sample: Sequence[Cells], names: Cells, *, is_table: bool) -> int | None:
    columns = _columns(sample, is_word)
    if not columns or all(len(row) == 1 for row in sample):
        return None
    cells = {column: [cell_at(row, column) for row in sample] for column in columns}
    named = [column for column in columns if is_word_name(cell_at(names, column))]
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
    """Take a column named as one, or else the first nameless column of numbers that does not number the rows."""
    named = (column for column, name in enumerate(names) if is_frequency_name(name) and column != word)
    nameless = (
        column
        for column in sorted(numeric, key=lambda column: column < word)
        if not (is_word_name(cell_at(names, word)) and cell_at(names, column))
        and not _OTHER_NAME.search(cell_at(names, column))
        and not _numbers_rows(body, column, is_first=column < word)
    )
    return next((column for column in named if column in numeric or not numeric), next(nameless, None))


def _numbers_rows(body: Sequence[Cells], column: int, *, is_first: bool) -> bool:
    """Say whether a column holds dates, or mostly counts up by one. One before the words may count down."""
    cells = [cell_at(row, column).rstrip(".)") for row in body[:20]]
    numbers = [int(cell) for cell in cells if cell.isdecimal() and is_number(cell)]
    steps = Counter(after - before for before, after in pairwise(numbers))
    counted = max(steps[1], steps[-1] if is_first and len(numbers) > 3 else 0)
    return all(map(_DATE.fullmatch, cells)) or (len(numbers) > 2 and 3 * counted >= 2 * steps.total())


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
