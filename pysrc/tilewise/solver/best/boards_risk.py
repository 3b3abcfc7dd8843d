"""The chance to finish several boards within the guesses left: an estimate, from the misses that each should cost."""

import math
from collections import Counter

import numpy as np

from tilewise.arrays import Floats, Indices
from tilewise.game.game import Game
from tilewise.solver import tuning
from tilewise.solver.best.estimate import collisions_and_misses
from tilewise.solver.best.meter import Meter
from tilewise.solver.slices import Sliced

_NEARLY_SURE = 0.999


def felt_share(boards: int) -> float:
    """Return the share of a board's misses that cost a guess. Guesses for the other boards settle the rest."""
    start, growth = tuning.SHARING
    return float(boards ** -(start + growth * math.log2(boards)))


def win_chances(game: Game, guesses: Indices, meter: Meter) -> Sliced[Floats]:
    """Estimate the chance to win after each of the ascending `guesses`. The boards count as independent."""
    left, boards = game.guesses_left or 0, game.open_boards
    if left < len(set(boards)):
        return np.zeros(len(guesses))
    needed = np.zeros((len(guesses), left))
    needed[:, 0] = 1
    for board, copies in Counter(boards).items():
        collided, misses = yield from collisions_and_misses(game.words, guesses, board.fitting, meter)
        more = _guesses_needed(board.chance_of[guesses], collided, misses, felt_share(len(boards)), left)
        for _ in range(copies):
            needed = _added(needed, more)
    # With a guess for every candidate the win is sure. Otherwise an estimate must not promise it.
    counts = [len(board.fitting) for board in boards]
    most = 1 if left > sum(counts) or max(counts) == 1 else _NEARLY_SURE
    chances: Floats = np.clip(needed.sum(axis=1).round(12), 0, most)
    return chances


def _guesses_needed(hit: Floats, collided: Floats, misses: Floats, felt: float, size: int) -> Floats:
    """Return the chances [guesses, size] that a board needs 0, 1, 2 or more further guesses.

    The candidates that collide share all the misses, as evenly as whole numbers allow. A miss is `felt` only with
    that chance, because a guess for another board may have settled it.
    """
    needed = np.zeros((len(hit), size + 1))
    needed[:, 0], needed[:, 1] = hit, 1 - hit - collided
    mean = np.maximum(misses / np.maximum(collided, 1e-12), 1)
    for count in range(1, math.ceil(mean.max()) + 1):
        share = collided * np.maximum(1 - np.abs(mean - count), 0)
        for missed in range(min(count + 1, size)):
            needed[:, 1 + missed] += (
                share * math.comb(count, missed) * felt**missed * (1 - felt) ** (count - missed)
            )
    return needed[:, :size]


def _added(first: Floats, second: Floats) -> Floats:
    """Return the chances of each sum of two independent counts, as far as the arrays reach."""
    total = np.zeros_like(first)
    for count in np.flatnonzero(second.any(axis=0)).tolist():
        total[:, count:] += first[:, : first.shape[1] - count] * second[:, count, None]
    return total
