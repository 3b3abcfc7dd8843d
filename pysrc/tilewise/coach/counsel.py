"""Advice for a caller who waits for it: the command line and the library."""

import math
from collections.abc import Callable
from dataclasses import replace

from tilewise.coach.repair import require_fit
from tilewise.game.game import Game
from tilewise.game.settings import Options
from tilewise.solver.advice import Advice
from tilewise.solver.strategies import advise, settle


def advice_for(
    game: Game,
    options: Options,
    seconds: float | None = None,
    on_progress: Callable[[float], None] | None = None,
) -> Advice:
    """Work out the advice. With `seconds`, the clock limits the search in place of the work done."""
    require_fit(game)
    work = advise(game, options if seconds is None else replace(options, effort=math.inf))
    return replace(settle(work, seconds, on_progress), pool=options.pool, adversarial=game.rules.adversarial)
