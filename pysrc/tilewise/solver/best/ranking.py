"""Turn the plans that a search has found so far into advice."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from tilewise.solver import tuning
from tilewise.solver.advice import Advice, Suggestion, ranked
from tilewise.solver.best.node import LAST_TWO
from tilewise.solver.best.root import Root
from tilewise.solver.best.survey import Survey

_JUST_BEHIND = 1e-9


def advice_from(survey: Survey, roots: Sequence[Root], *, proven: bool = False) -> Advice:
    """Rank the guesses of each root in turn, and fill the list with estimates for those that have no plan."""
    listed: dict[str, Suggestion] = {}
    for root in roots:
        before = len(listed)
        for suggestion in _searched(root, listed):
            listed[suggestion.word] = replace(suggestion, rank=before + suggestion.rank)
    suggestions, first = filled(survey, tuple(listed.values())), next((r for r in roots if r.plans), None)
    if first is None:
        return Advice(suggestions, proven)
    plan, left = first.plans[first.leaders(1)[0]], survey.game.guesses_left
    win_chance = None if left is None else max(1 - plan.lost / first.weight, 0.0) * (left > 0)
    return Advice(
        suggestions,
        proven,
        win_chance,
        searched=min(len(listed), len(suggestions)),
        plan=None if len(first.tail) else plan,
    )


def _searched(root: Root, listed: dict[str, Suggestion]) -> Iterator[Suggestion]:
    game, penalty = root.game, root.search.penalty
    plans = {guess: plan for guess, plan in root.plans.items() if game.words.words[guess] not in listed}
    costs = np.array([plan.cost for plan in plans.values()])
    scores = np.array([plan.cost - penalty * plan.lost for plan in plans.values()]) / root.weight
    for suggestion in ranked(game, np.array(list(plans), np.intp), scores, 0, costs=costs):
        worst = plans[game.words.index[suggestion.word]].worst
        yield replace(suggestion, estimate=True) if len(root.tail) else replace(suggestion, worst=worst)


def filled(survey: Survey, searched: tuple[Suggestion, ...]) -> tuple[Suggestion, ...]:
    """Cut or fill a list to the limit.

    Where the list is in the order of its scores, no estimate may look better than a guess that was searched. One that
    puts safety first is not, and there each word keeps its own estimate.
    """
    game, limit = survey.game, survey.options.limit or len(survey.pool)
    if len(searched) >= limit:
        return searched[:limit]
    unlisted = np.ones(len(game.words), np.bool_)
    unlisted[[game.words.index[suggestion.word] for suggestion in searched]] = False
    wanted = unlisted[survey.shortlist]
    guesses, estimates = survey.shortlist[wanted], survey.estimates[wanted]
    least = searched[-1].score if searched and survey.options.objective == "mean" else 0.0
    scores = np.where(estimates < least - _JUST_BEHIND, least + 2 * _JUST_BEHIND, estimates)
    costs = estimates - tuning.WIN_FIRST * game.chance_of[guesses] * (game.guesses_left == 1)
    # With the limit near, guesses that take equally long may differ in their chance to win.
    tied = least + _JUST_BEHIND if game.guesses_left not in (1, LAST_TWO) else 0.0
    return searched + tuple(
        replace(
            each, rank=searched[-1].rank if each.score < tied else len(searched) + each.rank, estimate=True
        )
        for each in ranked(game, guesses, scores, limit - len(searched), costs=costs)
    )
