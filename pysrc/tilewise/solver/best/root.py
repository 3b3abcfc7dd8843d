"""The first guess of a search: every guess gets the best plan that starts with it, until it is out of the running."""

import math
from dataclasses import dataclass, field

import numpy as np

from tilewise.arrays import Floats, Indices
from tilewise.solver import tuning
from tilewise.solver.advice import best_first
from tilewise.solver.best.bounds import Bounds
from tilewise.solver.best.estimate import rare_word_guesses, rare_word_risk
from tilewise.solver.best.legal import EVERY_COLUMN, LegalGuesses
from tilewise.solver.best.search import Search
from tilewise.solver.best.sieve import RulesOut, sieve_for
from tilewise.solver.best.survey import Survey
from tilewise.solver.best.table import build_table
from tilewise.solver.plan import Plan
from tilewise.solver.pools import POOLS
from tilewise.solver.slices import Sliced


@dataclass
class Root:
    """`plans` by first guess, within `left` guesses and at a cost under `ceiling`.

    The table holds the heaviest candidates. If there are more, they form the `tail`, whose cost is estimated.
    """

    survey: Survey
    search: Search
    left: int
    ceiling: float = math.inf
    plans: dict[int, Plan] = field(default_factory=dict)
    _outcomes: dict[int, Plan | float] = field(default_factory=dict)
    _outside: dict[int, tuple[list[int], float, float]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.game, self.meter, self.table = self.survey.game, self.survey.meter, self.search.table
        prior, candidates, held = self.game.words.prior, self.survey.candidates, len(self.table.weights)
        self.node = self.search.node(tuple(range(held)), self.left, EVERY_COLUMN)
        self.tail: Floats = prior[candidates[held:]] / prior[candidates[0]]
        self.weight = self.node.weight + float(self.tail.sum())
        self.is_complete = len(self.table.columns) == len(candidates) + len(self.survey.probes)
        self._column_of = np.full(len(prior), -1)
        self._column_of[self.table.columns] = np.arange(len(self.table.columns))

    def leaders(self, count: int) -> list[int]:
        """Return the guesses with the `count` best plans so far, best first."""
        guesses = np.array(list(self.plans), np.intp)
        costs = np.array([plan.cost for plan in self.plans.values()])
        return list(guesses[best_first(self.game, guesses, costs, count)[0]].tolist())

    def try_some(self, guesses: list[int], width: float, keep: int) -> Sliced[None]:
        """Look for the `keep` best of the leaders and `guesses`, trying `width` guesses in each later position."""
        self._start(width)
        for guess in dict.fromkeys(self.leaders(keep) + guesses):
            yield from self._enter(guess, self._cutoff(keep) + self.search.margin)

    def try_all(self, keep: int) -> Sliced[None]:
        """Find the `keep` best guesses exactly. This needs a complete table."""
        self._start(math.inf)
        for guess in self.leaders(keep):
            yield from self._enter(guess, math.inf)
        pool, cutoff = self.survey.pool, self._cutoff(keep) + self.search.margin
        columns, of_columns = self.search.bounds.under(self.node, cutoff)
        rules_out = sieve_for(self.search.bounds, self.node, columns)
        bound_of = np.full(len(self._column_of), math.inf)
        bound_of[self.table.columns[columns]] = of_columns
        bounds = bound_of[self.survey.dominator[pool]]
        guesses, bounds = pool[bounds < cutoff], bounds[bounds < cutoff]
        dominated = self._column_of[guesses] < 0
        if not self.game.hard and 0 < dominated.sum() * len(self.node.subset) <= tuning.OWN_BOUND_CELLS:
            bounds[dominated] = yield from self._own_bounds(guesses[dominated])
        by_ties, _ = best_first(self.game, guesses, np.zeros(len(guesses)), 0)
        self.meter.add(tuning.ROOT_BOUNDS, len(pool), len(guesses))
        yield from self._in_order_of_bounds(guesses[by_ties], bounds[by_ties], keep, rules_out)

    def _own_bounds(self, guesses: Indices) -> Sliced[Floats]:
        """Bound guesses that are not in the table. With only their dominators' bounds, thousands would seem to tie."""
        candidates = self.survey.candidates
        table = yield from build_table(self.game.words, candidates, guesses, self.meter)
        bounds = Bounds(table, LegalGuesses(table, self.game, POOLS["all"]), self.search.penalty)
        return bounds.under(self.node, math.inf)[1][len(candidates) :]

    def _in_order_of_bounds(
        self, guesses: Indices, bounds: Floats, keep: int, rules_out: RulesOut
    ) -> Sliced[None]:
        """Enter guesses that are listed in the order in which they win ties."""
        margin, (cutoff, last) = self.search.margin, self._last_place(guesses, keep)
        order = bounds.argsort(kind="stable")
        dominators = self.survey.dominator[guesses[order]].tolist()
        for place, bound, dominator in zip(order.tolist(), bounds[order].tolist(), dominators, strict=True):
            needed = cutoff + (margin if place < last else -margin)
            if bound >= needed:
                return
            self.meter.add(tuning.ROOT_GUESS)
            if self.meter.pause_due():
                yield
            if rules_out(self._column_of.item(dominator), needed):
                continue
            hopeful = yield from self._attempt(dominator, needed)
            if hopeful and (yield from self._enter(int(guesses[place]), needed)):
                cutoff, last = self._last_place(guesses, keep)

    def _last_place(self, guesses: Indices, keep: int) -> tuple[float, int]:
        """Return the cost that earns a place among the `keep` best, and the position of the guess that has it."""
        if len(self.plans) < keep:
            return self.ceiling, 0
        self.meter.add(tuning.ROOT_RANKING)
        last = self.leaders(keep)[-1]
        return self.plans[last].cost, int(np.append(guesses == last, True).argmax())

    def _cutoff(self, keep: int) -> float:
        costs = sorted(plan.cost for plan in self.plans.values())
        return costs[keep - 1] if len(costs) >= keep else self.ceiling

    def _start(self, width: float) -> None:
        self.search.width = width
        self._outcomes.clear()

    def _enter(self, guess: int, cutoff: float) -> Sliced[bool]:
        """Record a guess's plan if it costs less than `cutoff`."""
        if guess in self.plans:
            cutoff = min(cutoff, self.plans[guess].cost + self.search.margin)
        if plan := (yield from self._attempt(guess, min(cutoff, self.ceiling))):
            self.plans[guess] = plan
        return plan is not None

    def _attempt(self, guess: int, cutoff: float) -> Sliced[Plan | None]:
        """Evaluate a guess, unless this pass already has its plan, or a cutoff at least as high that it missed."""
        outcome = self._outcomes.get(guess, -math.inf)
        if not isinstance(outcome, Plan) and outcome < cutoff:
            outcome = self._outcomes[guess] = (yield from self._evaluate(guess, cutoff)) or cutoff
        return outcome if isinstance(outcome, Plan) and outcome.cost < cutoff else None

    def _evaluate(self, guess: int, cutoff: float) -> Sliced[Plan | None]:
        words, held = self.game.words, len(self.table.weights)
        if self._column_of[guess] >= 0 and len(self.tail) == 0:
            column = self.table.column(self._column_of[guess])
            return (yield from self.search.evaluate(self.node, guess, column, cutoff))
        if guess not in self._outside:
            every = words.patterns.of_guess(words.words[guess], self.survey.candidates)
            self.meter.add(tuning.ROOT_PATTERNS, len(every))
            self._outside[guess] = every[:held].tolist(), *self._tail_cost(every.astype(np.intp))
        codes, cost, lost = self._outside[guess]
        plan = yield from self.search.evaluate(self.node, guess, codes, cutoff - cost)
        return plan and plan._replace(cost=plan.cost + cost, lost=plan.lost + lost)

    def _tail_cost(self, codes: Indices) -> tuple[float, float]:
        """Estimate the cost of the tail and its weight that is lost, from the sizes of the groups that it falls in."""
        if len(self.tail) == 0:
            return 0.0, 0.0
        sizes = np.maximum(np.bincount(codes), 1).astype(np.float64)
        weights = np.bincount(codes[-len(self.tail) :], self.tail, len(sizes))
        risks = rare_word_risk(sizes, self.left - 1, hard=self.game.hard)
        lost = float((weights * risks).sum()) if self.left else 0.0
        return float((weights * (1 + rare_word_guesses(sizes))).sum()) + self.search.penalty * lost, lost
