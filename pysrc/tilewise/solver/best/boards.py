"""One guess for several open boards.

Each board needs one right guess, and all the others are misses. A guess is scored by its chance to solve a board
now and by the misses that it leaves, discounted because a later guess for one board also informs the rest.
"""

import numpy as np

from tilewise.arrays import Indices
from tilewise.rules.game import Game
from tilewise.settings import Options
from tilewise.solver.advice import Advice, guess_pool, ranked
from tilewise.solver.best.estimate import expected_misses
from tilewise.solver.best.meter import Meter
from tilewise.solver.groups import entropy, score_guesses
from tilewise.solver.screening import sample
from tilewise.solver.slices import Sliced

# The means of seeded games on 2, 4 and 8 boards hardly move between 0 and 0.7.
SHARING = 0.45
_SAMPLE = 100
_SHORTLIST = 400
_LIKELY_SHORTLIST = 100
_FIRST = 100


def advise_boards(game: Game, options: Options) -> Sliced[Advice]:
    """Rank guesses by the expected guesses to finish every board."""
    boards, meter = game.open_boards, Meter()
    guesses = yield from _shortlist(game, options)
    hits = np.sum([board.chance_of[guesses] for board in boards], axis=0)
    scores = 1.0 + len(boards) - hits
    for board, copies in _distinct(boards):
        misses = yield from expected_misses(game.words, guesses, board.fitting, meter)
        scores += copies * misses * len(boards) ** -SHARING
    # A word that is certain must be played some time, and playing it first only adds information.
    certain = np.any([board.chance_of[guesses] == 1 for board in boards], axis=0)
    must_hit = game.guesses_left == len(boards)
    costs = scores - _FIRST * (certain + must_hit * game.chance_of[guesses])
    return Advice(ranked(game, guesses, scores, options.limit, costs=costs))


def _distinct(boards: tuple[Game, ...]) -> list[tuple[Game, int]]:
    """Count boards with the same rows once, as all are at the start."""
    return [(board, boards.count(board)) for board in dict.fromkeys(boards)]


def _shortlist(game: Game, options: Options) -> Sliced[Indices]:
    """Choose the guesses to score, ascending: those with the most bits over all boards, and the likely answers."""
    pool = guess_pool(game, candidates_only=options.pool == "candidates")
    if not 0 < options.limit < _SHORTLIST < len(pool):
        return pool
    certain = [board.fitting[0] for board in game.open_boards if len(board.fitting) == 1]
    if options.limit == 1 and certain and not game.struck:
        return np.array(sorted(set(certain)))
    bits = np.zeros(len(pool))
    for board, copies in _distinct(game.open_boards):
        chosen, shares = sample(board.fitting, board.chance_of[board.fitting], _SAMPLE * copies)
        bits += copies * (yield from score_guesses(game.words, pool, chosen, shares, entropy))
    kept = np.zeros(len(pool), np.bool_)
    kept[np.argsort(-np.round(bits, 9), kind="stable")[:_SHORTLIST]] = True
    kept[np.argsort(-game.chance_of[pool], kind="stable")[:_LIKELY_SHORTLIST]] = True
    return pool[kept]
