"""How much of a position a search's table holds."""

from typing import NamedTuple

import numpy as np

from tilewise.arrays import ROUNDING
from tilewise.solver import tuning
from tilewise.solver.best.bounds import Bounds
from tilewise.solver.best.legal import LegalGuesses
from tilewise.solver.best.search import Search
from tilewise.solver.best.survey import Survey
from tilewise.solver.best.table import build_table
from tilewise.solver.pools import POOLS
from tilewise.solver.slices import Sliced


class Scope(NamedTuple):
    """So many of the heaviest candidates, and of the most promising probes."""

    candidates: int
    probes: int

    @property
    def cells(self) -> int:
        """The patterns in its table."""
        return self.candidates * (self.candidates + self.probes)


def scopes_for(survey: Survey) -> list[Scope]:
    """Choose the tables to search: a quick core if the position is large, then the largest that fits."""
    prior = survey.game.words.prior[survey.candidates]
    covered, uniform = np.cumsum(prior) / prior.sum(), prior[0] == prior[-1]
    most = min(len(prior), tuning.MAX_CANDIDATES)
    scopes = [Scope(most, min(len(survey.probes), tuning.MAX_CELLS // most - most))]
    if len(prior) > tuning.CORE_ABOVE and not survey.proof_follows:
        enough = int(np.count_nonzero(prior >= prior[np.searchsorted(covered, tuning.CORE_SHARE)]))
        needed = int(np.searchsorted(covered, tuning.LEAST_SHARE)) + 1
        core = most if uniform else min(enough, max(tuning.CORE_CANDIDATES, needed), most)
        probes = tuning.CORE_HARD_PROBES if survey.game.hard else tuning.CORE_PROBES
        # With equal priors, skip the large table if it has no room for every test word. The time is better spent on
        # small tables, one for each group that the best guesses leave.
        later = [] if uniform and scopes[0].probes < len(survey.probes) else scopes
        scopes = list(dict.fromkeys([Scope(core, min(scopes[0].probes, probes)), *later]))
    # The tail is costed as rare words, which equally likely ones are not.
    least = (1 if uniform else tuning.LEAST_SHARE) - ROUNDING
    return [scope for scope in scopes if covered[scope.candidates - 1] >= least]


def open_search(survey: Survey, scope: Scope, penalty: float) -> Sliced[Search]:
    """Build a scope's table, and set up a search on it."""
    game, candidates, probes = (
        survey.game,
        survey.candidates[: scope.candidates],
        survey.probes[: scope.probes],
    )
    table = yield from build_table(game.words, candidates, probes, survey.meter)
    return Search(Bounds(table, LegalGuesses(table, game, POOLS[survey.options.pool]), penalty))
