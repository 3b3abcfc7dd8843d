"""One guess for several open boards.

Each board needs one right guess, and all the others are misses. A guess is scored by its chance to solve a board
now and by the misses that it leaves, discounted because a later guess for one board also informs the rest.
"""

import math
from collections import Counter
from dataclasses import replace

import numpy as np

from tilewise.arrays import Floats, Indices
from tilewise.game.game import Game
from tilewise.game.settings import Options
from tilewise.solver import tuning
from tilewise.solver.advice import Advice, ranked
from tilewise.solver.best.estimate import collisions_and_misses
from tilewise.solver.best.meter import Meter
from tilewise.solver.pools import guess_pool
from tilewise.solver.shortlist import shortlist
from tilewise.solver.slices import Sliced

_HEAD_START = 100
"""A head start of more guesses than any game takes."""

_NEARLY_SURE = 0.999


def advise_boards(game: Game, options: Options) -> Sliced[Advice]:
    """Rank guesses by the expected guesses to finish every board. Protecting a streak puts the chance to win first."""
    boards, meter, win_chance = game.open_boards, Meter(), None
    guesses = yield from _guesses(game, options)
    scores = yield from guesses_to_finish(game, guesses, meter)
    # A word that is certain must be played some time, and playing it first only adds information.
    certain = np.any([board.chance_of[guesses] == 1 for board in boards], axis=0)
    must_hit = game.guesses_left == len(boards)
    costs = scores - _HEAD_START * (certain + must_hit * game.chance_of[guesses])
    if options.objective == "worst":
        chances = yield from _win_chances(game, guesses, meter)
        chances[certain] = chances.max()
        costs, win_chance = costs - tuning.WIN_FIRST * chances, float(chances.max())
    suggestions = ranked(game, guesses, scores, options.limit, costs=costs)
    return Advice(tuple(replace(each, estimate=True) for each in suggestions), win_chance=win_chance)


def guesses_to_finish(game: Game, guesses: Indices, meter: Meter) -> Sliced[Floats]:
    """Estimate the guesses to finish every board after each of the ascending `guesses`, itself included.

    The best is scored by the misses that cost a guess on average, and the others by what they add to that.
    """
    boards, misses = game.open_boards, np.zeros(len(guesses))
    # Boards with the same rows are scored once, as all are at the start.
    for board, copies in Counter(boards).items():
        misses += copies * (yield from collisions_and_misses(game.words, guesses, board.fitting, meter))[1]
    # No two boards have the same word, so a guess solves one at most, however alike their rows are.
    hits = np.minimum(np.sum([board.chance_of[guesses] for board in boards], axis=0), 1)
    costly = _costly_share(len(boards))
    added = len(boards) ** -tuning.ADDED_SHARING if game.boards <= tuning.FEW_BOARDS else costly
    costs = 1.0 + len(boards) - hits + added * misses
    scores: Floats = costs - (added - costly) * misses[costs.argmin()]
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


def _costly_share(boards: int) -> float:
    """Return the share of a board's misses that cost a guess. Guesses for the other boards settle the rest."""
    start, growth = tuning.SHARING
    return float(boards ** -(start + growth * math.log2(boards)))


def _win_chances(game: Game, guesses: Indices, meter: Meter) -> Sliced[Floats]:
    """Estimate the chance to win after each of the ascending `guesses`. The boards count as independent."""
    left, boards = game.guesses_left or 0, game.open_boards
    if left < len(set(boards)):
        return np.zeros(len(guesses))
    needed = np.zeros((len(guesses), left))
    needed[:, 0] = 1
    for board, copies in Counter(boards).items():
        collided, misses = yield from collisions_and_misses(game.words, guesses, board.fitting, meter)
        more = _guesses_needed(board.chance_of[guesses], collided, misses, _costly_share(len(boards)), left)
        for _ in range(copies):
            needed = _added(needed, more)
    # With a guess for every candidate the win is sure. Otherwise an estimate must not promise it.
    counts = [len(board.fitting) for board in boards]
    most = 1 if left > sum(counts) or max(counts) == 1 else _NEARLY_SURE
    chances: Floats = np.clip(needed.sum(axis=1).round(12), 0, most)
    return chances


def _guesses_needed(hit: Floats, collided: Floats, misses: Floats, costly: float, size: int) -> Floats:
    """Return the chances [guesses, size] that a board needs 0, 1, 2 or more further guesses.

    The candidates that collide share all the misses, as evenly as whole numbers allow. A miss is `costly` only with
    that chance, because a guess for another board may have settled it.
    """
    needed = np.zeros((len(hit), size + 1))
    needed[:, 0], needed[:, 1] = hit, 1 - hit - collided
    mean = np.maximum(misses / np.maximum(collided, 1e-12), 1)
    for count in range(1, math.ceil(mean.max()) + 1):
        share = collided * np.maximum(1 - np.abs(mean - count), 0)
        for missed in range(min(count + 1, size)):
            needed[:, 1 + missed] += (
                share * math.comb(count, missed) * costly**missed * (1 - costly) ** (count - missed)
            )
    return needed[:, :size]


def _added(first: Floats, second: Floats) -> Floats:
    """Return the chances of each sum of two independent counts, as far as the arrays reach."""
    total = np.zeros_like(first)
    for count in np.flatnonzero(second.any(axis=0)).tolist():
        total[:, count:] += first[:, : first.shape[1] - count] * second[:, count, None]
    return total
