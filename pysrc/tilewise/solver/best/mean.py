"""Search for the fewest expected guesses: quick passes first, then wider ones, then proof, while the work lasts."""

from dataclasses import dataclass

import numpy as np

from tilewise.rules.game import Game
from tilewise.solver.advice import Advice, Advising
from tilewise.solver.best.budget import Budget
from tilewise.solver.best.contest import Contest, open_search
from tilewise.solver.best.outlook import Outlook
from tilewise.solver.best.standings import standings
from tilewise.solver.slices import Sliced

LOSS_PENALTY, HARD_LOSS_PENALTY = 500.0, 100.0
"""What a lost game costs, in guesses, where the answers are not equally likely. Safety is dearer in hard mode."""
WIN_FIRST = 1e6
"""A penalty above any total of guesses, so that the chance to win comes first."""

MAX_MEMBERS = 2_400
MAX_CELLS = 8_000_000
RUNNERS_UP = 50
_SMALL = 100
_CORE_MEMBERS, _CORE_PROBES, _CORE_HARD_PROBES = 300, 2_500, 5_000
_CORE_SHARE, _LEAST_SHARE = 0.995, 0.75
# Each pass is (guesses tried in a later position, guesses tried first).
PASSES = ((2, 8), (5, 40))


def penalty_for(game: Game) -> float:
    """Return what losing a game costs."""
    if game.words.is_even:
        return WIN_FIRST
    return HARD_LOSS_PENALTY if game.hard else LOSS_PENALTY


@dataclass
class Progress:
    """The contest whose plans are shown, and whether its leader is proven best."""

    outlook: Outlook
    contest: Contest | None = None
    proven: bool = False

    def advice(self) -> Advice:
        """Return the advice as it stands."""
        return standings(self.outlook, [self.contest] if self.contest else [], proven=self.proven)


def minimise_mean(outlook: Outlook, budget: Budget, penalty: float) -> Advising:
    """Find the best guess, and then its runners-up."""
    progress, meter, limit = Progress(outlook), outlook.meter, outlook.options.limit
    yield progress.advice()
    yield from meter.until(budget.leader, _find_leader(progress, budget, penalty))
    if progress.contest and limit != 1:
        yield progress.advice()
        work = find_runners_up(progress.contest, exact=progress.proven)
        yield from meter.until(max(meter.spent + budget.runners_up, budget.quick), work)
    return progress.advice()


def _find_leader(progress: Progress, budget: Budget, penalty: float) -> Advising:
    outlook, entrants = progress.outlook, progress.outlook.shortlist.tolist()
    for members, probes in scopes_for(outlook):
        # A table that leaves no work for its search would only take the runners-up's turn.
        if progress.contest and outlook.meter.spent + 0.12 * members * (members + probes) > budget.leader:
            break
        search = yield from open_search(outlook, members, probes, penalty)
        contest = Contest(outlook, search, outlook.game.guesses_left or 0)
        progress.contest = progress.contest or contest
        for width, breadth in PASSES:
            yield from contest.try_some(entrants[:breadth], width, 1)
            if contest.found:
                progress.contest = contest
            yield progress.advice()
        entrants = list(dict.fromkeys(contest.leaders(3) + entrants))
    if progress.contest and progress.contest.is_whole:
        yield from progress.contest.try_all(1)
        progress.proven = True
    return progress.advice()


def find_runners_up(contest: Contest, *, exact: bool) -> Sliced[None]:
    """Find plans for as many guesses as the list shows."""
    keep = min(contest.outlook.options.limit or RUNNERS_UP, RUNNERS_UP)
    entrants = contest.outlook.shortlist.tolist()
    for width, breadth in PASSES:
        yield from contest.try_some(entrants[: max(breadth, keep)], width, keep)
    if exact:
        yield from contest.try_all(keep)


def scopes_for(outlook: Outlook) -> list[tuple[int, int]]:
    """Choose the (members, probes) of each table to search: a quick one if the position is large, then the largest."""
    prior, probes = outlook.game.words.prior[outlook.members], len(outlook.probes)
    covered = np.cumsum(prior) / prior.sum()
    most = min(len(prior), MAX_MEMBERS)
    scopes = [(most, min(probes, MAX_CELLS // most - most))]
    if len(prior) > _SMALL:
        needed = int(np.count_nonzero(prior >= prior[np.searchsorted(covered, _CORE_SHARE)]))
        core = min(needed, max(_CORE_MEMBERS, int(np.searchsorted(covered, _LEAST_SHARE)) + 1), most)
        core = most if prior[0] == prior[-1] else core
        quick = (core, min(scopes[0][1], _CORE_HARD_PROBES if outlook.game.hard else _CORE_PROBES))
        scopes = list(dict.fromkeys([quick, *scopes]))
    whole = prior[0] == prior[-1]
    return [
        scope for scope in scopes if covered[scope[0] - 1] >= (1 - 1e-9 if whole else _LEAST_SHARE - 1e-9)
    ]
