"""Branch and bound over the subsets of one table."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

import numpy as np

from tilewise.solver import tuning
from tilewise.solver.best.bounds import Bounds
from tilewise.solver.best.node import LAST_TWO, NO_LIMIT, PAIR, Node
from tilewise.solver.best.sieve import no_sieve, sieve_for
from tilewise.solver.best.table import Subset
from tilewise.solver.plan import Plan
from tilewise.solver.slices import Sliced

_PENALTY_ROUNDING = 2e-13
"""Of the penalty: sums that hold penalties are only so exact."""


def margin_for(penalty: float, *, uniform: bool) -> float:
    """Return a difference in cost that is more than rounding, and less than any that matters."""
    # Equal weights make every cost a whole number, which may be too large for a tiny margin to count.
    return 0.25 if uniform else _PENALTY_ROUNDING * min(penalty, tuning.WIN_FIRST)


class Search:
    """Plans for subsets, remembered once found. It tries at most `width` guesses a position: the beam.

    `truncations` counts the times that the beam kept it from a guess. A result is exact if the count did not move.
    A plan replaces another only if it saves more than `margin`. With unequal weights, a beam also does not look for
    savings too slight to show in a score, which spares it most of the work on groups of rare words.
    """

    def __init__(self, bounds: Bounds) -> None:
        self.bounds, self.penalty = bounds, bounds.penalty
        self.table, self.legal, self.meter = bounds.table, bounds.legal, bounds.table.meter
        self.width: float = math.inf
        self.margin = margin_for(self.penalty, uniform=self.table.uniform)
        self.truncations = 0
        self._beam_slack = 0.0 if self.table.uniform else tuning.BEAM_SLACK * float(self.table.prior.sum())
        self._nodes: dict[tuple[Subset, int, int], Node] = {}

    def node(self, subset: Subset, left: int, legal: int) -> Node:
        """Return the one node of a position. A limit that even one guess a candidate cannot pass is no limit."""
        key = (subset, left if left < len(subset) else NO_LIMIT, legal)
        node = self._nodes.get(key)
        if node is None:
            node = self._nodes[key] = Node(*key, sum(map(self.table.weights.__getitem__, subset)))
        return node

    @property
    def bytes_used(self) -> int:
        """Roughly how many bytes the search remembers."""
        return len(self._nodes) * tuning.NODE_BYTES + self.legal.bytes_used

    @property
    def _slack(self) -> float:
        """The saving that is too slight to look for."""
        return self._beam_slack if self.width < math.inf else 0.0

    def two_step_bound(self, node: Node, guess: int, codes: Sequence[int], cutoff: float) -> float:
        """Bound a guess by the best next guess for each of its groups. It stops adding once it reaches `cutoff`."""
        return self._expand(node, guess, codes, cutoff)[0]

    def evaluate(self, node: Node, guess: int, codes: Sequence[int], cutoff: float) -> Sliced[Plan | None]:
        """Return the best plan that starts with the word `guess`, if it costs less than `cutoff`."""
        if self.meter.pause_due():
            yield
        cost, lost, worst, children = self._expand(node, guess, codes, cutoff)
        if cost < cutoff < math.inf == self.width and len(node.subset) >= tuning.SPREAD_FROM:
            cost += yield from self._raise_bounds(list(children.values()), cutoff - cost)
        plans = {}
        for code, child in self._in_order(children):
            if cost >= cutoff:
                return None
            cost -= child.lower_bound
            plan = child.plan
            if plan is None or plan.cost > child.lower_bound:
                plan = yield from self.solve(child, cutoff - cost)
            if plan is None:
                return None
            plans[code] = plan
            cost, lost, worst = cost + plan.cost, lost + plan.lost, max(worst, plan.worst + 1)
        return Plan(cost, lost, worst, guess, plans) if cost < cutoff else None

    def _in_order(self, children: dict[int, Node]) -> Iterable[tuple[int, Node]]:
        """Order a guess's groups for searching. They come heaviest first.

        A search mostly rules guesses out, and the heaviest group has the most room to exceed its bound. A large group
        of rare words would take long to search, and add almost nothing to the cost.
        """
        return children.items()

    def _expand(
        self, node: Node, guess: int, codes: Sequence[int], cutoff: float
    ) -> tuple[float, float, int, dict[int, Node]]:
        """Return a guess's two-step bound, the loss and worst case of its small groups, and the others' nodes."""
        self.meter.add(tuning.PARTITION, len(node.subset))
        groups: dict[int, list[int]] = defaultdict(list)
        for row in node.subset:
            groups[codes[row]].append(row)
        children: dict[int, Node] = {}
        if not groups.pop(self.table.words.patterns.solved, None) and len(groups) == 1:
            return math.inf, 0.0, 0, children
        cost, lost, worst, large = self._one_step_bound(node, groups)
        for _, code, share in large:
            if cost >= cutoff:
                break
            children[code] = self.child(node, guess, code, groups[code])
            cost += children[code].lower_bound - share
        return cost, lost, worst, children

    def _raise_bounds(self, children: list[Node], gap: float) -> Sliced[float]:
        """Try to raise the children's bounds by `gap` in all, and return by how much they rose.

        The work grows steeply with the rise, so each child is asked only for its share, smallest child first. A share
        too large to be a matter of guesses is one of lost games, and any child may have those.
        """
        rest, raised = sum(child.weight**2 for child in children), 0.0
        for child in reversed(children[1:]):
            before, share = child.lower_bound, (gap - raised) * child.weight**2 / rest
            if share >= self.table.weights[child.subset[0]] / 2:
                yield from self.solve(child, before + (share if share < child.weight else gap - raised))
            rest, raised = max(rest - child.weight**2, _PENALTY_ROUNDING), raised + child.lower_bound - before
            if raised >= gap:
                break
        return raised

    def solve(self, node: Node, cutoff: float) -> Sliced[Plan | None]:
        """Return the best plan for a node that this beam finds, if it costs less than `cutoff`."""
        if node.lower_bound >= cutoff:
            return None
        if node.plan is None or node.plan.cost > node.lower_bound:
            if self._beam_is_spent(node, cutoff):
                self.truncations += 1
            else:
                yield from self._improve(node, cutoff)
        return node.plan if node.plan and node.plan.cost < cutoff else None

    def _beam_is_spent(self, node: Node, cutoff: float) -> bool:
        """Say whether a beam has been here, and this one could add nothing that matters."""
        if self.width == math.inf or not node.width:
            return False
        near = node.plan is not None and node.plan.cost - node.lower_bound < self._beam_slack
        return near or (self.width <= node.width and node.failed_under >= cutoff)

    def _improve(self, node: Node, cutoff: float) -> Sliced[None]:
        if not node.width and self._splits_poorly(node):
            node.lower_bound = max(node.lower_bound, self.bounds.by_branching(node))
        truncations = self.truncations
        for tried, column in enumerate(self._moves(node, cutoff)):
            if tried >= self._width_for(node, cutoff):
                self.truncations += 1
                break
            guess, codes = self.table.guesses[column], self.table.column(column)
            plan = yield from self.evaluate(node, guess, codes, self._to_beat(node, cutoff))
            node.plan = plan or node.plan
        solved = node.plan is not None and node.plan.cost < cutoff
        node.width, node.failed_under = self.width, math.inf if solved else cutoff
        if self._slack and node.plan and node.plan.cost > node.lower_bound:
            self.truncations += 1
        if self.truncations == truncations:
            missed = float(np.ceil(cutoff)) if self.table.uniform else cutoff
            node.lower_bound = node.plan.cost if node.plan and solved else max(missed, node.lower_bound)

    def _splits_poorly(self, node: Node) -> bool:
        """Say whether even the best guess makes so few groups that three guesses may not find every candidate."""
        if node.best_column is None:
            return False
        codes = self.table.column(node.best_column)
        branches = len({codes[row] for row in node.subset}) - 1
        return len(node.subset) > 1 + branches + branches**2

    def _width_for(self, node: Node, cutoff: float) -> float:
        """Look further where the cost to beat is far above the bound: the guesses so far probably lose games."""
        far = self._to_beat(node, cutoff) - node.lower_bound > tuning.WIDEN_GAP * node.weight
        return self.width * (tuning.WIDEN_FACTOR if far else 1)

    def _to_beat(self, node: Node, cutoff: float) -> float:
        return min(cutoff, node.plan.cost - (self._slack or self.margin)) if node.plan else cutoff

    def _moves(self, node: Node, cutoff: float) -> Iterator[int]:
        """Yield the columns whose bound is under the cost to beat, which falls as plans are found."""
        if node.lower_bound >= cutoff:
            return
        if node.best_column is not None and self.legal.in_pool(node, node.best_column):
            yield node.best_column
        if node.lower_bound < self._to_beat(node, cutoff):
            for bound, column in self._by_bound(node, self._to_beat(node, cutoff)):
                if max(bound, node.lower_bound) >= self._to_beat(node, cutoff):
                    return
                if column != node.best_column:
                    yield column

    def _by_bound(self, node: Node, limit: float) -> Iterator[tuple[float, int]]:
        """Yield bounds and their columns, lowest first."""
        if limit <= self.bounds.of(node, 0.0, 0.0):
            # Only a guess that may win at once can be this cheap.
            rows = (row for row in node.subset if self.legal.in_pool(node, row))
            return ((self.bounds.of(node, 0.0, self.table.weights[row]), row) for row in rows)
        columns, bounds = self.legal.of_pool(node, *self.bounds.under(node, limit))
        if len(columns) > 4 * tuning.WIDEN_FACTOR * self.width:
            # Sorting them all would be wasted. One more than the beam takes lets it notice that it is cut short.
            needed = int(tuning.WIDEN_FACTOR * self.width) + 1
            near = bounds <= np.partition(bounds, needed)[needed]
            columns, bounds = columns[near], bounds[near]
        self.meter.add(tuning.SORT_MOVES, len(columns))
        order = bounds.argsort(kind="stable")
        moves = zip(bounds[order].tolist(), columns[order].tolist(), strict=True)
        rules_out = sieve_for(self.bounds, node, columns) if self.width == math.inf else no_sieve
        return (move for move in moves if not rules_out(move[1], self._to_beat(node, limit)))

    def _one_step_bound(
        self, node: Node, groups: dict[int, list[int]]
    ) -> tuple[float, float, int, list[tuple[float, int, float]]]:
        """Return a guess's cost, loss and worst case if each group's heaviest word came next, and the rest after it.

        That is exact for groups of one or two. The others are listed, heaviest first, with their share of the cost.
        """
        weights = self.table.weights
        first = second = rest = 0.0
        large = []
        for code, rows in groups.items():
            if len(rows) > PAIR:
                share = 2 * sum(map(weights.__getitem__, rows)) - weights[rows[0]]
                large.append((-share, code, share))
                rest += share
            else:
                first += weights[rows[0]]
                second += weights[rows[1]] if len(rows) == PAIR else 0.0
        lost = second if node.left == LAST_TWO else 0.0
        if node.left == 1:
            lost = sum(weights[row] for rows in groups.values() for row in rows)
        self.meter.add(tuning.GROUPS, len(groups))
        cost = node.weight + first + 2 * second + rest + self.penalty * lost
        return cost, lost, 1 + bool(groups) + (second > 0), sorted(large)

    def child(self, node: Node, guess: int, code: int, rows: list[int]) -> Node:
        """Return the node that a group leads to, with its lower bound at least the lowest of any guess."""
        if len(rows) <= tuning.PLAIN_UP_TO and (plain := self._plain_child(node, rows)):
            return plain
        self.meter.add(tuning.CHILD, self.legal.narrows)
        legal = self.legal.after(node.legal, guess, code) if self.legal.narrows else node.legal
        child = self.node(tuple(rows), max(node.left - 1, NO_LIMIT), legal)
        if child.best_column is None:
            self._bound(child)
        return child

    def _plain_child(self, parent: Node, rows: list[int]) -> Node | None:
        """Return a group's node, already solved, if one of its likeliest words tells all the others apart.

        No plan is better, and no rule or pool forbids that word. So the node need not know its legal guesses.
        """
        if parent.left == LAST_TWO:
            return None
        self.meter.add(tuning.HEAVY_BOUND, len(rows))
        weights = self.table.weights
        for row in rows:
            if weights[row] < weights[rows[0]]:
                break
            codes = self.table.column(row)
            if len({codes[other] for other in rows}) == len(rows):
                weight = sum(map(weights.__getitem__, rows))
                plan = Plan(2 * weight - weights[row], 0.0, 2, self.table.guesses[row], {})
                return Node(tuple(rows), NO_LIMIT, parent.legal, weight, plan.cost, row, plan)
        return None

    def _bound(self, node: Node) -> None:
        node.lower_bound, node.best_column = self.bounds.lowest(node)
