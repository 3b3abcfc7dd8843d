"""Read the words of one file with their frequencies, and keep account of what was left out."""

import math
import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import TypeVar

from tilewise.errors import TilewiseError
from tilewise.formats.text import WINDOWS, decode_text, encoding_of
from tilewise.formats.word_file.cells import Cells, rows_of
from tilewise.formats.word_file.layout import Layout, cell_at, find_layout
from tilewise.formats.word_file.numbers import read_amount, thousands_marks
from tilewise.lists.spelling import is_word, normalize
from tilewise.lists.words import MAX_WORDS
from tilewise.solver.slices import Sliced

T = TypeVar("T")
MAX_BYTES = 5 * 2**20

_BATCH = 4000
_TOTALS = ("total", "totals", "sum", "summe")
_SEPARATORS = re.compile(r"[\s,;|]+")
# Latin, Greek and Cyrillic accents, and Hebrew and Arabic vowel points. Other scripts' marks are letters.
_ACCENTS = re.compile("[\u0300-\u036f\u0591-\u05c7\u064b-\u0652]")


@dataclass(frozen=True)
class Folding:
    """Whether accented letters become plain ones. Letters in `keep`, such as ñ, stay as they are."""

    accents: bool = False
    keep: str = ""

    def fold(self, text: str) -> str:
        """Fold text that is already in the form that words are kept in."""
        if not self.accents or text.isascii():
            return text
        return "".join(letter if letter in self.keep else _plain(letter) for letter in text)


@dataclass(frozen=True)
class Entries:
    """Each word with its frequency, if it has one; what was skipped, by reason; and what was assumed."""

    words: dict[str, float | None] = field(default_factory=dict)
    skipped: dict[str, list[str]] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)

    def skip(self, reason: str, text: str) -> None:
        """Note something that is left out."""
        self.skipped.setdefault(reason, []).append(text)

    def add(self, word: str, frequency: float | None) -> None:
        """Keep a word. If it comes again, perhaps in another case, its frequencies add up."""
        if word in self.words:
            self.skip("a duplicate", word)
            earlier = self.words[word]
            frequency = earlier if frequency is None else frequency + (earlier or 0)
        elif len(self.words) == MAX_WORDS:
            raise TilewiseError("too_large", f"The file has more words than the limit of {MAX_WORDS:,}.")
        self.words[word] = frequency


def read_entries(content: bytes, folding: Folding) -> Sliced[Entries]:
    """Read a word file of any lengths."""
    if len(content) > MAX_BYTES:
        raise TilewiseError("too_large", "The file is larger than the limit of 5 MB.")
    rows: list[Cells] = []
    for batch in _batches(rows_of(_with_turkish_case(decode_text(content)))):
        rows += batch
        yield
    entries, layout = Entries(), find_layout(rows)
    if encoding_of(content) == WINDOWS:
        entries.notes.append("Read as Windows-1252. If letters look wrong, save the file as UTF-8.")
    for row in rows[: layout.headings]:
        entries.skip("a heading", " ".join(row).strip())
    for cells in _batches(_word_cells(rows[layout.headings :], layout, entries)):
        for cell, frequency in cells:
            _add_cell(entries, folding.fold(cell), frequency)
        yield
    return entries


def _word_cells(
    body: Sequence[Cells], layout: Layout, entries: Entries
) -> Iterator[tuple[str, float | None]]:
    if layout.word is None:
        return ((cell, None) for row in body for cell in row if cell)
    words = [cell_at(row, layout.word) or " ".join(row).strip() for row in body]
    if any(sum(map(bool, row)) > 1 for row in body):
        entries.notes.append(f"Words are read from column {layout.word + 1}.")
    if layout.frequency is None:
        return ((word, None) for word in words)
    amounts = _amounts([cell_at(row, layout.frequency) for row in body], layout, entries.notes)
    if len(words) > 2 and words[-1] in _TOTALS and _is_total(amounts):
        entries.skip("a total", words.pop())
    return zip(words, amounts, strict=False)


def _amounts(column: list[str], layout: Layout, notes: list[str]) -> list[float | None]:
    thousands = "" if layout.zipf else thousands_marks(column)
    grouping = f", where '{thousands}' marks thousands" if thousands else ""
    notes.append(f"Frequencies are read from column {(layout.frequency or 0) + 1}{grouping}.")
    amounts = [read_amount(cell, thousands) for cell in column]
    return [amount and 10 ** min(amount, 9) for amount in amounts] if layout.zipf else amounts


def _is_total(amounts: list[float | None]) -> bool:
    return math.isclose(amounts[-1] or -1, sum(filter(None, amounts[:-1])), rel_tol=0.01)


def _add_cell(entries: Entries, cell: str, frequency: float | None) -> None:
    """A cell may hold a run of words, but only words of one length are surely not a phrase."""
    parts = [cell] if cell.isalpha() else _SEPARATORS.split(cell.strip(";| "))
    if all(map(is_word, parts)) and len(set(map(len, parts))) == 1:
        for word in parts:
            entries.add(word, frequency)
    else:
        entries.skip("not a word of letters alone", cell)


def _with_turkish_case(text: str) -> str:
    """Where there is a dotted capital İ, the capital I is that of the dotless ı."""
    return text.replace("I", "ı") if "İ" in text and "Ş" in text else text


def _plain(letter: str) -> str:
    return normalize(_ACCENTS.sub("", unicodedata.normalize("NFD", letter))) if letter.strip() else letter


def _batches(items: Iterable[T]) -> Iterator[list[T]]:
    rest = iter(items)
    return iter(lambda: list(islice(rest, _BATCH)), [])
