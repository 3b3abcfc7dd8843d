"""Lower bounds on what a guess can cost. docs/search.md says why each one holds.

A plan's cost is the sum, over the members, of weight times guesses, plus a penalty times the weight of those found
too late. `left` is the number of guesses still allowed, and 0 once there is no limit to keep.
"""

import math
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

import numpy as np

from tilewise.arrays import Floats, Indices
from tilewise.solver.best.meter import Meter
from tilewise.solver.best.pools import Pools
from tilewise.solver.best.table import Group, Table

Amount = TypeVar("Amount", float, "Floats")
PAIR = 2
_HEAVY = 1 / 8
_FEW_MEMBERS, _FEW_PROBES = 9, 400


class Plan(NamedTuple):
    """What a way to play costs, the weight that it finds too late, and the most guesses that it takes."""

    cost: float
    lost: float
    worst: int


@dataclass(slots=True)
class Node:
    """A group in a position. No plan costs less than `floor`, and `plan` is the best known.

    `favourite` is the column with the lowest bound. `width` is that of the last search here, which found nothing
    new under the cost `failed`.
    """

    group: Group
    left: int
    pool: int
    weight: float
    floor: float
    favourite: int | None = None
    plan: Plan | None = None
    width: float = 0
    failed: float = 0


@dataclass(frozen=True)
class Bounds:
    """Bounds for the columns of one table."""

    table: Table
    pools: Pools
    penalty: float
    meter: Meter

    def of(self, node: Node, crowding: Amount, own: Amount) -> Amount:
        """Bound a guess that is the answer with weight `own`: the others take two guesses, and crowded ones three."""
        if node.left == 1:
            return 2 * node.weight + crowding - own + self.penalty * (node.weight - own)
        return crowding * (1 + self.penalty * (node.left == PAIR)) - own + 2 * node.weight

    def under(self, node: Node, limit: float) -> tuple[Indices, Floats]:
        """Return the columns whose bound is under `limit`, ascending, and their bounds."""
        columns = self.pools.columns(node.pool, node.group)
        crowding, unit = self.table.crowding(node.group, columns, self.meter)
        members = np.array(node.group)
        places = members if isinstance(columns, slice) else columns.searchsorted(members)
        room = (limit - self.of(node, 0.0, 0.0)) / (unit * (1 + self.penalty * (node.left == PAIR)))
        hopeful = crowding <= (
            room if crowding.dtype.kind == "f" else math.floor(min(max(room, -1), len(members)))
        )
        hopeful[places] = True
        chosen = hopeful.nonzero()[0]
        own = np.zeros(len(chosen))
        own[chosen.searchsorted(places)] = self.table.prior[members]
        bounds = self.of(node, crowding.take(chosen).astype(np.float64) * unit, own)
        self.meter.spent += 35 + 0.002 * len(crowding) + 0.02 * len(chosen)
        return (chosen if isinstance(columns, slice) else columns.take(chosen))[bounds < limit], bounds[
            bounds < limit
        ]

    def lowest(self, node: Node) -> tuple[float, int]:
        """Return the lowest bound of any column, and that column."""
        if heavy := self._lowest_of_heavy(node):
            return heavy
        columns = self.pools.columns(node.pool, node.group)
        if isinstance(columns, slice) and len(node.group) <= _FEW_MEMBERS:
            # Nothing can beat a probe that tells all members apart, and a few members usually have an early one.
            early = self._lowest_among(node, slice(len(self.table.weights) + _FEW_PROBES))
            if early[0] <= self.of(node, 0.0, 0.0):
                return early
        return self._lowest_among(node, columns)

    def _lowest_among(self, node: Node, columns: "Indices | slice") -> tuple[float, int]:
        crowding, unit = self.table.crowding(node.group, columns, self.meter)
        self.meter.spent += 8 + 0.001 * len(crowding) + 0.6 * len(node.group)
        place, weights = int(crowding.argmin()), self.table.weights
        lowest = (
            self.of(node, float(crowding[place]) * unit, 0.0),
            place if isinstance(columns, slice) else int(columns[place]),
        )
        at_members = crowding.take(
            node.group if isinstance(columns, slice) else columns.searchsorted(node.group)
        )
        for member, crowded in zip(node.group, at_members.tolist(), strict=True):
            if crowded * unit - weights[member] <= lowest[0] - 2 * node.weight:
                lowest = min(lowest, (self.of(node, crowded * unit, weights[member]), member))
        return lowest

    def _lowest_of_heavy(self, node: Node) -> tuple[float, int] | None:
        """Return the lowest bound and its column if a heavy member has it, which spares a look at every column."""
        weights, lowest = self.table.weights, (math.inf, 0)
        for member in node.group:
            if lowest[0] <= self.of(node, 0.0, weights[member]):
                return lowest
            if weights[member] < _HEAVY * node.weight:
                return None
            self.meter.spent += 3 + 0.15 * len(node.group)
            codes = self.table.column(member)
            leaders = {codes[other]: weights[other] for other in reversed(node.group)}
            crowding = 0.0 if len(leaders) == len(node.group) else node.weight - sum(leaders.values())
            lowest = min(lowest, (self.of(node, crowding, weights[member]), member))
        return lowest if lowest[0] <= self.of(node, 0.0, 0.0) else None
