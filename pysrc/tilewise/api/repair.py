"""Repair of rows that no word fits."""

from tilewise.api import arguments
from tilewise.api.question import question
from tilewise.coach.repair import diagnose
from tilewise.coach.repair.report import Diagnosis, Repair
from tilewise.coach.repair.slips import Tile
from tilewise.game.game import Game
from tilewise.solver.slices import Sliced

__all__ = ["Diagnosis", "Repair", "Tile", "repair"]


@question
def repair(game: Game, *, answer: arguments.Words = ()) -> Sliced[Diagnosis | None]:
    """Explain rows that no word fits, or only very rare ones, with the likeliest repairs. A sound game gives None.

    An `answer` for each board settles which tiles are right.
    """
    return diagnose(arguments.game_of(game), arguments.words_of("answer", answer))
