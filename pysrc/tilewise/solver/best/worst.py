"""Search for the plan with the fewest expected guesses, among those that are sure to finish in time."""

from collections.abc import Generator
from dataclasses import dataclass, field

from tilewise.game.game import Game
from tilewise.game.settings import MAX_ROWS
from tilewise.solver import tuning
from tilewise.solver.advice import Advice
from tilewise.solver.best.mean import find_runners_up
from tilewise.solver.best.ranking import advice_from
from tilewise.solver.best.root import Root
from tilewise.solver.best.scope import open_search, scopes_for
from tilewise.solver.best.search import Search
from tilewise.solver.best.survey import Survey
from tilewise.solver.slices import Sliced
from tilewise.solver.tuning import Budget, Pass

# A loss costs more than the ceiling however light the word, so only plans that always finish are kept.
_NEVER, _CEILING = 1e100, 1e9


def seeks_shortest(game: Game) -> bool:
    """Say whether the smallest worst case comes before the fewest guesses.

    It does where the default never risks a game to save a guess: with equal priors, or with no limit on guesses.
    """
    return game.words.is_even or not game.guesses_left


@dataclass
class _BestSoFar:
    """Roots by rising depth. The first has the smallest for which a plan is known."""

    survey: Survey
    roots: list[Root] = field(default_factory=list)
    proven: bool = False

    @property
    def allowed(self) -> int:
        return self.survey.game.guesses_left or MAX_ROWS

    @property
    def least_depth(self) -> int:
        return 1 if seeks_shortest(self.survey.game) else self.allowed

    @property
    def depth(self) -> int:
        return max(min(plan.worst for plan in self.roots[0].plans.values()), self.least_depth)

    def root(self, search: Search, depth: int) -> Root:
        return Root(self.survey, search, depth, _CEILING)

    def advice(self) -> Advice:
        return advice_from(self.survey, self.roots, proven=self.proven)


def minimise_worst(survey: Survey, budget: Budget) -> Generator[Advice | None, None, Advice | None]:
    """Find the best guess whose plan always finishes in time, or None if no such plan is found."""
    best, meter = _BestSoFar(survey), survey.meter
    yield best.advice()
    yield from meter.until(budget.leader, _find_leader(best))
    if not best.roots:
        return None
    if survey.options.limit != 1:
        yield best.advice()
        yield from meter.until(meter.spent + budget.runners_up, _find_runners_up(best))
    return best.advice()


def _find_leader(best: _BestSoFar) -> Generator[Advice | None, None, None]:
    survey = best.survey
    for scope in scopes_for(survey):
        if scope.candidates < len(survey.candidates):
            continue
        search = yield from open_search(survey, scope, _NEVER)
        for beam in (tuning.QUICK_PASS, *tuning.PASSES):
            yield from _shorten(best, search, beam)
        # Prove only once a sure plan is known. Showing that there is none would take the whole budget.
        if scope.probes == len(survey.probes) and best.roots:
            yield from _prove(best, search)


def _shorten(best: _BestSoFar, search: Search, beam: Pass) -> Generator[Advice | None, None, None]:
    """Find any plan that finishes in time, and then any that are wanted with a smaller worst case."""
    guesses = best.survey.shortlist[: beam.breadth].tolist()
    while (depth := best.depth - 1 if best.roots else best.allowed) >= best.least_depth:
        root = best.root(search, depth)
        for guess in guesses:
            if not root.plans:
                yield from root.try_some([guess], beam.width, 1)
        if not root.plans:
            break
        best.roots = [root]
        yield best.advice()
    if best.roots:
        root = best.root(search, best.depth)
        root.plans.update(best.roots[0].plans)
        best.roots = [root]
        yield from root.try_some(guesses, beam.width, 1)


def _prove(best: _BestSoFar, search: Search) -> Sliced[None]:
    for depth in range(best.least_depth, best.allowed + 1):
        known = best.roots and best.roots[0].left == depth
        root = best.roots[0] if known else best.root(search, depth)
        yield from root.try_all(1)
        if root.plans:
            best.roots, best.proven = [root], True
            return


def _find_runners_up(best: _BestSoFar) -> Sliced[None]:
    first = best.roots[0]
    yield from find_runners_up(first, exact=best.proven)
    if len(first.plans) < best.survey.options.limit and first.left != best.allowed:
        best.roots.append(best.root(first.search, first.left + 1))
        yield from find_runners_up(best.roots[-1], exact=best.proven)
