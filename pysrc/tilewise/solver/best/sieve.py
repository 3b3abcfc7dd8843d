"""Rule out many guesses at once, because their largest groups overlap. This is bound 7 of docs/search.md."""

from collections.abc import Callable
from typing import TypeAlias

import numpy as np

from tilewise.arrays import Codes, Flags, Floats, Indices, machine_words
from tilewise.solver import tuning
from tilewise.solver.best.bounds import Bounds
from tilewise.solver.best.node import LAST_TWO, Node
from tilewise.solver.groups import group_cells

RulesOut: TypeAlias = Callable[[int, float], bool]
"""Given a column and a cutoff, says whether the column is shown to cost that much or more."""


def sieve_for(bounds: Bounds, node: Node, columns: Indices, one_step: Floats) -> RulesOut:
    """Set up a sieve for the columns that a proof has yet to rule out, unless there are too few for it to pay."""
    if bounds.table.uniform and len(node.subset) >= tuning.SIEVE_FROM and len(columns) >= tuning.SIEVE_MOVES:
        return Sieve(bounds, node, columns, one_step).rules_out
    return no_sieve


def no_sieve(_column: int, _cutoff: float) -> bool:
    """Rule nothing out."""
    return False


class Sieve:
    """The `one_step` bounds of some columns, at a node of equal weights. Each group looked at raises some.

    A rise counts collisions. Each has the price of a guess, and of a lost game if two guesses will be left.
    """

    def __init__(self, bounds: Bounds, node: Node, columns: Indices, one_step: Floats) -> None:
        self._table, self._rows = bounds.table, np.array(node.subset)
        self._legal = bounds.legal.columns(node.legal, node.subset)
        self._places = dict(zip(columns.tolist(), range(len(columns)), strict=True))
        self._one_step, self._rises = one_step.tolist(), np.zeros(len(columns), np.int16)
        self._price = 1 + bounds.penalty * (node.left - 1 == LAST_TWO)
        codes = self._table.codes[self._rows[:, None], columns]
        self._members = _largest_groups(codes, self._table.words.patterns.bins)
        self._masks = machine_words(np.packbits(self._members, axis=1)).T.copy()
        self._table.meter.add(tuning.SIEVE, codes.size, len(columns))

    def rules_out(self, column: int, cutoff: float) -> bool:
        """Say whether a column costs `cutoff` or more, from the groups so far or else from its own largest."""
        if (place := self._places.get(column)) is None:
            return False
        needed: float = (cutoff - self._one_step[place]) / self._price
        if self._rises.item(place) < needed <= tuning.SIEVE_REACH * np.count_nonzero(self._members[place]):
            self._look_at(place)
        return bool(self._rises.item(place) >= needed)

    def _look_at(self, place: int) -> None:
        """No guess splits this group more than `most` ways, so in any part of it all but so many collide."""
        group = tuple(self._rows[self._members[place]].tolist())
        most = len(group) - int(self._table.collisions(group, self._legal)[0].min())
        shared = np.bitwise_count(self._masks & self._masks[:, place, None]).sum(axis=0, dtype=np.int16)
        np.maximum(self._rises, shared - most, out=self._rises)
        self._table.meter.add(tuning.SIEVE_LOOK, self._masks.size)


def _largest_groups(codes: Codes, bins: int) -> Flags:
    """Flag the members of each guess's largest group in `codes` [candidates, guesses], as [guesses, candidates]."""
    blocks = []
    for cells, groups in group_cells(codes, bins):
        width = cells.shape[1]
        largest = np.bincount(cells.ravel(), minlength=width * groups).reshape(width, groups).argmax(axis=1)
        blocks.append((cells == largest + np.arange(width) * groups).T)
    return np.concatenate(blocks)
