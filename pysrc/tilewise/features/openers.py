"""The best and the worst first guesses, by any strategy."""

from dataclasses import replace

from tilewise.errors import TilewiseError
from tilewise.rules.game import Game
from tilewise.solver.advice import Options, Suggestion
from tilewise.solver.scorers import EXACT_PAIRS
from tilewise.solver.slices import Sliced
from tilewise.solver.strategies import final_advice


def openers(game: Game, options: Options, *, worst: bool = False) -> Sliced[tuple[Suggestion, ...]]:
    """Rank the first guesses. The `worst` come worst first, and keep their rank among all."""
    if not worst:
        return (yield from final_advice(game, options)).suggestions
    if len(game.words) * len(game.fitting) > EXACT_PAIRS:
        raise TilewiseError("too_large", "This list is too large to rank every opener: keep fewer words.")
    every = (yield from final_advice(game, replace(options, limit=0))).suggestions
    return tuple(sorted(every, key=lambda each: -each.rank)[: options.limit or None])
