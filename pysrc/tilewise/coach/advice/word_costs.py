"""What a player's taste in words costs: keeping to everyday ones, or to an opener of their own."""

from dataclasses import dataclass, replace

from tilewise.game.game import Game
from tilewise.game.settings import Options
from tilewise.solver.best.forecast import forecast
from tilewise.solver.pools import guess_pool
from tilewise.solver.slices import Sliced
from tilewise.solver.strategies import final_advice

LEAST_MARGIN = 0.02


@dataclass(frozen=True)
class BetterWord:
    """Another word, and the guesses that it saves on average."""

    word: str
    margin: float


def better_obscure_word(game: Game, options: Options, score: float) -> Sliced[BetterWord | None]:
    """Return the best of all words, if it is no everyday one and clearly beats the leader's `score`."""
    if (options.pool, options.strategy, options.objective) != ("everyday", "best", "mean"):
        return None
    if not _has_an_average(game):
        return None
    first = (yield from final_advice(game, replace(options, pool="all", limit=1))).suggestions[0]
    is_obscure = game.words.index[first.word] not in guess_pool(game, options.pool)
    return (
        BetterWord(first.word, score - first.score)
        if is_obscure and score - first.score >= LEAST_MARGIN
        else None
    )


def best_opener_against(game: Game, options: Options, opener: str) -> Sliced[BetterWord | None]:
    """Return the best opener, with what it saves against the player's own. Both are searched alike."""
    if not _has_an_average(game):
        return None
    best = (yield from final_advice(game, Options(pool=options.pool, limit=1))).suggestions[0].word
    if best == opener:
        return BetterWord(best, 0.0)
    own = yield from forecast(game, opener, pool=options.pool)
    other = yield from forecast(game, best, pool=options.pool)
    return BetterWord(best, max(own.guesses - other.guesses, 0.0))


def _has_an_average(game: Game) -> bool:
    return len(game.open_boards) == game.boards == 1 and not game.rules.adversarial
