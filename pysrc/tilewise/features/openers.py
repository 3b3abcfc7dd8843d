"""The best and the worst first guesses, by any strategy."""

from dataclasses import replace

from tilewise.errors import TilewiseError
from tilewise.rules.game import Game
from tilewise.solver.advice import Options, Suggestion
from tilewise.solver.openers import rank_openers
from tilewise.solver.scorers import EXACT_PAIRS
from tilewise.solver.slices import Sliced
from tilewise.solver.strategies import final_advice


def openers(game: Game, options: Options, *, worst: bool = False) -> Sliced[tuple[Suggestion, ...]]:
    """Rank the first guesses. With `worst`, the worst has rank 1."""
    if not worst:
        return (yield from final_advice(game, options)).suggestions
    every = yield from _worst_first(game, options)
    shown = [each for each in every if each.possible or options.pool == "all"][: options.limit or None]
    ranks: dict[int, int] = {}
    return tuple(
        replace(each, rank=ranks.setdefault(each.rank, place)) for place, each in enumerate(shown, 1)
    )


def _worst_first(game: Game, options: Options) -> Sliced[tuple[Suggestion, ...]]:
    if options.strategy == "best":
        return (yield from rank_openers(game, 0, worst=True)).suggestions
    if len(game.words) * len(game.fitting) > EXACT_PAIRS:
        raise TilewiseError("too_large", "This list is too large to rank every opener: keep fewer words.")
    every = (yield from final_advice(game, replace(options, limit=0))).suggestions
    return tuple(sorted(every, key=lambda each: -each.rank))
