"""Turn the plans that a search has found so far into advice."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from tilewise.solver.advice import Advice, Suggestion, ranked
from tilewise.solver.best.bounds import PAIR
from tilewise.solver.best.contest import Contest
from tilewise.solver.best.outlook import Outlook

_BEHIND = 1e-9
_LAST_CHANCE = 1e6


def standings(outlook: Outlook, contests: Sequence[Contest], *, proven: bool = False) -> Advice:
    """Rank the guesses of each contest in turn, and fill the list with estimates for those that have no plan."""
    listed: dict[str, Suggestion] = {}
    for contest in contests:
        before = len(listed)
        for suggestion in _searched(contest, listed):
            listed[suggestion.word] = replace(suggestion, rank=before + suggestion.rank)
    leading = next((contest for contest in contests if contest.found), None)
    return Advice(filled(outlook, tuple(listed.values())), proven, _win_chance(leading) if leading else None)


def _searched(contest: Contest, listed: dict[str, Suggestion]) -> Iterator[Suggestion]:
    game, penalty = contest.outlook.game, contest.search.penalty
    plans = {guess: plan for guess, plan in contest.found.items() if game.words.words[guess] not in listed}
    costs = np.array([plan.cost for plan in plans.values()])
    scores = np.array([plan.cost - penalty * plan.lost for plan in plans.values()]) / contest.weight
    for suggestion in ranked(game, np.array(list(plans), np.intp), scores, 0, costs=costs):
        worst = plans[game.words.index[suggestion.word]].worst
        yield replace(suggestion, worst=None if len(contest.tail) else worst)


def filled(outlook: Outlook, searched: tuple[Suggestion, ...]) -> tuple[Suggestion, ...]:
    """Cut or fill a list to the limit. No estimate may look better than a guess that was searched."""
    game, limit = outlook.game, outlook.options.limit or len(outlook.pool)
    if len(searched) >= limit:
        return searched[:limit]
    unlisted = np.ones(len(game.words), np.bool_)
    unlisted[[game.words.index[suggestion.word] for suggestion in searched]] = False
    wanted = unlisted[outlook.shortlist]
    guesses, estimates = outlook.shortlist[wanted], outlook.estimates[wanted]
    least = searched[-1].score if searched else 0.0
    scores = np.where(estimates < least - _BEHIND, least + 2 * _BEHIND, estimates)
    costs = estimates - _LAST_CHANCE * game.chance_of[guesses] * (game.guesses_left == 1)
    # With the limit near, guesses that take equally long may differ in their chance to win.
    tied = least + _BEHIND if game.guesses_left not in (1, PAIR) else 0.0
    return searched + tuple(
        replace(each, rank=searched[-1].rank if each.score < tied else len(searched) + each.rank)
        for each in ranked(game, guesses, scores, limit - len(searched), costs=costs)
    )


def _win_chance(contest: Contest) -> float | None:
    left = contest.outlook.game.guesses_left
    if not left:
        return None if left is None else 0.0
    return max(1 - contest.found[contest.leaders(1)[0]].lost / contest.weight, 0.0)
