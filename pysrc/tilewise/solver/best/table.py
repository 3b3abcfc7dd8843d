"""The patterns of one position, laid out so that every guess can be bounded on any group at once."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, TypeAlias

import numpy as np

from tilewise.arrays import Codes, Floats, Indices
from tilewise.lists.words import WordList
from tilewise.solver.best.meter import Meter
from tilewise.solver.groups import group_cells
from tilewise.solver.slices import Sliced

Group: TypeAlias = tuple[int, ...]
"""Members of a table by number, ascending, and so heaviest first."""

_BITS = 64
_BYTE = 255
_BLOCK_PAIRS = 300_000
_KEPT_CODES = 1_000_000
_CLOSE_WEIGHT = 0.85
_EXACT_MEMBERS = 8


@dataclass
class Table:
    """Candidates (members), heaviest first, against guesses (columns). The first columns are the members.

    `bits` gives each of a column's patterns one bit, so an OR over any members counts their groups. Patterns past
    the 64th have no bit, are flagged in `unmarked`, and count as groups of one, which keeps every bound valid.
    """

    words: WordList
    columns: Indices
    prior: Floats
    codes: Codes
    bits: Codes
    unmarked: "Codes | None"
    _columns_read: dict[int, list[int]] = field(default_factory=dict)

    @cached_property
    def weights(self) -> list[float]:
        """The members' priors, scaled so that the heaviest is 1. Small loops read a list faster than an array."""
        return list(self.prior.tolist())

    @cached_property
    def guesses(self) -> list[int]:
        """Each column's position in the word list."""
        return list(self.columns.tolist())

    def column(self, number: int) -> list[int]:
        """Return one guess's code for each member."""
        codes = self._columns_read.get(number)
        if codes is None:
            if len(self._columns_read) * len(self.weights) > _KEPT_CODES:
                self._columns_read.clear()
            codes = self._columns_read[number] = self.codes[:, number].tolist()
        return codes

    def crowding(
        self, group: Group, columns: "Indices | slice", meter: Meter
    ) -> tuple["Codes | Floats", float]:
        """Bound from below, for each column, the weight of members that share a pattern with a heavier one.

        The bound is the array times the number that comes with it: whole counts are much quicker than floats.
        """
        if not isinstance(columns, slice) and len(columns) * 5 > len(self.columns):
            crowding, unit = self.crowding(group, slice(None), meter)
            return crowding.take(columns), unit
        runs = self._runs(group)
        levels = [self.weights[run[-1]] for run in runs]
        counts = self._crowded(runs, columns, np.uint8 if len(group) <= _BYTE else np.uint16)
        first = next(counts)
        per_row = (0.001 if isinstance(columns, slice) else 0.004) + (0 if self.unmarked is None else 0.0003)
        meter.spent += len(group) * (1.5 + per_row * len(first)) + len(runs) * (6 + 0.004 * len(first))
        if len(runs) == 1:
            return first, levels[0]
        # A member that crowds in one run is counted again in each later one, so the steps add up to its level.
        steps = [level - lower for level, lower in zip(levels, [*levels[1:], 0.0], strict=True)]
        total = first * np.float64(steps[0])
        for count, step in zip(counts, steps[1:], strict=True):
            total += count * step
        return total, 1.0

    def _crowded(self, runs: list[Group], columns: "Indices | slice", kind: type) -> Iterator[Codes]:
        """After each run, yield how many members so far share a pattern with an earlier one."""
        seen = np.zeros_like(_pick(self.bits[0], columns))
        marked: Any = kind(0)
        for run in runs:
            for member in run:
                seen |= _pick(self.bits[member], columns)
            marked = marked + len(run)
            if self.unmarked is not None:
                # Eight counts are added at a time, and none overflows its byte, because runs are short.
                unmarked = self.unmarked.take(run, axis=0).sum(axis=0).view(np.uint8)[: len(self.columns)]
                marked = marked - _pick(unmarked, columns)
            yield marked - np.bitwise_count(seen)

    def _runs(self, group: Group) -> list[Group]:
        """Cut a group into runs of about one weight. A run counts at its lightest, so the bound stays below."""
        weights = self.weights
        if weights[group[0]] == weights[group[-1]] and len(group) <= _BYTE:
            return [group]
        starts = [0]
        for position in range(2, len(group)):
            closeness = 1 if position <= _EXACT_MEMBERS else _CLOSE_WEIGHT
            # The heaviest member never crowds, so its weight plays no part.
            lighter = weights[group[position]] < closeness * weights[group[starts[-1] or 1]]
            if lighter or position - starts[-1] == _BYTE:
                starts.append(position)
        return [group[start:stop] for start, stop in zip(starts, [*starts[1:], len(group)], strict=True)]


def build_table(words: WordList, members: Indices, probes: Indices, meter: Meter) -> Sliced[Table]:
    """Lay out `members`, heaviest first, against themselves and `probes`, the other guesses."""
    columns = np.concatenate([members, probes])
    step = max(_BLOCK_PAIRS // len(members), 1)
    blocks, bits = [], np.empty((len(members), len(columns)), np.uint64)
    start = 0
    for first in range(0, len(columns), 4 * step):
        blocks.append(words.patterns.matrix(members, columns[first : first + 4 * step]))
        meter.spent += 400 + blocks[-1].shape[1] * min(0.025 * len(members), 1.5)
        for cells, groups in group_cells(blocks[-1], words.patterns.bins, _BITS):
            width = cells.shape[1]
            bits[:, start : start + width] = _pattern_bits(cells, groups)
            start += width
            if meter.charge(50 + 0.02 * cells.size + 0.012 * width * groups):
                yield
    weights = words.prior[members] / words.prior[members[0]]
    return Table(words, columns, weights, np.concatenate(blocks, axis=1), bits, _unmarked(bits))


def _unmarked(bits: Codes) -> "Codes | None":
    """Flag the cells that have no bit, eight to a machine word, or return None if all have one."""
    if len(bits) <= _BITS or bits.all():
        return None
    flags = np.zeros((len(bits), bits.shape[1] + -bits.shape[1] % 8), np.bool_)
    flags[:, : bits.shape[1]] = bits == 0
    return flags.view(np.uint64)


def _pick(row: Codes, columns: "Indices | slice") -> Codes:
    return row[columns] if isinstance(columns, slice) else row.take(columns)


def _pattern_bits(cells: Indices, groups: int) -> Codes:
    """Return the bit of each cell's pattern: [members, guesses]."""
    one, width = np.uint64(1), cells.shape[1]
    if groups <= _BITS:
        return np.tile(one << np.arange(groups, dtype=np.uint64), width).take(cells)
    sizes = np.bincount(cells.ravel(), minlength=width * groups).reshape(width, groups)
    # Where bits are short, a pattern of one member goes without: it can crowd nothing.
    places = np.flatnonzero(sizes > (np.count_nonzero(sizes, axis=1) > _BITS)[:, None])
    counts = np.bincount(places // groups)
    numbers = np.arange(len(places)) - np.repeat(np.cumsum(counts) - counts, counts)
    bit_of = np.zeros(sizes.size, np.uint64)
    bit_of[places] = (one << numbers.astype(np.uint64)) * (numbers < _BITS)
    return bit_of.take(cells)
