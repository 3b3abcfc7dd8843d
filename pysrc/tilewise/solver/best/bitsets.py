"""Count every guess's groups on any subset of the candidates at once: a pattern is a bit, and a subset an OR."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from tilewise.arrays import Codes, Flags, Indices, machine_words
from tilewise.solver import tuning
from tilewise.solver.best.meter import Meter
from tilewise.solver.groups import group_cells
from tilewise.solver.slices import Sliced

Columns: TypeAlias = "Indices | slice"
"""Ascending columns of a table. A slice starts at the first."""

WORD_BITS = 64
LONGEST_RUN = 255
"""So many rows can be counted in one byte."""


class Layer(NamedTuple):
    """Storage that only some `columns` have. `place` says where each column's is, or -1."""

    columns: Indices
    place: Indices

    def among(self, columns: Columns) -> tuple[Indices, Columns]:
        """Return which of some columns are in this layer, and their places."""
        if isinstance(columns, slice) and columns.stop is None:
            return self.columns, slice(self.place[self.columns[0]], self.place[self.columns[-1]] + 1)
        places = self.place[columns]
        found = (places >= 0).nonzero()[0]
        return found, places[found]


@dataclass(frozen=True)
class Bitsets:
    """For each row, a word of 64 or 32 bits for each of `width` columns, in which the bit of its pattern is set.

    A column with more patterns has further words, which the `layers` find. Where memory does not allow enough, the
    rows that have no bit are flagged in `unmarked`. They count as groups of one, which keeps every bound valid.
    """

    words: Codes
    width: int
    layers: list[Layer]
    unmarked: tuple[Layer, Codes] | None
    meter: Meter

    def collisions(self, runs: Sequence[Sequence[int]], columns: Columns) -> Iterator[Codes]:
        """After each run of rows, yield for each column how many rows so far share a pattern with an earlier one."""
        extra = [layer.among(columns) for layer in self.layers]
        wanted, width = self._words_of(columns, extra)
        seen, size = np.zeros_like(self.words[0][wanted]), sum(map(len, runs))
        picked = not isinstance(wanted, slice)
        self.meter.add(tuning.PICKED_ROWS if picked else tuning.WHOLE_ROWS, size, size * seen.nbytes / 8)
        self.meter.add(tuning.RUNS, len(runs), len(runs) * len(seen))
        marked: Any = np.uint8(0) if size <= LONGEST_RUN else np.uint16(0)
        # Whole rows are joined 64 bits at a time, whatever the words' size: WebAssembly numpy has no SIMD.
        whole = not picked and len(seen) == self.words.shape[1]
        rows, joined = (self.words.view(np.uint64), seen.view(np.uint64)) if whole else (self.words, seen)
        for run in runs:
            for row in run:
                joined |= rows[row] if whole else rows[row][wanted]
            marked = marked + len(run)
            if self.unmarked:
                marked = marked - self._count_unmarked(*self.unmarked, run, columns, width)
            yield _less_groups(marked, np.bitwise_count(seen), width, extra)

    def _words_of(self, columns: Columns, extra: list[tuple[Indices, Columns]]) -> tuple[Columns, int]:
        """Return the words of some columns, with the first word of each in front, and the number of columns."""
        if isinstance(columns, slice):
            width = min(columns.stop or self.width, self.width)
            if columns.stop is None or not extra:
                return columns, width
            columns = np.arange(width)
        return np.concatenate([columns, *(places for _, places in extra)]) if extra else columns, len(columns)

    def _count_unmarked(
        self, layer: Layer, flags: Codes, run: Sequence[int], columns: Columns, width: int
    ) -> Codes:
        self.meter.add(tuning.UNMARKED, len(run) * flags.shape[1])
        found, places = layer.among(columns)
        counts = np.zeros(width, np.uint8)
        # Eight counts are added at a time, and none overflows its byte, because runs are short.
        counts[found] = flags.take(run, axis=0).sum(axis=0).view(np.uint8)[places]
        return counts


def _less_groups(marked: Any, bits: Codes, width: int, extra: list[tuple[Indices, Columns]]) -> Codes:
    """Take each column's set bits, over all its words, from the rows that were marked."""
    collisions: Codes = marked - bits[:width]
    for found, _ in extra:
        collisions[found] -= bits[width : (width := width + len(found))]
    return collisions


