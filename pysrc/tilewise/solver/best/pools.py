"""Which columns of a table may be played: in hard mode that depends on the rows that lead to a group."""

from functools import lru_cache

import numpy as np

from tilewise.arrays import Indices
from tilewise.feedback.patterns import decode
from tilewise.rules.constraints import Constraints, row_constraints
from tilewise.rules.rows import Row
from tilewise.solver.best.table import Group, Table

EVERY_COLUMN = 0
_decode = lru_cache(1024)(decode)


class Pools:
    """Sets of columns, each known by a number. A set is a Python integer with one bit a column."""

    def __init__(self, table: Table, *, hard: bool, candidates_only: bool) -> None:
        self.narrows = hard and not candidates_only
        self._table = table
        self._candidates_only = candidates_only
        self._sets = [(1 << len(table.columns)) - 1]
        self._numbers = {self._sets[EVERY_COLUMN]: EVERY_COLUMN}
        self._meeting: dict[Constraints, int] = {}
        self._one_demand: dict[Constraints, int] = {}

    def after(self, pool: int, guess: int, code: int) -> int:
        """Return the pool that hard mode leaves of `pool` when the word `guess` gets `code`."""
        words = self._table.words
        demands = row_constraints(Row(words.words[guess], _decode(code, words.length))).required
        if demands not in self._meeting:
            self._meeting[demands] = self._meet(demands)
        narrowed = self._sets[pool] & self._meeting[demands]
        if narrowed not in self._numbers:
            self._numbers[narrowed] = len(self._sets)
            self._sets.append(narrowed)
        return self._numbers[narrowed]

    def columns(self, pool: int, group: Group) -> "Indices | slice":
        """Return the ascending columns that may be played on a group."""
        if self._candidates_only:
            return np.array(group)
        if pool == EVERY_COLUMN:
            return slice(None)
        packed = np.frombuffer(
            self._sets[pool].to_bytes(len(self._table.columns) // 8 + 1, "little"), np.uint8
        )
        return np.unpackbits(packed, bitorder="little").view(np.bool_).nonzero()[0]

    def _meet(self, demands: Constraints) -> int:
        """Meet the demands one at a time: there are few single ones, so each is worked out once."""
        columns = self._sets[EVERY_COLUMN]
        for demand in demands.parts():
            if demand not in self._one_demand:
                allowed = np.zeros(len(self._table.words), np.bool_)
                allowed[demand.allowed(self._table.words, self._table.columns)] = True
                packed = np.packbits(allowed.take(self._table.columns), bitorder="little")
                self._one_demand[demand] = int.from_bytes(packed.tobytes(), "little")
            columns &= self._one_demand[demand]
        return columns
