"""The first guess of a search: every entrant gets the best plan that starts with it, until it is out of the running."""

import math
from dataclasses import dataclass, field

import numpy as np

from tilewise.arrays import Floats, Indices
from tilewise.solver.advice import best_first
from tilewise.solver.best.bounds import Bounds, Plan
from tilewise.solver.best.estimate import light_word_guesses, light_word_risk
from tilewise.solver.best.outlook import Outlook
from tilewise.solver.best.pools import EVERY_COLUMN, Pools
from tilewise.solver.best.search import Search
from tilewise.solver.best.table import build_table
from tilewise.solver.slices import Sliced

_OWN_BOUND_PAIRS = 200_000


@dataclass
class Contest:
    """Plans by first guess, within `left` guesses and at a cost under `ceiling`.

    The table holds the heaviest candidates. If there are more, they form the tail, whose cost is estimated.
    """

    outlook: Outlook
    search: Search
    left: int
    ceiling: float = math.inf
    found: dict[int, Plan] = field(default_factory=dict)
    _outcomes: dict[int, Plan | float] = field(default_factory=dict)

    def __post_init__(self) -> None:
        table, prior = self.search.table, self.outlook.game.words.prior
        members, held = self.outlook.members, len(table.weights)
        self.root = self.search.node(tuple(range(held)), self.left, EVERY_COLUMN)
        self.tail: Floats = prior[members[held:]] / prior[members[0]]
        self.weight = self.root.weight + float(self.tail.sum())
        self.is_whole = len(table.columns) == len(members) + len(self.outlook.probes) and held == len(members)
        self._column_of = np.full(len(prior), -1)
        self._column_of[table.columns] = np.arange(len(table.columns))

    def leaders(self, count: int) -> list[int]:
        """Return the guesses with the `count` best plans so far, best first."""
        guesses, costs = (
            np.array(list(self.found), np.intp),
            np.array([plan.cost for plan in self.found.values()]),
        )
        return list(guesses[best_first(self.outlook.game, guesses, costs, count)[0]].tolist())

    def try_some(self, entrants: list[int], width: int, keep: int) -> Sliced[None]:
        """Look for the `keep` best of the leaders and `entrants`, trying `width` guesses in each later position."""
        self._start(width)
        for guess in dict.fromkeys(self.leaders(keep) + entrants):
            yield from self._enter(guess, self._cutoff(keep) + self.search.margin)

    def try_all(self, keep: int) -> Sliced[None]:
        """Find the `keep` best guesses exactly. This needs a whole table."""
        self._start(math.inf)
        for guess in self.leaders(keep):
            yield from self._enter(guess, math.inf)
        outlook, margin = self.outlook, self.search.margin
        bounds = self.search.bounds.under(self.root, math.inf)[1][
            self._column_of[outlook.stand_in[outlook.pool]]
        ]
        hopeful = bounds < self._cutoff(keep) + margin
        entrants, bounds = outlook.pool[hopeful], bounds[hopeful]
        dominated = self._column_of[entrants] < 0
        if not outlook.game.hard and 0 < dominated.sum() * len(outlook.members) <= _OWN_BOUND_PAIRS:
            bounds[dominated] = yield from self._own_bounds(entrants[dominated])
        by_ties, _ = best_first(outlook.game, entrants, np.zeros(len(entrants)), 0)
        entrants, bounds = entrants[by_ties], bounds[by_ties]
        outlook.meter.spent += 200 + 0.04 * len(outlook.pool) + 0.4 * len(entrants)
        yield from self._in_order_of_bounds(entrants, bounds, keep)

    def _own_bounds(self, guesses: Indices) -> Sliced[Floats]:
        """Bound guesses that are not in the table. Their stand-ins' bounds let thousands look like a tie."""
        outlook = self.outlook
        table = yield from build_table(outlook.game.words, outlook.members, guesses, outlook.meter)
        pools = Pools(table, hard=False, candidates_only=False)
        _, bounds = Bounds(table, pools, self.search.penalty, outlook.meter).under(self.root, math.inf)
        return bounds[len(outlook.members) :]

    def _in_order_of_bounds(self, entrants: Indices, bounds: Floats, keep: int) -> Sliced[None]:
        """Enter guesses that are listed in the order in which they win ties."""
        margin, (cutoff, last) = self.search.margin, self._last_place(entrants, keep)
        order = bounds.argsort(kind="stable")
        stand_ins = self.outlook.stand_in[entrants[order]]
        for place, bound, stand_in in zip(
            order.tolist(), bounds[order].tolist(), stand_ins.tolist(), strict=True
        ):
            needed = cutoff + (margin if place < last else -margin)
            if bound >= needed:
                return
            if self.outlook.meter.charge(1.5):
                yield
            if (yield from self._attempt(stand_in, needed)) and (
                yield from self._enter(int(entrants[place]), needed)
            ):
                cutoff, last = self._last_place(entrants, keep)

    def _last_place(self, entrants: Indices, keep: int) -> tuple[float, int]:
        """Return the cost that earns a place among the `keep` best, and the position of the entrant that has it."""
        if len(self.found) < keep:
            return self.ceiling, 0
        self.outlook.meter.spent += 100
        last = self.leaders(keep)[-1]
        return self.found[last].cost, int((entrants == last).argmax())

    def _cutoff(self, keep: int) -> float:
        costs = sorted(plan.cost for plan in self.found.values())
        return costs[keep - 1] if len(costs) >= keep else self.ceiling

    def _start(self, width: float) -> None:
        self.search.width = width
        self._outcomes.clear()

    def _enter(self, guess: int, cutoff: float) -> Sliced[bool]:
        """Record a guess's plan if it costs less than `cutoff`."""
        if guess in self.found:
            cutoff = min(cutoff, self.found[guess].cost + self.search.margin)
        if plan := (yield from self._attempt(guess, min(cutoff, self.ceiling))):
            self.found[guess] = plan
        return plan is not None

    def _attempt(self, guess: int, cutoff: float) -> Sliced[Plan | None]:
        outcome = self._outcomes.get(guess, -math.inf)
        if not isinstance(outcome, Plan) and outcome < cutoff:
            outcome = self._outcomes[guess] = (yield from self._evaluate(guess, cutoff)) or cutoff
        return outcome if isinstance(outcome, Plan) and outcome.cost < cutoff else None

    def _evaluate(self, guess: int, cutoff: float) -> Sliced[Plan | None]:
        words, table = self.outlook.game.words, self.search.table
        if self._column_of[guess] >= 0 and len(self.tail) == 0:
            codes = table.codes[:, self._column_of[guess]].tolist()
            return (yield from self.search.evaluate(self.root, guess, codes, cutoff))
        codes = words.patterns.of_guess(words.words[guess], self.outlook.members)
        self.outlook.meter.spent += 50 + 0.08 * len(codes)
        held, (cost, lost) = len(table.weights), self._tail_cost(codes.astype(np.intp))
        plan = yield from self.search.evaluate(self.root, guess, codes[:held].tolist(), cutoff - cost)
        return plan and Plan(plan.cost + cost, plan.lost + lost, plan.worst)

    def _tail_cost(self, codes: Indices) -> tuple[float, float]:
        """Estimate the cost of the tail and its weight that is lost, from the sizes of the groups that it falls in."""
        if len(self.tail) == 0:
            return 0.0, 0.0
        sizes = np.maximum(np.bincount(codes), 1).astype(np.float64)
        weights = np.bincount(codes[-len(self.tail) :], self.tail, len(sizes))
        risks = light_word_risk(sizes, self.left - 1, hard=self.outlook.game.hard)
        lost = float((weights * risks).sum()) if self.left else 0.0
        return float((weights * (1 + light_word_guesses(sizes))).sum()) + self.search.penalty * lost, lost


def open_search(outlook: Outlook, members: int, probes: int, penalty: float) -> Sliced[Search]:
    """Set up a search over the heaviest `members` and the most promising `probes`."""
    game = outlook.game
    table = yield from build_table(
        game.words, outlook.members[:members], outlook.probes[:probes], outlook.meter
    )
    pools = Pools(table, hard=game.hard, candidates_only=outlook.options.pool == "candidates")
    return Search(Bounds(table, pools, penalty, outlook.meter))
