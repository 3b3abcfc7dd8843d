"""The best and the worst first guesses, by any strategy."""

from dataclasses import replace

from tilewise.errors import TilewiseError
from tilewise.game.game import Game
from tilewise.game.settings import Options
from tilewise.messages import say
from tilewise.solver import tuning
from tilewise.solver.advice import Advice, Advising, renumbered
from tilewise.solver.openers import rank_openers
from tilewise.solver.strategies import advise, final_advice


def best_openers(game: Game, options: Options) -> Advising:
    """Rank the best first guesses."""
    searches = options.strategy == "best" and game.rules.feedback.certain
    return (rank_openers if searches else advise)(game, options)


def worst_openers(game: Game, options: Options) -> Advising:
    """Rank the worst first guesses. The very worst has rank 1."""
    if len(game.words) * len(game.fitting) > tuning.EXACT_PAIRS:
        message = say("This list is too large to rank every opener: keep fewer {term.words}.")
        raise TilewiseError("too_large", message)
    # Search would only refine the top of the list.
    every = (yield from final_advice(game, replace(options, limit=0, effort=0))).suggestions
    return Advice(renumbered(sorted(every, key=lambda each: -each.rank)[: options.limit or None]))
