"""Branch and bound over the groups of one table. docs/search.md says why each bound is valid.

A plan's cost is the sum, over the members, of weight times guesses, plus `penalty` times the weight of those found
too late. `left` is the number of guesses still allowed, and 0 once there is no limit to keep.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

import numpy as np

from tilewise.rules.arrays import Floats, Indices
from tilewise.solver.best.meter import Meter
from tilewise.solver.best.pools import Pools
from tilewise.solver.best.table import Group, Table
from tilewise.solver.slices import Sliced

Amount = TypeVar("Amount", float, "Floats")
PAIR = 2
_QUICK_SHARE = 8


class Plan(NamedTuple):
    """What a way to play costs, the weight that it finds too late, and the most guesses that it takes."""

    cost: float
    lost: float
    worst: int


@dataclass(slots=True)
class Node:
    """A group in a position. No plan costs less than `floor`, and `plan` is the best known.

    `width` is that of the search that last ran here, and `failed` the cost that it could not beat.
    """

    group: Group
    left: int
    pool: int
    weight: float
    floor: float
    bounded: bool = False
    favourite: int | None = None
    plan: Plan | None = None
    width: float = 0
    failed: float = 0


class Search:
    """Plans for the groups of a table. Below the first guess it tries at most `width` guesses a group."""

    def __init__(self, table: Table, pools: Pools, penalty: float, meter: Meter) -> None:
        self.table, self.pools, self.penalty, self.meter = table, pools, penalty, meter
        self.width: float = math.inf
        # Equal weights make every cost a whole number, which may be too large for a tiny margin to count.
        self.margin = 0.25 if table.weights[-1] == 1 else 1e-10
        self.shortcuts = 0
        self._nodes: dict[tuple[Group, int, int], Node] = {}

    def node(self, group: Group, left: int, pool: int) -> Node:
        """Return the one node of a group. A limit that even one guess a member cannot reach is no limit."""
        key = (group, left if left < len(group) else 0, pool)
        node = self._nodes.get(key)
        if node is None:
            weights = self.table.weights
            weight = sum([weights[member] for member in group])
            others = weight - weights[group[0]]
            node = self._nodes[key] = Node(*key, weight, weight + others + self.penalty * others * (left == 1))
        return node

    def bounds(self, node: Node) -> tuple["Indices | None", Floats]:
        """Return the columns that may be played, or None for all, and a lower bound on the cost of each."""
        columns = self.pools.columns(node.pool, node.group)
        crowding = self.table.crowding(node.group, columns, self.meter)
        members = np.array(node.group)
        own = np.zeros(len(crowding))
        own[members if columns is None else columns.searchsorted(members)] = self.table.prior[members]
        self.meter.spent += 25 + 0.008 * len(crowding)
        return columns, self._bound(node, crowding, own)

    def evaluate(self, node: Node, guess: int, codes: list[int], cutoff: float) -> Sliced[Plan | None]:
        """Return the best plan that starts with the word `guess`, if it costs less than `cutoff`."""
        if self.meter.charge(8 + 0.35 * len(node.group)):
            yield
        groups: dict[int, list[int]] = {}
        for member in node.group:
            groups.setdefault(codes[member], []).append(member)
        if not groups.pop(self.table.words.patterns.solved, None) and len(groups) == 1:
            return None
        (cost, lost, worst), large = self._small_groups(node, groups)
        children = [self._child(node, guess, code, groups[code]) for code in large]
        cost += sum([child.floor for child in children])
        for child in children:
            if cost < cutoff and not child.bounded:
                before = child.floor
                self._raise_floor(child)
                cost += child.floor - before
        for child in children:
            if cost >= cutoff:
                return None
            cost -= child.floor
            plan = yield from self.solve(child, cutoff - cost)
            if plan is None:
                return None
            cost, lost, worst = cost + plan.cost, lost + plan.lost, max(worst, plan.worst + 1)
        return Plan(cost, lost, worst) if cost < cutoff else None

    def solve(self, node: Node, cutoff: float) -> Sliced[Plan | None]:
        """Return the best plan for a node that this width finds, if it costs less than `cutoff`."""
        if node.floor >= cutoff:
            return None
        if node.plan is None or node.plan.cost > node.floor:
            if node.width == self.width and node.failed >= cutoff:
                self.shortcuts += 1
            else:
                yield from self._improve(node, cutoff)
        return node.plan if node.plan and node.plan.cost < cutoff else None

    def _improve(self, node: Node, cutoff: float) -> Sliced[None]:
        shortcuts = self.shortcuts
        limit = [min(cutoff, node.plan.cost - self.margin) if node.plan else cutoff]
        for tried, column in enumerate(self._moves(node, limit)):
            if tried >= self.width:
                self.shortcuts += 1
                break
            guess = self.table.guesses[column]
            if plan := (yield from self.evaluate(node, guess, self.table.column(column), limit[0])):
                node.plan, limit[0] = plan, plan.cost - self.margin
        solved = node.plan is not None and node.plan.cost < cutoff
        node.width, node.failed = self.width, math.inf if solved else cutoff
        if self.shortcuts == shortcuts:
            node.floor = node.plan.cost if node.plan and solved else cutoff

    def _moves(self, node: Node, limit: list[float]) -> Iterator[int]:
        """Yield the columns whose bound is under `limit[0]`, which falls as plans are found, lowest first."""
        if node.favourite is not None:
            yield node.favourite
        if node.floor >= limit[0]:
            return
        if limit[0] > self._bound(node, 0.0, 0.0):
            yield from self._all_moves(node, limit)
            return
        # Only a guess that may win at once can be this cheap.
        for member in node.group:
            if self._bound(node, 0.0, self.table.weights[member]) >= limit[0]:
                return
            if member != node.favourite:
                yield member

    def _all_moves(self, node: Node, limit: list[float]) -> Iterator[int]:
        columns, bounds = self.bounds(node)
        hopeful = (bounds < limit[0]).nonzero()[0]
        if len(hopeful) > 4 * self.width:
            chosen = bounds.take(hopeful)
            hopeful = hopeful[chosen <= np.partition(chosen, int(self.width) + 1)[int(self.width) + 1]]
        hopeful = hopeful.take(bounds.take(hopeful).argsort(kind="stable"))
        self.meter.spent += 20 + 0.006 * len(bounds) + 0.1 * len(hopeful)
        for place in hopeful:
            if bounds[place] >= limit[0] or node.floor >= limit[0]:
                return
            column = int(place if columns is None else columns[place])
            if column != node.favourite:
                yield column

    def _raise_floor(self, node: Node) -> None:
        """Raise a node's floor to the lowest bound of any guess, and note that guess."""
        node.bounded = True
        lowest = self._lowest_member(node)
        if lowest is None:
            columns, bounds = self.bounds(node)
            place = int(bounds.argmin())
            lowest = float(bounds[place]), place if columns is None else int(columns[place])
        node.floor, node.favourite = max(node.floor, lowest[0]), lowest[1]

    def _lowest_member(self, node: Node) -> tuple[float, int] | None:
        """Return the lowest bound and its column if a heavy member has it, which spares a look at every column."""
        weights, lowest = self.table.weights, (math.inf, 0)
        for member in node.group:
            if lowest[0] <= self._bound(node, 0.0, weights[member]):
                return lowest
            if weights[member] * _QUICK_SHARE < node.weight:
                return None
            self.meter.spent += 4 + 0.2 * len(node.group)
            codes = self.table.column(member)
            leaders = {codes[other]: weights[other] for other in reversed(node.group)}
            crowding = 0.0 if len(leaders) == len(node.group) else node.weight - sum(leaders.values())
            lowest = min(lowest, (self._bound(node, crowding, weights[member]), member))
        return lowest if lowest[0] <= self._bound(node, 0.0, 0.0) else None

    def _bound(self, node: Node, crowding: Amount, own: Amount) -> Amount:
        """Bound a guess that is the answer with weight `own`: others take two guesses, and crowded ones three."""
        if node.left == 1:
            return 2 * node.weight + crowding - own + self.penalty * (node.weight - own)
        return crowding * (1 + self.penalty * (node.left == PAIR)) - own + 2 * node.weight

    def _small_groups(self, node: Node, groups: dict[int, list[int]]) -> tuple[Plan, list[int]]:
        """Cost this guess and the groups of one or two; also return the codes of the others, largest first."""
        weights = self.table.weights
        first = second = 0.0
        large = []
        for code, members in groups.items():
            if len(members) > PAIR:
                large.append(code)
                continue
            first += weights[members[0]]
            if len(members) == PAIR:
                second += weights[members[1]]
        lost = second if node.left == PAIR else 0.0
        if node.left == 1:
            lost = sum([weights[member] for members in groups.values() for member in members])
        large.sort(key=lambda code: -len(groups[code]))
        self.meter.spent += 0.4 * len(groups) + (18 if self.pools.narrows else 4) * len(large)
        worst = 1 + bool(groups) + (second > 0)
        return Plan(node.weight + first + 2 * second + self.penalty * lost, lost, worst), large

    def _child(self, node: Node, guess: int, code: int, members: list[int]) -> Node:
        pool = self.pools.after(node.pool, guess, code) if self.pools.narrows else node.pool
        return self.node(tuple(members), max(node.left - 1, 0), pool)
