"""The patterns of one position, laid out so that every guess can be bounded on any of its subsets at once."""

from array import array
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import TypeAlias

import numpy as np

from tilewise.arrays import Codes, Floats, Indices
from tilewise.solver import tuning
from tilewise.solver.best.bitsets import LONGEST_RUN, Bitsets, Columns, build_bitsets
from tilewise.solver.best.meter import Meter
from tilewise.solver.slices import Sliced
from tilewise.words.word_list import WordList

Subset: TypeAlias = tuple[int, ...]
"""Candidates by their rows in a table, ascending, and so heaviest first."""


@dataclass
class Table:
    """Candidates (rows), heaviest first, against guesses (columns). The first columns are the candidates."""

    words: WordList
    columns: Indices
    prior: Floats
    codes: Codes
    bitsets: Bitsets
    meter: Meter
    _columns_read: dict[int, Sequence[int]] = field(default_factory=dict)

    @cached_property
    def weights(self) -> list[float]:
        """The candidates' priors, scaled so that the heaviest is 1. Small loops read a list faster than an array."""
        return list(self.prior.tolist())

    @cached_property
    def guesses(self) -> list[int]:
        """Each column's position in the word list."""
        return list(self.columns.tolist())

    @cached_property
    def uniform(self) -> bool:
        """Whether every candidate weighs 1."""
        return self.weights[-1] == 1

    def column(self, number: int) -> Sequence[int]:
        """Return one guess's code for each candidate, in a form that small loops read quickly."""
        codes = self._columns_read.get(number)
        if codes is None:
            if len(self._columns_read) * len(self.weights) > tuning.CACHED_CODES:
                self._columns_read.clear()
            codes = self._columns_read[number] = array(self.codes.dtype.char, self.codes[:, number].tobytes())
        return codes

    def collisions(self, subset: Subset, columns: Columns) -> tuple["Codes | Floats", float]:
        """Bound from below, for each column, the weight of the candidates that share a pattern with a heavier one.

        The bound is the array times the number that comes with it: whole counts are much quicker than floats.
        """
        if not isinstance(columns, slice) and len(columns) > tuning.DENSE_SHARE * len(self.columns):
            collisions, unit = self.collisions(subset, slice(None))
            return collisions[columns], unit
        runs = self._runs(subset)
        levels = [self.weights[run[-1]] for run in runs]
        counts = self.bitsets.collisions(runs, columns)
        if len(runs) == 1:
            return next(counts), levels[0]
        # Each count includes the heavier runs before it. So a count is weighed only by the drop to the next run's
        # weight, and a candidate's drops add up to its own weight.
        steps = [level - lower for level, lower in zip(levels, [*levels[1:], 0.0], strict=True)]
        total = next(counts) * np.float64(steps[0])
        for count, step in zip(counts, steps[1:], strict=True):
            total += count * step
        return total, 1.0

    def collision_counts(self, subset: Subset, columns: Columns) -> Codes:
        """Bound from below, for each column, how many candidates collide, whatever they weigh."""
        runs = [subset[start : start + LONGEST_RUN] for start in range(0, len(subset), LONGEST_RUN)]
        return list(self.bitsets.collisions(runs, columns))[-1]

    def _runs(self, subset: Subset) -> list[Subset]:
        """Cut a subset into runs of about one weight. A run counts at its lightest, so the bound stays below."""
        weights = self.weights
        if weights[subset[0]] == weights[subset[-1]] and len(subset) <= LONGEST_RUN:
            return [subset]
        starts = [0]
        for position in range(2, len(subset)):
            closeness = 1 if position <= tuning.EXACT_WEIGHTS else tuning.CLOSE_WEIGHT
            # The heaviest candidate never collides, so its weight plays no part.
            lighter = weights[subset[position]] < closeness * weights[subset[starts[-1] or 1]]
            if lighter or position - starts[-1] == LONGEST_RUN:
                starts.append(position)
        return [subset[start:stop] for start, stop in zip(starts, [*starts[1:], len(subset)], strict=True)]


def build_table(
    words: WordList, candidates: Indices, probes: Indices, meter: Meter, most_words: int | None = None
) -> Sliced[Table]:
    """Lay out `candidates`, heaviest first, against themselves and `probes`, the other guesses."""
    columns = np.concatenate([candidates, probes])
    blocks, step = [], 4 * max(tuning.BLOCK_CELLS // len(candidates), 1)
    for first in range(0, len(columns), step):
        blocks.append(words.patterns.matrix(candidates, columns[first : first + step]))
        meter.add(tuning.PATTERNS, blocks[-1].shape[1] * min(len(candidates), tuning.SHARED_PATTERNS))
        if meter.pause_due():
            yield
    codes = np.concatenate(blocks, axis=1)
    bitsets = yield from build_bitsets(codes, words.patterns.bins, most_words or tuning.TABLE_WORDS, meter)
    return Table(words, columns, words.prior[candidates] / words.prior[candidates[0]], codes, bitsets, meter)
