"""The patterns of one position, laid out so that every guess can be bounded on any of its subsets at once."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, TypeAlias

import numpy as np

from tilewise.arrays import Codes, Floats, Indices
from tilewise.lists.words import WordList
from tilewise.solver import tuning
from tilewise.solver.best.meter import Meter
from tilewise.solver.groups import group_cells
from tilewise.solver.slices import Sliced

Subset: TypeAlias = tuple[int, ...]
"""Candidates by their rows in a table, ascending, and so heaviest first."""

Columns: TypeAlias = "Indices | slice"
"""Ascending columns of a table. A slice starts at the first."""

_WORD_BITS = 64
_BYTE_MAX = 255


@dataclass
class Table:
    """Candidates (rows), heaviest first, against guesses (columns). The first columns are the candidates.

    `bits` gives each of a column's patterns one bit, so an OR over any rows counts their groups. Patterns past the
    64th have no bit, are flagged in `overflow`, and count as groups of one, which keeps every bound valid.
    """

    words: WordList
    columns: Indices
    prior: Floats
    codes: Codes
    bits: Codes
    overflow: "Codes | None"
    meter: Meter
    _columns_read: dict[int, list[int]] = field(default_factory=dict)

    @cached_property
    def weights(self) -> list[float]:
        """The candidates' priors, scaled so that the heaviest is 1. Small loops read a list faster than an array."""
        return list(self.prior.tolist())

    @cached_property
    def guesses(self) -> list[int]:
        """Each column's position in the word list."""
        return list(self.columns.tolist())

    def column(self, number: int) -> list[int]:
        """Return one guess's code for each candidate."""
        codes = self._columns_read.get(number)
        if codes is None:
            if len(self._columns_read) * len(self.weights) > tuning.CACHED_CODES:
                self._columns_read.clear()
            codes = self._columns_read[number] = self.codes[:, number].tolist()
        return codes

    def collisions(self, subset: Subset, columns: Columns) -> tuple["Codes | Floats", float]:
        """Bound from below, for each column, the weight of the candidates that share a pattern with a heavier one.

        The bound is the array times the number that comes with it: whole counts are much quicker than floats.
        """
        if not isinstance(columns, slice) and len(columns) > tuning.DENSE_SHARE * len(self.columns):
            collisions, unit = self.collisions(subset, slice(None))
            return collisions.take(columns), unit
        runs = self._runs(subset)
        levels = [self.weights[run[-1]] for run in runs]
        counts = self._counts(runs, columns)
        if len(runs) == 1:
            return next(counts), levels[0]
        # A candidate that collides in one run is counted again in each later one, so the steps add up to its level.
        steps = [level - lower for level, lower in zip(levels, [*levels[1:], 0.0], strict=True)]
        total = next(counts) * np.float64(steps[0])
        for count, step in zip(counts, steps[1:], strict=True):
            total += count * step
        return total, 1.0

    def collision_counts(self, subset: Subset, columns: Columns) -> Codes:
        """Bound from below, for each column, how many candidates collide, whatever they weigh."""
        runs = [subset[start : start + _BYTE_MAX] for start in range(0, len(subset), _BYTE_MAX)]
        return list(self._counts(runs, columns))[-1]

    def _counts(self, runs: list[Subset], columns: Columns) -> Iterator[Codes]:
        """After each run, yield how many candidates so far share a pattern with an earlier one."""
        seen, size = np.zeros_like(_pick(self.bits[0], columns)), sum(map(len, runs))
        cells = size * len(seen)
        self.meter.add(tuning.COLLISIONS, size, cells)
        picked, flagged = not isinstance(columns, slice), self.overflow is not None
        self.meter.add(tuning.PICKED_CELLS, cells * picked, cells * flagged)
        self.meter.add(tuning.RUNS, len(runs), len(runs) * len(seen))
        marked: Any = np.uint8(0) if size <= _BYTE_MAX else np.uint16(0)
        for run in runs:
            for row in run:
                seen |= _pick(self.bits[row], columns)
            marked = marked + len(run)
            if self.overflow is not None:
                # Eight counts are added at a time, and none overflows its byte, because runs are short.
                unmarked = self.overflow.take(run, axis=0).sum(axis=0).view(np.uint8)[: len(self.columns)]
                marked = marked - _pick(unmarked, columns)
            yield marked - np.bitwise_count(seen)

    def _runs(self, subset: Subset) -> list[Subset]:
        """Cut a subset into runs of about one weight. A run counts at its lightest, so the bound stays below."""
        weights = self.weights
        if weights[subset[0]] == weights[subset[-1]] and len(subset) <= _BYTE_MAX:
            return [subset]
        starts = [0]
        for position in range(2, len(subset)):
            closeness = 1 if position <= tuning.EXACT_WEIGHTS else tuning.CLOSE_WEIGHT
            # The heaviest candidate never collides, so its weight plays no part.
            lighter = weights[subset[position]] < closeness * weights[subset[starts[-1] or 1]]
            if lighter or position - starts[-1] == _BYTE_MAX:
                starts.append(position)
        return [subset[start:stop] for start, stop in zip(starts, [*starts[1:], len(subset)], strict=True)]


