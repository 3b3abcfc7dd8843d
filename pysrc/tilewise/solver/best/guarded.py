"""Search a large position for the fewest expected guesses, among the plans that lose the fewest words."""

import math
from collections.abc import Generator, Sequence
from dataclasses import replace

from tilewise.game.settings import MAX_ROWS
from tilewise.solver import tuning
from tilewise.solver.advice import Advice
from tilewise.solver.best.bounds import Bounds
from tilewise.solver.best.node import NO_LIMIT, Node
from tilewise.solver.best.ranking import advice_from
from tilewise.solver.best.root import Root
from tilewise.solver.best.safest import NO_LOSS, SafeRoot, open_safe_root
from tilewise.solver.best.search import Search
from tilewise.solver.best.survey import Survey
from tilewise.solver.best.worst import seeks_shortest
from tilewise.solver.plan import Plan
from tilewise.solver.slices import Sliced
from tilewise.solver.tuning import Budget


def advise_guarded(survey: Survey, budget: Budget) -> Generator[Advice | None, None, Advice | None]:
    """Find how few words need be lost, and then the guesses that are quickest without losing more."""
    meter, left = survey.meter, survey.game.guesses_left or MAX_ROWS
    yield advice_from(survey, [])
    safe = yield from open_safe_root(survey)
    yield from meter.until(budget.leader, safe.lose_fewest(left, tuning.SAFE_PASSES))
    if safe.best is None:
        return None
    if seeks_shortest(survey.game) and not safe.best.lost:
        yield from meter.until(meter.spent + budget.runners_up, safe.shorten())
        left = safe.best.worst
    safe.node(left).plan = safe.best
    root = Root(survey, GuardedSearch(safe), left)
    yield from root.try_some([safe.best.guess], 0, 1)
    yield from meter.until(meter.spent + budget.quick, _quicken(root, safe, 1))
    if survey.options.limit != 1:
        yield advice_from(survey, [root])
        keep = min(survey.options.limit or tuning.RUNNERS_UP, tuning.RUNNERS_UP)
        yield from meter.until(meter.spent + budget.runners_up, _quicken(root, safe, keep))
    return advice_from(survey, [root])


def _quicken(root: Root, safe: SafeRoot, keep: int) -> Sliced[None]:
    """Try the guesses that suit the likely words, and then those that suit all words, which are more often safe."""
    for width, breadth in tuning.GUARDED_PASSES:
        safe.search.width = tuning.GUARD_WIDTH * width
        for survey in (safe.survey, safe.evened):
            yield from root.try_some(survey.shortlist[:breadth].tolist(), width, keep)


class GuardedSearch(Search):
    """The usual search under the true prior, with a guard that counts all words alike.

    A guess is allowed only if the guard has a plan for it that loses no more words than its best in that position.
    A beam that follows the prior would miss such plans, because the words at risk weigh almost nothing.
    """

    def __init__(self, safe: SafeRoot) -> None:
        self._guard, prior = safe.search, safe.survey.game.words.prior[safe.survey.candidates]
        table = replace(self._guard.table, prior=prior / prior[0])
        super().__init__(Bounds(table, self._guard.legal, tuning.WIN_FIRST))
        self._least_weight = tuning.GUARDED_LEAST_SHARE * sum(table.weights)

    def evaluate(self, node: Node, guess: int, codes: Sequence[int], cutoff: float) -> Sliced[Plan | None]:
        """Return the best plan that starts with `guess`, if the guard allows it and it costs less than `cutoff`."""
        if node.left != NO_LIMIT:
            if self.two_step_bound(node, guess, codes, cutoff) >= cutoff:
                return None
            safest = yield from self._safest(node)
            if safest is None or guess != safest.guess:
                most = safest.cost + NO_LOSS if safest else math.inf
                if not (yield from self._guard.evaluate(self._twin(node), guess, codes, most)):
                    return None
        return (yield from super().evaluate(node, guess, codes, cutoff))

    def _improve(self, node: Node, cutoff: float) -> Sliced[None]:
        """Try the beam's guesses, and then the guard's own, in case it refused them all."""
        if self.width and node.weight >= self._least_weight:
            yield from super()._improve(node, cutoff)
        else:
            self.truncations += 1
            if node.plan:
                return
        if node.lower_bound < self._to_beat(node, cutoff) and (safest := (yield from self._safest(node))):
            codes = self.table.column(self.table.guesses.index(safest.guess))
            plan = yield from self.evaluate(node, safest.guess, codes, self._to_beat(node, cutoff))
            node.plan = plan or node.plan

    def _bound(self, node: Node) -> None:
        """Give a node that is too light to search the simplest bound: its heaviest word splits all the others."""
        if node.weight >= self._least_weight:
            super()._bound(node)
        else:
            node.best_column = node.subset[0]
            node.lower_bound = self.bounds.of(node, 0.0, self.table.weights[node.best_column])

    def _safest(self, node: Node) -> Sliced[Plan | None]:
        twin = self._twin(node)
        return twin.plan or (yield from self._guard.solve(twin, math.inf))

    def _twin(self, node: Node) -> Node:
        return self._guard.node(node.subset, node.left, node.legal)
