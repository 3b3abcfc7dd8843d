"""One guess for several open boards.

Each board needs one right guess, and all the others are misses. A guess is scored by its chance to solve a board
now and by the misses that it leaves, discounted because a later guess for one board also informs the rest.
"""

from collections import Counter
from dataclasses import replace

import numpy as np

from tilewise.arrays import Floats, Indices
from tilewise.game.game import Game
from tilewise.game.settings import Options
from tilewise.solver import tuning
from tilewise.solver.advice import Advice, ranked
from tilewise.solver.best.boards_risk import felt_share, win_chances
from tilewise.solver.best.estimate import collisions_and_misses
from tilewise.solver.best.meter import Meter
from tilewise.solver.pools import guess_pool
from tilewise.solver.shortlist import shortlist
from tilewise.solver.slices import Sliced

_FIRST = 100
"""A head start of more guesses than any game takes."""


def advise_boards(game: Game, options: Options) -> Sliced[Advice]:
    """Rank guesses by the expected guesses to finish every board. Protecting a streak puts the chance to win first."""
    boards, meter, win_chance = game.open_boards, Meter(), None
    guesses = yield from _guesses(game, options)
    scores = yield from guesses_to_finish(game, guesses, meter)
    # A word that is certain must be played some time, and playing it first only adds information.
    certain = np.any([board.chance_of[guesses] == 1 for board in boards], axis=0)
    must_hit = game.guesses_left == len(boards)
    costs = scores - _FIRST * (certain + must_hit * game.chance_of[guesses])
    if options.objective == "worst":
        chances = yield from win_chances(game, guesses, meter)
        chances[certain] = chances.max()
        costs, win_chance = costs - tuning.WIN_FIRST * chances, float(chances.max())
    suggestions = ranked(game, guesses, scores, options.limit, costs=costs)
    return Advice(tuple(replace(each, estimate=True) for each in suggestions), win_chance=win_chance)


def guesses_to_finish(game: Game, guesses: Indices, meter: Meter) -> Sliced[Floats]:
    """Estimate the guesses to finish every board after each of the ascending `guesses`, itself included.

    The best is scored by the misses that are felt on average, and the others by what they add to that.
    """
    boards, misses = game.open_boards, np.zeros(len(guesses))
    # Boards with the same rows are scored once, as all are at the start.
    for board, copies in Counter(boards).items():
        misses += copies * (yield from collisions_and_misses(game.words, guesses, board.fitting, meter))[1]
    felt, hits = felt_share(len(boards)), np.sum([board.chance_of[guesses] for board in boards], axis=0)
    added = len(boards) ** -tuning.ADDED_SHARING if game.boards <= tuning.FEW_BOARDS else felt
    costs = 1.0 + len(boards) - hits + added * misses
    scores: Floats = costs - (added - felt) * misses[costs.argmin()]
    return scores


def _guesses(game: Game, options: Options) -> Sliced[Indices]:
    """Choose the guesses to score, ascending."""
    pool = guess_pool(game, options.pool)
    if not 0 < options.limit < tuning.BOARDS_QUOTA.promising:
        return pool
    certain = [board.fitting[0] for board in game.open_boards if len(board.fitting) == 1]
    if options.limit == 1 and certain and not game.struck:
        return np.array(sorted(set(certain)))
    return (yield from shortlist(game, pool, tuning.BOARDS_QUOTA))