def build_table(words: WordList, candidates: Indices, probes: Indices, meter: Meter) -> Sliced[Table]:
    """Lay out `candidates`, heaviest first, against themselves and `probes`, the other guesses."""
    columns = np.concatenate([candidates, probes])
    step = 4 * max(tuning.BLOCK_CELLS // len(candidates), 1)
    blocks, bits = [], np.empty((len(candidates), len(columns)), np.uint64)
    start = 0
    for first in range(0, len(columns), step):
        blocks.append(words.patterns.matrix(candidates, columns[first : first + step]))
        meter.add(tuning.PATTERNS, blocks[-1].shape[1] * min(len(candidates), tuning.SHARED_PATTERNS))
        for cells, groups in group_cells(blocks[-1], words.patterns.bins, _WORD_BITS):
            width = cells.shape[1]
            bits[:, start : start + width] = _pattern_bits(cells, groups)
            start += width
            meter.add(tuning.PATTERN_BITS, cells.size, width * groups)
            if meter.pause_due():
                yield
    weights = words.prior[candidates] / words.prior[candidates[0]]
    return Table(words, columns, weights, np.concatenate(blocks, axis=1), bits, _overflow(bits), meter)


def _overflow(bits: Codes) -> "Codes | None":
    """Flag the cells that have no bit, eight to a machine word, or return None if all have one."""
    if bits.all():
        return None
    flags = np.zeros((len(bits), bits.shape[1] + -bits.shape[1] % 8), np.bool_)
    flags[:, : bits.shape[1]] = bits == 0
    return flags.view(np.uint64)


def _pick(row: Codes, columns: Columns) -> Codes:
    return row[columns] if isinstance(columns, slice) else row.take(columns)


def _pattern_bits(cells: Indices, groups: int) -> Codes:
    """Return the bit of each cell's pattern: [candidates, guesses]."""
    one, width = np.uint64(1), cells.shape[1]
    if groups <= _WORD_BITS:
        return np.tile(one << np.arange(groups, dtype=np.uint64), width).take(cells)
    sizes = np.bincount(cells.ravel(), minlength=width * groups).reshape(width, groups)
    # Where bits are short, a pattern of one candidate goes without: it can collide with nothing.
    places = np.flatnonzero(sizes > (np.count_nonzero(sizes, axis=1) > _WORD_BITS)[:, None])
    counts = np.bincount(places // groups)
    numbers = np.arange(len(places)) - np.repeat(np.cumsum(counts) - counts, counts)
    bit_of = np.zeros(sizes.size, np.uint64)
    bit_of[places] = (one << numbers.astype(np.uint64)) * (numbers < _WORD_BITS)
    return bit_of.take(cells)
