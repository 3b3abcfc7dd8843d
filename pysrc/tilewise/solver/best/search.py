"""Branch and bound over the groups of one table."""

import math
from collections.abc import Iterator

import numpy as np

from tilewise.solver.best.bounds import PAIR, Bounds, Node, Plan
from tilewise.solver.best.table import Group
from tilewise.solver.slices import Sliced

_TROUBLE, _TROUBLED_WIDTH = 0.4, 8


class Search:
    """Plans for groups, remembered once found. It tries at most `width` guesses a group.

    `shortcuts` counts the times that the width kept it from a guess. A result is exact if the count did not move.
    """

    def __init__(self, bounds: Bounds) -> None:
        self.bounds = bounds
        self.table, self.pools, self.penalty, self.meter = (
            bounds.table,
            bounds.pools,
            bounds.penalty,
            bounds.meter,
        )
        self.width: float = math.inf
        # Equal weights make every cost a whole number, which may be too large for a tiny margin to count.
        self.margin = 0.25 if self.table.weights[-1] == 1 else 1e-10
        self.shortcuts = 0
        self._nodes: dict[tuple[Group, int, int], Node] = {}

    def node(self, group: Group, left: int, pool: int) -> Node:
        """Return the one node of a group. A limit that even one guess a member cannot pass is no limit."""
        key = (group, left if left < len(group) else 0, pool)
        node = self._nodes.get(key)
        if node is None:
            weight = sum(map(self.table.weights.__getitem__, group))
            node = self._nodes[key] = Node(*key, weight, 0.0)
        return node

    def evaluate(self, node: Node, guess: int, codes: list[int], cutoff: float) -> Sliced[Plan | None]:
        """Return the best plan that starts with the word `guess`, if it costs less than `cutoff`."""
        if self.meter.charge(8 + 0.3 * len(node.group)):
            yield
        groups: dict[int, list[int]] = {}
        for member in node.group:
            groups.setdefault(codes[member], []).append(member)
        if not groups.pop(self.table.words.patterns.solved, None) and len(groups) == 1:
            return None
        (cost, lost, worst), large = self._plain_bound(node, groups)
        children = []
        for _, code, plain in large:
            if cost >= cutoff:
                return None
            children.append(self._child(node, guess, code, groups[code]))
            cost += children[-1].floor - plain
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
        for tried, column in enumerate(self._moves(node, cutoff)):
            if tried >= self._width_for(node, cutoff):
                self.shortcuts += 1
                break
            guess, codes = self.table.guesses[column], self.table.column(column)
            node.plan = (
                yield from self.evaluate(node, guess, codes, self._to_beat(node, cutoff))
            ) or node.plan
        solved = node.plan is not None and node.plan.cost < cutoff
        node.width, node.failed = self.width, math.inf if solved else cutoff
        if self.shortcuts == shortcuts:
            node.floor = node.plan.cost if node.plan and solved else cutoff

    def _width_for(self, node: Node, cutoff: float) -> float:
        """Look further where the cost to beat is far above the floor: the guesses so far probably lose games."""
        troubled = self._to_beat(node, cutoff) - node.floor > _TROUBLE * node.weight
        return self.width * (_TROUBLED_WIDTH if troubled else 1)

    def _to_beat(self, node: Node, cutoff: float) -> float:
        return min(cutoff, node.plan.cost - self.margin) if node.plan else cutoff

    def _moves(self, node: Node, cutoff: float) -> Iterator[int]:
        """Yield the columns whose bound is under the cost to beat, which falls as plans are found."""
        if node.favourite is not None:
            yield node.favourite
        if node.floor < self._to_beat(node, cutoff):
            for bound, column in self._by_bound(node, self._to_beat(node, cutoff)):
                if max(bound, node.floor) >= self._to_beat(node, cutoff):
                    return
                if column != node.favourite:
                    yield column

    def _by_bound(self, node: Node, limit: float) -> Iterator[tuple[float, int]]:
        """Yield bounds and their columns, lowest first."""
        if limit <= self.bounds.of(node, 0.0, 0.0):
            # Only a guess that may win at once can be this cheap.
            return ((self.bounds.of(node, 0.0, self.table.weights[member]), member) for member in node.group)
        columns, bounds = self.bounds.under(node, limit)
        if len(columns) > 4 * _TROUBLED_WIDTH * self.width:
            needed = int(_TROUBLED_WIDTH * self.width) + 1
            near = bounds <= np.partition(bounds, needed)[needed]
            columns, bounds = columns[near], bounds[near]
        self.meter.spent += 10 + 0.1 * len(columns)
        order = bounds.argsort(kind="stable")
        return zip(bounds.take(order).tolist(), columns.take(order).tolist(), strict=True)

    def _plain_bound(
        self, node: Node, groups: dict[int, list[int]]
    ) -> tuple[Plan, list[tuple[int, int, float]]]:
        """Cost a guess as if each group's heaviest member came next and the rest after it.

        That is exact for groups of one or two. The others are listed, largest first, with their share of the cost.
        """
        weights = self.table.weights
        first = second = rest = 0.0
        large = []
        for code, members in groups.items():
            if len(members) > PAIR:
                plain = 2 * sum(map(weights.__getitem__, members)) - weights[members[0]]
                large.append((-len(members), code, plain))
                rest += plain
            else:
                first += weights[members[0]]
                second += weights[members[1]] if len(members) == PAIR else 0.0
        lost = second if node.left == PAIR else 0.0
        if node.left == 1:
            lost = sum(weights[member] for members in groups.values() for member in members)
        self.meter.spent += 0.5 * len(groups)
        cost = node.weight + first + 2 * second + rest + self.penalty * lost
        return Plan(cost, lost, 1 + bool(groups) + (second > 0)), sorted(large)

    def _child(self, node: Node, guess: int, code: int, members: list[int]) -> Node:
        """Return the node that a group leads to, with its floor at least the lowest bound of any guess."""
        self.meter.spent += 20 if self.pools.narrows else 4
        pool = self.pools.after(node.pool, guess, code) if self.pools.narrows else node.pool
        child = self.node(tuple(members), max(node.left - 1, 0), pool)
        if child.favourite is None:
            child.floor, child.favourite = self.bounds.lowest(child)
        return child
