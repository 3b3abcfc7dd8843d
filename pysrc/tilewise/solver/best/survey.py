"""The first look at a position: which guesses are worth a search, and what each is estimated to cost."""

from dataclasses import dataclass

import numpy as np

from tilewise.arrays import Floats, Indices
from tilewise.game.game import Game
from tilewise.game.settings import Options
from tilewise.solver import tuning
from tilewise.solver.advice import best_first
from tilewise.solver.best.dominance import can_compare, dominators
from tilewise.solver.best.estimate import expected_guesses
from tilewise.solver.best.meter import Meter
from tilewise.solver.pools import free_guesses, guess_pool
from tilewise.solver.shortlist import by_promise, sampled_guesses, shortlist
from tilewise.solver.slices import Sliced


@dataclass(frozen=True)
class Survey:
    """A position on one board.

    `candidates` come heaviest first. `probes` are the other guesses that a plan may need, most promising first, and
    `dominator` maps every word to a candidate or probe that is at least as good. `pool` is what may be suggested now.
    `shortlist` is the best of that by its `estimates` of expected guesses, best first.
    """

    game: Game
    options: Options
    meter: Meter
    candidates: Indices
    probes: Indices
    dominator: Indices
    pool: Indices
    shortlist: Indices
    estimates: Floats

    @property
    def proof_follows(self) -> bool:
        """Whether one guess is wanted, in a position where the work allowed is usually enough to prove it."""
        prior, options = self.game.words.prior[self.candidates], self.options
        small = len(prior) <= tuning.CORE_CANDIDATES
        return small and prior[0] == prior[-1] and options.limit == 1 and options.effort >= 1


def survey_of(game: Game, options: Options, meter: Meter) -> Sliced[Survey]:
    """Take the first look."""
    guesses, dominator = _undominated(game, options.pool, meter)
    yield
    quota = tuning.SEARCH_QUOTA
    easy = options.limit == 1 and game.words.is_even and len(game.fitting) <= tuning.CORE_ABOVE
    care = tuning.PROVEN_SAMPLE_SHARE if easy else 1
    promising = yield from by_promise(game, guesses, quota.sample, care)
    sampled = min(len(game.fitting), quota.sample)
    meter.add(tuning.SHORTLIST, len(guesses), sampled * sampled_guesses(len(guesses), sampled, care))
    pool = guess_pool(game, options.pool)
    wanted = yield from shortlist(game, pool, quota, promising)
    wanted = wanted if 0 < options.limit <= len(wanted) else pool
    estimates = yield from expected_guesses(game, wanted, meter)
    order, _ = best_first(game, wanted, estimates, 0)
    probes = promising[game.chance_of[promising] == 0]
    return Survey(
        game, options, meter, game.likeliest, probes, dominator, pool, wanted[order], estimates[order]
    )


def _undominated(game: Game, pool: str, meter: Meter) -> tuple[Indices, Indices]:
    """Return the candidates and the probes that a plan may need, ascending, and each word's dominator."""
    words = game.words
    free, dominator = free_guesses(game, pool), np.arange(len(words))
    guesses = np.flatnonzero(free)
    if can_compare(game.rules) and len(guesses) and len(game.fitting) <= tuning.DOMINANCE_UP_TO:
        dominator = dominators(words, guesses, game.likeliest, hard=game.hard)
        meter.add(tuning.DOMINANCE, len(guesses), len(game.fitting))
    needed = (game.chance_of > 0) | (free & (dominator == np.arange(len(words))))
    return np.flatnonzero(needed), dominator
