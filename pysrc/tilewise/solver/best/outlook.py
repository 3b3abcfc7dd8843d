"""The first look at a position: which guesses are worth a search, and what each is estimated to cost."""

from dataclasses import dataclass

import numpy as np

from tilewise.arrays import Floats, Indices
from tilewise.rules.game import Game
from tilewise.settings import Options
from tilewise.solver.advice import best_first, guess_pool
from tilewise.solver.best.dominance import stand_ins
from tilewise.solver.best.estimate import expected_misses, heaviest_first
from tilewise.solver.best.meter import Meter
from tilewise.solver.screening import by_promise, sampled_guesses
from tilewise.solver.slices import Sliced

_SAMPLE = 120
_SHORTLIST = 150
_LIKELY_SHORTLIST = 40
# Among more candidates than this nearly every letter splits them its own way, so few guesses are dominated.
_DOMINANCE_UP_TO = 1_000


@dataclass(frozen=True)
class Outlook:
    """A position on one board.

    `members` are its candidates, heaviest first. `probes` are the other guesses that a plan may need, most promising
    first, and `stand_in` maps every word to a member or probe that is at least as good. `pool` is what may be
    suggested now. `shortlist` is the best of that by its `estimates` of expected guesses, best first.
    """

    game: Game
    options: Options
    meter: Meter
    members: Indices
    probes: Indices
    stand_in: Indices
    pool: Indices
    shortlist: Indices
    estimates: Floats


def look(game: Game, options: Options, meter: Meter) -> Sliced[Outlook]:
    """Take the first look."""
    words, candidates_only = game.words, options.pool == "candidates"
    members = heaviest_first(words, game.fitting)
    guesses = game.fitting if candidates_only else game.legal
    stand_in = np.arange(len(words))
    if not candidates_only and len(members) <= _DOMINANCE_UP_TO:
        stand_in = stand_ins(words, guesses, members, hard=game.hard)
        meter.spent += 0.25 * len(guesses) + 10 * len(members)
        guesses = guesses[stand_in[guesses] == guesses]
        yield
    promising = yield from by_promise(words, guesses, members, _SAMPLE)
    sampled = min(len(members), _SAMPLE)
    meter.spent += 2_500 + 0.2 * len(guesses) + 0.03 * sampled * sampled_guesses(len(guesses), sampled)
    pool = guess_pool(game, candidates_only=candidates_only)
    wanted = _shortlist(pool, promising, members, options.limit, len(words))
    estimates = yield from estimate(game, wanted, meter)
    order, _ = best_first(game, wanted, estimates, 0)
    probes = promising[game.chance_of[promising] == 0]
    return Outlook(game, options, meter, members, probes, stand_in, pool, wanted[order], estimates[order])


def estimate(game: Game, guesses: Indices, meter: Meter) -> Sliced[Floats]:
    """Estimate the expected guesses, this one included, of ascending `guesses`."""
    misses = yield from expected_misses(game.words, guesses, game.fitting, meter)
    return 2 - game.chance_of[guesses] + misses


def _shortlist(pool: Indices, promising: Indices, members: Indices, limit: int, size: int) -> Indices:
    """Choose the guesses to estimate, ascending: the promising and the likely, and enough to fill the list."""
    allowed, chosen = np.zeros(size, np.bool_), np.zeros(size, np.bool_)
    allowed[pool] = True
    chosen[promising[allowed[promising]][:_SHORTLIST]] = True
    chosen[members[allowed[members]][:_LIKELY_SHORTLIST]] = True
    return np.flatnonzero(chosen) if 0 < limit <= chosen.sum() else pool