def build_bitsets(codes: Codes, bins: int, most_words: int, meter: Meter) -> Sliced[Bitsets]:
    """Lay out `codes` [rows, columns], with as many layers as fit in `most_words`."""
    numbers = yield from _pattern_numbers(codes, bins, meter)
    (rows, width), highest = codes.shape, numbers.max(axis=0)
    layers: list[Layer] = []
    # Reading the rows is most of a proof's work, so where most columns have few patterns they get half words.
    few = np.count_nonzero(highest >= WORD_BITS // 2) <= tuning.HALF_WORDS_UP_TO * width
    bits, kind = (WORD_BITS // 2, np.dtype(np.uint32)) if few else (WORD_BITS, np.dtype(np.uint64))
    end, capacity, most = width, np.full(width, bits), most_words * 8 // kind.itemsize // rows
    # Where memory is short, the first columns get the further words: they are the most promising guesses.
    while len(wide := np.flatnonzero(highest >= capacity)[: max(most - end, 0)]):
        layers.append(_layer(wide, width, end))
        capacity[wide] += bits
        end += len(wide)
    words, step = np.zeros((rows, end + end % 2), kind), max(tuning.BLOCK_CELLS // end, 1)
    lowest_bit = kind.type(1 << (8 * kind.itemsize - bits))  # 1, but tests use fewer bits
    for start in range(0, rows, step):
        some = numbers[start : start + step]
        # A number that belongs to another word wraps round or is too large, and so gets no bit here.
        shifts = [some[:, layer.columns] - bits * at for at, layer in enumerate(layers, 1)]
        np.left_shift(
            lowest_bit, np.concatenate([some, *shifts], axis=1), out=words[start : start + step, :end]
        )
        meter.add(tuning.PATTERN_BITS, len(some) * end)
        if meter.pause_due():
            yield
    return Bitsets(
        words, width, layers, _unmarked(numbers, capacity, np.flatnonzero(highest >= capacity)), meter
    )


def _unmarked(numbers: Codes, capacity: Indices, short: Indices) -> tuple[Layer, Codes] | None:
    """Flag the cells of the `short` columns that have no bit, eight to a machine word."""
    if len(short) == 0:
        return None
    flags = numbers[:, short] >= capacity[short].astype(numbers.dtype)
    return _layer(short, len(capacity), 0), machine_words(flags)


def _layer(columns: Indices, width: int, start: int) -> Layer:
    place = np.full(width, -1)
    place[columns] = start + np.arange(len(columns))
    return Layer(columns, place)


def _numbered(sizes: Indices, kind: "np.dtype[Any]") -> Codes:
    """Number each guess's groups from 1. Where bits may run out, groups of one come last: they do not need one."""
    numbers = _running_counts(sizes > 0, kind)
    if numbers[:, -1].max() > WORD_BITS:
        shared = _running_counts(sizes > 1, kind)
        numbers = np.where(sizes > 1, shared, numbers - shared + shared[:, -1:])
    return numbers


def _running_counts(flags: Flags, kind: "np.dtype[Any]") -> Codes:
    """Count the flags so far in each row. Several rows are added in one machine word, and no count overflows."""
    words = machine_words(flags.view(np.uint8).astype(kind, copy=False).T)
    counts: Codes = words.cumsum(axis=0).view(kind)[:, : len(flags)].T
    return counts


def _pattern_numbers(codes: Codes, bins: int, meter: Meter) -> Sliced[Codes]:
    """Number each column's patterns from 0."""
    numbers, start = np.empty(codes.shape, codes.dtype), 0
    for cells, groups in group_cells(codes, bins, WORD_BITS):
        width = cells.shape[1]
        if groups <= WORD_BITS:
            block = cells - np.arange(width) * groups
        else:
            sizes = np.bincount(cells.ravel(), minlength=width * groups).reshape(width, groups)
            block = _numbered(sizes, codes.dtype).ravel()[cells] - 1
        numbers[:, start : (start := start + width)] = block
        meter.add(tuning.PATTERN_NUMBERS, cells.size, width * groups)
        if meter.pause_due():
            yield
    return numbers
