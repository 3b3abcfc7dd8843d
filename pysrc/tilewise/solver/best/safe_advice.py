"""Advice from the search for the fewest lost words."""

from collections.abc import Generator
from dataclasses import replace

import numpy as np

from tilewise.game.settings import MAX_ROWS
from tilewise.solver import tuning
from tilewise.solver.advice import Advice, ranked
from tilewise.solver.best.ranking import filled
from tilewise.solver.best.safest import SafeRoot, guesses_taken, lost_words, open_safe_root
from tilewise.solver.best.survey import Survey
from tilewise.solver.plan import Plan
from tilewise.solver.slices import Sliced
from tilewise.solver.tuning import Budget


def advise_safest(survey: Survey, budget: Budget) -> Generator[Advice | None, None, Advice | None]:
    """Lose the fewest words, then have the smallest worst case. The plans are scored under the true prior."""
    game, meter, left = survey.game, survey.meter, survey.game.guesses_left or MAX_ROWS
    yield Advice(filled(survey, ()))
    root = yield from open_safe_root(survey)
    yield from meter.until(budget.leader, root.lose_fewest(left, tuning.SAFE_PASSES))
    if root.best is None:
        return None
    plans = {root.best.guess: root.best}
    if not root.best.lost:
        yield _advice(survey, plans, [])
        yield from meter.until(meter.spent + budget.runners_up, _find_sure_plans(root, plans))
    return _advice(survey, plans, lost_words(game.words, survey.candidates, root.best, left))


def _find_sure_plans(root: SafeRoot, plans: dict[int, Plan]) -> Sliced[None]:
    """Look among the guesses that are best for the likely words: for a smaller worst case, then for runners-up."""
    (width, breadth), survey = tuning.SAFE_QUICK_PASS, root.survey
    worst, wanted = min(plan.worst for plan in plans.values()), survey.options.limit or tuning.RUNNERS_UP
    for guess in survey.shortlist[:breadth].tolist():
        while worst > 1 and (plan := (yield from root.plan_for(guess, worst - 1, width))):
            plans[guess], worst = plan, plan.worst
    for guess in survey.shortlist[: breadth + wanted].tolist():
        if len(plans) < wanted and guess not in plans:
            plan = yield from root.plan_for(guess, survey.game.guesses_left or MAX_ROWS, width)
            plans |= {guess: plan} if plan else {}


def _advice(survey: Survey, plans: dict[int, Plan], lost: list[int]) -> Advice:
    """Rank guesses by their worst cases, and then by their scores. The first one loses the words `lost`."""
    game, guesses = survey.game, np.array(sorted(plans))
    taken = [guesses_taken(game.words, survey.candidates, plans[guess]) for guess in guesses.tolist()]
    scores = np.array(taken) @ game.chance_of[survey.candidates]
    costs = scores + MAX_ROWS * np.array([plans[guess].worst for guess in guesses.tolist()])
    searched = tuple(
        replace(each, worst=plans[game.words.index[each.word]].worst)
        for each in ranked(game, guesses, scores, survey.options.limit, costs=costs)
    )
    win_chance = (
        None
        if game.guesses_left is None
        else (1 - float(game.chance_of[lost].sum())) * (game.guesses_left > 0)
    )
    plan = plans[game.words.index[searched[0].word]]
    return Advice(filled(survey, searched), win_chance=win_chance, searched=len(searched), plan=plan)
