"""Lower bounds on what a guess can cost. docs/search.md says why each one holds."""

import math
from dataclasses import dataclass
from typing import TypeVar

import numpy as np

from tilewise.arrays import Floats, Indices
from tilewise.solver import tuning
from tilewise.solver.best.bitsets import Columns
from tilewise.solver.best.legal import LegalGuesses
from tilewise.solver.best.node import LAST_TWO, Node
from tilewise.solver.best.table import Table

Amount = TypeVar("Amount", float, "Floats")


@dataclass(frozen=True)
class Bounds:
    """Bounds for the columns of one table, where a lost game costs `penalty` guesses."""

    table: Table
    legal: LegalGuesses
    penalty: float

    def of(self, node: Node, collisions: Amount, own: Amount) -> Amount:
        """Bound a guess that is the answer with weight `own`. Others take two guesses, and three if they collide."""
        if node.left == 1:
            return 2 * node.weight + collisions - own + self.penalty * (node.weight - own)
        return collisions * (1 + self.penalty * (node.left == LAST_TWO)) - own + 2 * node.weight

    def under(self, node: Node, limit: float) -> tuple[Indices, Floats]:
        """Return the columns whose bound is under `limit`, ascending, and their bounds."""
        columns = self.legal.columns(node.legal, node.subset)
        collisions, unit = self.table.collisions(node.subset, columns)
        rows = np.array(node.subset)
        places = rows if isinstance(columns, slice) else columns.searchsorted(rows)
        room = (limit - self.of(node, 0.0, 0.0)) / (unit * (1 + self.penalty * (node.left == LAST_TWO)))
        whole_room = math.floor(min(max(room, -1), len(rows)))
        hopeful = collisions <= (room if collisions.dtype.kind == "f" else whole_room)
        hopeful[places] = True
        chosen = hopeful.nonzero()[0]
        own = np.zeros(len(chosen))
        own[chosen.searchsorted(places)] = self.table.prior[rows]
        bounds = self.of(node, collisions[chosen].astype(np.float64) * unit, own)
        self.table.meter.add(tuning.BOUNDS_UNDER, len(collisions), len(chosen))
        kept = bounds < limit
        return (chosen if isinstance(columns, slice) else columns[chosen])[kept], bounds[kept]

    def lowest(self, node: Node) -> tuple[float, int]:
        """Return the lowest bound of any column, and that column."""
        if heavy := self._lowest_of_heavy(node):
            return heavy
        columns = self.legal.columns(node.legal, node.subset)
        if isinstance(columns, slice) and len(node.subset) <= tuning.FEW_CANDIDATES:
            # Nothing can beat a probe that tells all candidates apart, and a few usually have an early one.
            early = self._lowest_among(node, self._early_columns(node))
            if early[0] <= self.of(node, 0.0, 0.0):
                return early
        return self._lowest_among(node, columns)

    def by_branching(self, node: Node) -> float:
        """Bound a node by the widest tree that its guesses can grow, with the heaviest candidates at the top."""
        columns, size = self.legal.columns(node.legal, node.subset), len(node.subset)
        branches = size - self.table.collision_counts(node.subset, columns).astype(np.intp)
        branches[list(node.subset) if isinstance(columns, slice) else columns.searchsorted(node.subset)] -= 1
        most, cost, start, depth = int(branches.max()), 0.0, 0, 0
        while start < size:
            level = node.subset[start : (start := start + most**depth)]
            depth += 1
            late = 0 < node.left < depth
            cost += (depth + self.penalty * late) * sum(map(self.table.weights.__getitem__, level))
        return cost

    def _early_columns(self, node: Node) -> Columns:
        """Return the candidates and the first probes. In a large table most rows are not the node's candidates."""
        rows, columns = len(self.table.weights), len(self.table.columns)
        if rows <= tuning.FEW_PROBES and not self.table.bitsets.layers:
            return slice(rows + tuning.FEW_PROBES)
        return np.concatenate([node.subset, np.arange(rows, min(rows + tuning.FEW_PROBES, columns))])

    def _lowest_among(self, node: Node, columns: Columns) -> tuple[float, int]:
        collisions, unit = self.table.collisions(node.subset, columns)
        self.table.meter.add(tuning.LOWEST_BOUND, len(collisions), len(node.subset))
        place, weights = int(collisions.argmin()), self.table.weights
        column = place if isinstance(columns, slice) else int(columns[place])
        lowest = self.of(node, float(collisions[place]) * unit, 0.0), column
        places = node.subset if isinstance(columns, slice) else columns.searchsorted(node.subset)
        for row, count in zip(node.subset, collisions.take(places).tolist(), strict=True):
            if count * unit - weights[row] <= lowest[0] - 2 * node.weight:
                lowest = min(lowest, (self.of(node, count * unit, weights[row]), row))
        return lowest

    def _lowest_of_heavy(self, node: Node) -> tuple[float, int] | None:
        """Return the lowest bound and its column if a heavy candidate has it, which spares a look at every column."""
        weights, lowest = self.table.weights, (math.inf, 0)
        for row in node.subset:
            if lowest[0] <= self.of(node, 0.0, weights[row]):
                return lowest
            if weights[row] < tuning.HEAVY_SHARE * node.weight:
                return None
            self.table.meter.add(tuning.HEAVY_BOUND, len(node.subset))
            codes = self.table.column(row)
            leaders = {codes[other]: weights[other] for other in reversed(node.subset)}
            collisions = 0.0 if len(leaders) == len(node.subset) else node.weight - sum(leaders.values())
            lowest = min(lowest, (self.of(node, collisions, weights[row]), row))
        return lowest if lowest[0] <= self.of(node, 0.0, 0.0) else None
