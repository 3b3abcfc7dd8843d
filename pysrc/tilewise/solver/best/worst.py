"""Search for the smallest worst case, and among such plans for the fewest expected guesses."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import lru_cache

import numpy as np

from tilewise.arrays import Indices
from tilewise.lists.words import WordList
from tilewise.rules.game import Game
from tilewise.settings import MAX_ROWS
from tilewise.solver.advice import Advice, Advising, ranked
from tilewise.solver.best.budget import Budget
from tilewise.solver.best.contest import Contest, open_search
from tilewise.solver.best.mean import (
    PASSES,
    WIN_FIRST,
    find_runners_up,
    minimise_mean,
    scopes_for,
)
from tilewise.solver.best.meter import Meter
from tilewise.solver.best.outlook import Outlook, estimate, look
from tilewise.solver.best.search import Search
from tilewise.solver.best.standings import standings
from tilewise.solver.groups import largest, score_guesses
from tilewise.solver.slices import Sliced, converted

# A loss costs more than the ceiling however light the word, so only plans that always finish are kept.
_NEVER, _CEILING = 1e100, 1e9
_WEIGHED_UP_TO, _SEARCHED_UP_TO = 60, 1_500
_FIRST_PASS = (1, 3)


@dataclass
class _Progress:
    """Contests by rising worst case. The first has the smallest for which a plan is known."""

    outlook: Outlook
    contests: list[Contest] = field(default_factory=list)
    proven: bool = False

    @property
    def worst(self) -> int:
        return min(plan.worst for plan in self.contests[0].found.values())

    def advice(self) -> Advice:
        return standings(self.outlook, self.contests, proven=self.proven)


def minimise_worst(outlook: Outlook, budget: Budget) -> Advising:
    """Find the guess with the smallest worst case. If no plan surely finishes in time, put the chance to win first."""
    game, meter = outlook.game, outlook.meter
    if len(outlook.members) > _SEARCHED_UP_TO:
        return (yield from _smallest_groups(outlook))
    if not game.words.is_even and len(outlook.members) > _WEIGHED_UP_TO:
        return (yield from _ignoring_priors(outlook, budget))
    progress = _Progress(outlook)
    yield progress.advice()
    yield from meter.until(budget.leader, _find_leader(progress))
    if not progress.contests:
        fallback = minimise_mean(outlook, replace(budget, leader=meter.spent + budget.leader / 2), WIN_FIRST)
        return (yield from converted(fallback, lambda advice: _unsure(advice, game)))
    if outlook.options.limit != 1:
        yield progress.advice()
        yield from meter.until(meter.spent + budget.runners_up, _find_runners_up(progress))
    return progress.advice()


def _find_leader(progress: _Progress) -> Advising:
    outlook = progress.outlook
    allowed = outlook.game.guesses_left or MAX_ROWS
    for scope in scopes_for(outlook):
        search = yield from open_search(outlook, *scope, _NEVER)
        for narrow in (_FIRST_PASS, *PASSES):
            yield from _shorten(progress, search, allowed, narrow)
    if _contest(outlook, search, 1).is_whole:
        yield from _prove(progress, search, allowed)
    return progress.advice()


def _shorten(progress: _Progress, search: Search, allowed: int, narrow: tuple[int, int]) -> Advising:
    """Find any plan that finishes in time, and then plans with a smaller worst case until that fails."""
    outlook, (width, breadth) = progress.outlook, narrow
    while (depth := progress.worst - 1 if progress.contests else allowed) > 0:
        contest = _contest(outlook, search, depth)
        for guess in outlook.shortlist[:breadth].tolist():
            if not contest.found:
                yield from contest.try_some([guess], width, 1)
        if not contest.found:
            break
        progress.contests = [contest]
        yield progress.advice()
    if progress.contests:
        contest = _contest(outlook, search, progress.worst)
        contest.found.update(progress.contests[0].found)
        progress.contests = [contest]
        yield from contest.try_some(outlook.shortlist[:breadth].tolist(), width, 1)
    return progress.advice()


def _prove(progress: _Progress, search: Search, allowed: int) -> Sliced[None]:
    for depth in range(1, allowed + 1):
        known = progress.contests and progress.contests[0].left == depth
        contest = progress.contests[0] if known else _contest(progress.outlook, search, depth)
        yield from contest.try_all(1)
        if contest.found:
            progress.contests, progress.proven = [contest], True
            return


def _find_runners_up(progress: _Progress) -> Sliced[None]:
    outlook, first = progress.outlook, progress.contests[0]
    yield from find_runners_up(first, exact=progress.proven)
    if len(first.found) < outlook.options.limit and first.left != outlook.game.guesses_left:
        progress.contests.append(_contest(outlook, first.search, first.left + 1))
        yield from find_runners_up(progress.contests[-1], exact=progress.proven)


def _contest(outlook: Outlook, search: Search, depth: int) -> Contest:
    return Contest(outlook, search, depth, _CEILING)


def _unsure(advice: Advice, game: Game) -> Advice:
    """Keep a proof only where it also shows that no plan is sure to finish."""
    return replace(advice, proven=advice.proven and game.words.is_even and advice.win_chance != 1)


def _smallest_groups(outlook: Outlook) -> Sliced[Advice]:
    """Rank by the largest group, in a position too large to search."""
    order = np.argsort(outlook.shortlist)
    game, guesses = outlook.game, outlook.shortlist[order]
    sizes = yield from score_guesses(game.words, guesses, outlook.members, None, largest)
    return Advice(ranked(game, guesses, outlook.estimates[order], outlook.options.limit, costs=sizes))


def _ignoring_priors(outlook: Outlook, budget: Budget) -> Advising:
    """Search as if all candidates were equally likely: the rare ones decide the worst case as much as any."""
    game = outlook.game
    even = yield from look(replace(game, words=_evened(game.words)), outlook.options, outlook.meter)
    reweigh = yield from reweigher(game, even.shortlist)
    return (yield from converted(minimise_worst(even, budget), reweigh))


def reweigher(game: Game, guesses: Indices) -> Sliced[Callable[[Advice], Advice]]:
    """Make a function that restates advice about `guesses`, found with equal priors, for the game's own prior."""
    guesses = np.sort(guesses)
    scores = dict(
        zip(game.words.spell(guesses), (yield from estimate(game, guesses, Meter())).tolist(), strict=True)
    )

    def reweigh(advice: Advice) -> Advice:
        suggestions = (
            replace(each, score=scores.get(each.word, each.score), chance=game.chance(each.word))
            for each in advice.suggestions
        )
        return Advice(
            tuple(suggestions), win_chance=1.0 if advice.win_chance == 1 and not game.absurdle else None
        )

    return reweigh


@lru_cache(1)
def _evened(words: WordList) -> WordList:
    return replace(words, prior=(words.prior > 0) / len(words.answers))
