"""Search for the fewest expected guesses: narrow beams first, then wider ones, then proof, while the work lasts."""

from dataclasses import dataclass, replace

from tilewise.feedback.patterns import decode
from tilewise.solver import tuning
from tilewise.solver.advice import Advice, Advising
from tilewise.solver.best.node import NO_LIMIT
from tilewise.solver.best.ranking import advice_from
from tilewise.solver.best.root import Root
from tilewise.solver.best.scope import open_search, scopes_for
from tilewise.solver.best.survey import Survey, survey_of
from tilewise.solver.slices import Sliced, quietly
from tilewise.solver.tuning import Budget


@dataclass
class _BestSoFar:
    """The root whose plans are shown, and whether its leader is proven best."""

    survey: Survey
    root: Root | None = None
    proven: bool = False

    def advice(self) -> Advice:
        return advice_from(self.survey, [self.root] if self.root else [], proven=self.proven)


def minimise_mean(survey: Survey, budget: Budget, penalty: float) -> Advising:
    """Find the best guess, and then its runners-up."""
    best, meter = _BestSoFar(survey), survey.meter
    yield best.advice()
    yield from meter.until(budget.leader, _find_leader(best, budget, penalty))
    if best.root and survey.options.limit != 1:
        yield best.advice()
        work = find_runners_up(best.root, exact=best.proven)
        yield from meter.until(max(meter.spent + budget.runners_up, budget.quick), work)
    return best.advice()


def _find_leader(best: _BestSoFar, budget: Budget, penalty: float) -> Advising:
    survey, guesses, passes_took = best.survey, best.survey.shortlist.tolist(), 0.0
    meter = survey.meter
    for scope in scopes_for(survey):
        # Skip a table on which the budget would run out before the passes end. The runners-up need that work.
        if best.root and meter.spent + tuning.TABLE_WORK_PER_CELL * scope.cells + passes_took > budget.leader:
            break
        search = yield from open_search(survey, scope, penalty)
        before = meter.spent
        root = Root(survey, search, survey.game.guesses_left or NO_LIMIT)
        best.root = best.root or root
        # A proof comes next, and it needs only one good plan as its cutoff.
        for width, breadth in tuning.PASSES[: 1 if survey.proof_follows and root.is_complete else None]:
            yield from root.try_some(guesses[:breadth], width, 1)
            if root.plans:
                best.root = root
            yield best.advice()
        passes_took = meter.spent - before
        guesses = list(dict.fromkeys(root.leaders(tuning.CARRIED_LEADERS) + guesses))
    if best.root and best.root.is_complete:
        yield from best.root.try_all(1)
        best.proven = True
    elif best.root and best.root.table.uniform and len(best.root.tail) == 0:
        width, breadth = tuning.PASSES[-1]
        yield from best.root.try_some(guesses[:breadth], width, tuning.REFINED_LEADERS)
        for guess in best.root.leaders(tuning.REFINED_LEADERS):
            yield from _refine(best.root, guess, budget)
            yield best.advice()
    return best.advice()


def _refine(root: Root, guess: int, budget: Budget) -> Sliced[None]:
    """Search each group of a guess as a position of its own, which has room for the probes that the table lacks."""
    game, word = replace(root.game, struck=frozenset()), root.game.words.words[guess]
    options, allowed = replace(root.survey.options, limit=1), budget.leader / tuning.REFINED_LEADERS
    for code, child in root.plans[guess].children.items():
        after = game.add(word, decode(code, len(word)))
        # Only a candidate that tells all the others apart beats two guesses a word, and the table has them all.
        if child.cost > 2 * len(after.fitting):
            share = allowed * len(after.fitting) / len(game.fitting)
            survey = yield from survey_of(after, options, root.meter)
            found = yield from quietly(
                minimise_mean(survey, Budget(root.meter.spent + share, 0), root.search.penalty)
            )
            if found.plan and found.plan.cost < child.cost:
                root.plans[guess] = root.plans[guess].with_child(code, found.plan)


def find_runners_up(root: Root, *, exact: bool) -> Sliced[None]:
    """Find plans for as many guesses as the list shows."""
    keep = min(root.survey.options.limit or tuning.RUNNERS_UP, tuning.RUNNERS_UP)
    guesses = root.survey.shortlist.tolist()
    for width, breadth in tuning.PASSES:
        yield from root.try_some(guesses[: max(breadth, keep)], width, keep)
    if exact:
        yield from root.try_all(keep)
