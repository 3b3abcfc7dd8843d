"""The best and the worst first guesses, by any strategy."""

from dataclasses import replace

from tilewise.errors import TilewiseError
from tilewise.rules.game import Game
from tilewise.settings import Options
from tilewise.solver.advice import Suggestion
from tilewise.solver.scorers import EXACT_PAIRS
from tilewise.solver.slices import Sliced
from tilewise.solver.strategies import final_advice


def openers(game: Game, options: Options, *, worst: bool = False) -> Sliced[tuple[Suggestion, ...]]:
    """Rank the first guesses. With `worst`, the worst has rank 1."""
    if not worst:
        return (yield from final_advice(game, options)).suggestions
    if len(game.words) * len(game.fitting) > EXACT_PAIRS:
        raise TilewiseError("too_large", "This list is too large to rank every opener: keep fewer words.")
    # Search would only refine the top of the list.
    every = (yield from final_advice(game, replace(options, limit=0, effort=0))).suggestions
    shown = sorted(every, key=lambda each: -each.rank)[: options.limit or None]
    ranks: dict[int, int] = {}
    return tuple(
        replace(each, rank=ranks.setdefault(each.rank, place)) for place, each in enumerate(shown, 1)
    )
