"""With everyday words, a rare one is still played when it is needed to avoid a loss."""

from collections.abc import Callable
from dataclasses import replace

from tilewise.game.game import Game
from tilewise.game.settings import Options
from tilewise.solver.advice import Advice, Advising
from tilewise.solver.pools import POOLS, guess_pool
from tilewise.solver.slices import quietly

# What a rare word must add to the chance to win. A smaller risk is mostly that of words that are never the answer.
_LEAST_GAIN = 0.005
_ANY_GAIN = 1e-9


def with_rescue(game: Game, options: Options, search: Callable[[Game, Options], Advising]) -> Advising:
    """Search within the pool and then, if that may lose, among all words."""
    advice = yield from search(game, options)
    least = _ANY_GAIN if options.objective == "worst" or game.words.is_even else _LEAST_GAIN
    chance = advice.win_chance
    if not POOLS[options.pool].yields_to_a_loss or chance is None or 1 - chance < least:
        return advice
    yield replace(advice, proven=False, progress=0.5)
    wider = yield from quietly(search(game, replace(options, pool="all", limit=1)))
    return _led_by(wider, advice, game, options) if (wider.win_chance or 0) - chance >= least else advice


def _led_by(wider: Advice, advice: Advice, game: Game, options: Options) -> Advice:
    leader = wider.suggestions[0]
    others = [each for each in advice.suggestions if each.word != leader.word]
    ranks = [each.rank for each in others]
    listed = (leader, *(replace(each, rank=ranks.index(each.rank) + 2) for each in others))
    is_rare = game.words.index[leader.word] not in guess_pool(game, options.pool)
    return replace(
        wider, suggestions=listed[: options.limit or None], rescue=is_rare, searched=advice.searched
    )
