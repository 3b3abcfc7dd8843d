"""A table of cells, which is what every kind of word file is turned into."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import TypeAlias, TypeVar

from tilewise.words.spelling import composed

Cells: TypeAlias = list[str]
T = TypeVar("T")

SAMPLE = 200
_QUOTES = ('""', "''", "“”", "‘’", "„“", "«»")


@dataclass(frozen=True)
class Table:
    """One list of a file. `rows` can be read once, and `excerpt` holds its first rows and some from all over it."""

    excerpt: list[Cells]
    rows: Iterator[Cells]
    name: str = ""


def table_of(rows: Sequence[Cells], name: str = "") -> Table:
    """Make a table of rows that are all at hand."""
    return Table(list(cleaned([*rows[:SAMPLE], *spread(rows[SAMPLE:], 10 * SAMPLE)])), cleaned(rows), name)


def cleaned(rows: Iterable[Cells]) -> Iterator[Cells]:
    """Yield the rows that are not blank, without the quotes and brackets around their cells."""
    return filter(
        any, ([cell if cell.isalpha() and cell.isascii() else _bare(cell) for cell in row] for row in rows)
    )


def spread(items: Sequence[T], count: int = SAMPLE) -> Sequence[T]:
    """Return `count` to twice as many items from all over a sequence, or all of a short one."""
    return items[:: max(1, len(items) // count)]


def cell_at(row: Cells, column: int) -> str:
    """Return a cell, which is blank past the end of its row."""
    return row[column] if column < len(row) else ""


def _bare(cell: str) -> str:
    cell = composed(cell).strip().strip("[]{}:, ")
    return cell[1:-1].strip() if len(cell) > 1 and cell[0] + cell[-1] in _QUOTES else cell
