"""Read the words of a table with their frequencies, and keep account of what was left out."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import Literal, TypeAlias

from tilewise.errors import quoted
from tilewise.formats.own_words.cells import Cells, Table, cell_at
from tilewise.formats.own_words.layout import Layout, find_layout
from tilewise.formats.own_words.numbers import notation_of
from tilewise.messages import say
from tilewise.solver.slices import Sliced
from tilewise.words.spelling import MAX_LENGTH, MIN_LENGTH, Spelling, is_word, normalize
from tilewise.words.word_list import MAX_WORDS

Frequencies: TypeAlias = dict[str, float | None]
Reason: TypeAlias = Literal["duplicate", "heading", "total", "no word"]
_Cell: TypeAlias = tuple[str, float | None]

EXAMPLES = 3
_BATCH = 4000
_TOTALS = ("total", "totals", "sum", "summe")
_SEPARATORS = re.compile(r"[\s,;|]+")


@dataclass(frozen=True)
class Entries:
    """A file's words by length, each with its frequency if it has one; what was skipped; and what was assumed.

    `counts` has every length's number of words, though `words` stops at one past the limit.
    """

    notes: list[str] = field(default_factory=list)
    words: defaultdict[int, Frequencies] = field(default_factory=lambda: defaultdict(dict))
    counts: Counter[int] = field(default_factory=Counter)
    repeats: Counter[str] = field(default_factory=Counter)
    skipped: Counter[Reason] = field(default_factory=Counter)
    examples: defaultdict[Reason, list[str]] = field(default_factory=lambda: defaultdict(list))

    def skip(self, reason: Reason, text: str) -> None:
        """Note something that is left out."""
        self.skipped[reason] += 1
        if self.skipped[reason] <= EXAMPLES:
            self.examples[reason].append(text)

    def add(self, word: str, frequency: float | None) -> None:
        """Keep a word. If it comes again, perhaps in another case, its frequencies add up."""
        length = len(word)
        words = self.words[length]
        if word in words:
            self.repeats[word] += 1
            self.skip("duplicate", word)
            words[word] = words[word] if frequency is None else frequency + (words[word] or 0)
            return
        self.counts[length] += 1
        if len(words) <= (MAX_WORDS if MIN_LENGTH <= length <= MAX_LENGTH else EXAMPLES):
            words[word] = frequency

    def account(self, length: int) -> list[str]:
        """Say what was assumed and what was skipped, if the words of one length are used."""
        return [*dict.fromkeys(self.notes), *self.skips(length)]

    def skips(self, length: int) -> list[str]:
        """Say what was skipped, for each reason."""
        notes = [
            _skipped(reason, count, some(self.examples[reason], count))
            for reason, count in self.skipped.items()
        ]
        if count := self.counts.total() - self.counts[length]:
            others = [
                word
                for each, words in self.words.items()
                if each != length
                for word in islice(words, EXAMPLES)
            ]
            notes.append(
                say(
                    "Skipped {count} (not {length} letters long): {examples}.",
                    count=count,
                    length=length,
                    examples=some(others, count),
                )
            )
        return notes


def _skipped(reason: Reason, count: int, examples: str) -> str:
    return {
        "duplicate": say("Skipped {count} (a duplicate): {examples}.", count=count, examples=examples),
        "heading": say("Skipped {count} (a heading): {examples}.", count=count, examples=examples),
        "total": say("Skipped {count} (a total): {examples}.", count=count, examples=examples),
        "no word": say(
            "Skipped {count} (not a word of letters alone): {examples}.", count=count, examples=examples
        ),
    }[reason]


def some(texts: Sequence[str], count: int) -> str:
    """Quote the first few of `count` texts."""
    examples = ", ".join(map(quoted, texts[:EXAMPLES]))
    return say("{examples} and more", examples=examples) if count > EXAMPLES else examples


def read_table(table: Table, spelling: Spelling, entries: Entries) -> Sliced[None]:
    """Add a table's words, of any lengths, to `entries`."""
    excerpt = [list(map(normalize, row)) for row in table.excerpt]
    layout = find_layout(excerpt)
    for row in islice(table.rows, layout.headings):
        entries.skip("heading", normalize(" ".join(row)))
    cells = _word_cells(table.rows, excerpt[layout.headings :], layout, entries)
    for count, (cell, frequency) in enumerate(cells, 1):
        _add_cell(entries, spelling.spell(cell), frequency)
        if count % _BATCH == 0:
            yield


def _word_cells(
    body: Iterator[Cells], excerpt: list[Cells], layout: Layout, entries: Entries
) -> Iterator[_Cell]:
    word, frequency = layout.word, layout.frequency
    if word is None:
        return ((cell, None) for row in body for cell in row if cell)
    if any(sum(map(bool, row)) > 1 for row in excerpt):
        entries.notes.append(say("Words are read from column {column}.", column=word + 1))
    if frequency is None:
        entries.notes.extend(_unused(column, layout) for column in layout.unused[:EXAMPLES])
        return ((cell_at(row, word) or " ".join(row), None) for row in body)
    notation = notation_of([cell_at(row, frequency) for row in excerpt], cell_at(layout.names, frequency))
    entries.notes.append(notation.describe(frequency + 1))
    cells = ((cell_at(row, word) or " ".join(row), notation.read(cell_at(row, frequency))) for row in body)
    return _without_total(cells, entries)


def _unused(column: int, layout: Layout) -> str:
    if name := cell_at(layout.names, column):
        return say(
            "Column {column} ({name}) is not used. If it holds frequencies, head it 'frequency'.",
            column=column + 1,
            name=quoted(name),
        )
    return say(
        "Column {column} is not used. If it holds frequencies, head it 'frequency'.", column=column + 1
    )


def _without_total(cells: Iterator[_Cell], entries: Entries) -> Iterator[_Cell]:
    """TOTAL is a word, unless its number is the sum of two or more above it."""
    total = 0.0
    for place, (cell, amount) in enumerate(cells):
        if place > 1 and cell.lower() in _TOTALS and math.isclose(amount or -1, total, rel_tol=0.01):
            if (following := next(cells, None)) is None:
                entries.skip("total", cell.lower())
                return
            yield following
        total += amount or 0
        yield cell, amount


def _add_cell(entries: Entries, cell: str, frequency: float | None) -> None:
    """A cell may hold a run of words, but only words of one length are surely not a phrase."""
    if cell.isalpha():
        entries.add(cell, frequency)
        return
    parts = _SEPARATORS.split(cell.strip(";| "))
    if all(map(is_word, parts)) and len(set(map(len, parts))) == 1:
        for word in parts:
            entries.add(word, frequency)
    else:
        entries.skip("no word", cell)
