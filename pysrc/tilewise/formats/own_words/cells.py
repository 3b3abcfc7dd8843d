"""A table of cells, which every kind of word file is turned into, and what the names of its columns mean."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import TypeAlias, TypeVar

from tilewise.words.spelling import composed

Cells: TypeAlias = list[str]
T = TypeVar("T")

SAMPLE = 200
_QUOTES = ('""', "''", "“”", "‘’", "„“", "«»")

_WORD = re.compile(
    r"words?|word.?list|guess(es)?|answers?|solutions?|terms?|lemma|palabras?|palavras?|mots?|wort|wörter"
    r"|parol[ae]|woord(en)?|ord|kelime|слов[оа]"
)
_FREQUENCY = re.compile(
    r"fr[eé][qck]|count(?!r)|weight|zipf|prob|prior|occur|likel|popular|share|percent|per.?million|%"
    r"|häufig|anzahl|vorkommen|aantal|antal|ocurr|ocorr|cantidad|conteo|poids|peso|gewicht|sıklık|частот"
    r"|^(n|f|p|w|tf|wf|cnt|num|hits|uses|usage|times|total|score|value|amount|log.?p|ln.?p)$"
)
_LOG = re.compile(r"(?<![a-z])(log|lg|ln)(?!in|ic|o)|log(prob|freq|count|10|2|$)")
_ANSWERS = re.compile(r"answer|solu|target|secret|lösung|respuesta|resposta")
_GUESSES = re.compile(r"guess|valid|allow|accept|dictionar|word|list|data")
_NOT = re.compile(r"(?<![a-z])(non|not)")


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


def is_word_name(name: str) -> bool:
    """Say whether a column is named as one of words."""
    return _WORD.fullmatch(name.lower()) is not None


def is_frequency_name(name: str) -> bool:
    """Say whether a column is named as one of frequencies. A rank by frequency is not one."""
    return bool(_FREQUENCY.search(name) or log_base(name)) and not re.search("rank|rang", name)


def log_base(name: str) -> str | None:
    """Return the base, `10`, `2` or `e`, if a column is named as one of logarithms."""
    if "zipf" not in name and not _LOG.search(name):
        return None
    return "10" if re.search("zipf|10|lg", name) else "2" if "2" in name else "e"


def is_answers_name(name: str) -> bool:
    """Say whether a list is named as the possible answers."""
    return bool(_ANSWERS.search(name.lower())) and not _NOT.search(name.lower())


def is_list_name(name: str) -> bool:
    """Say whether a key is one that a list of words would have."""
    return bool(is_word_name(name) or _ANSWERS.search(name.lower()) or _GUESSES.search(name.lower()))
