"""Pools: which of the legal guesses a strategy may play, now and at every depth of a plan."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from tilewise.arrays import Flags, Indices
from tilewise.game.game import Game
from tilewise.words.word_list import WordList


@dataclass(frozen=True)
class Pool:
    """`free` flags the words that may be played anywhere.

    Any other word may be played only as a candidate with at least `least_chance` of being the answer. The likeliest
    candidates always may, so that every game can be finished. If the pool `yields_to_a_loss`, `best` may leave it
    to save a game.
    """

    free: Callable[[WordList], Flags]
    least_chance: float = 0.0
    yields_to_a_loss: bool = False

    def least_weight(self, heaviest: float, total: float) -> float:
        """Return the weight that a candidate needs if it is not free, given the heaviest and the sum of all."""
        return min(self.least_chance * total, heaviest)


_EVERYDAY_ZIPF = 3
"""Once in a million words of text."""


def _everyday(words: WordList) -> Flags:
    """A list that does not name its everyday words goes by frequency, if it has that."""
    if words.everyday is not None:
        return words.everyday
    frequent = words.frequency >= _EVERYDAY_ZIPF
    return frequent if frequent.any() else ~frequent


POOLS = {
    "all": Pool(lambda words: np.ones(len(words), np.bool_)),
    "candidates": Pool(lambda words: np.zeros(len(words), np.bool_)),
    "everyday": Pool(_everyday, least_chance=0.15, yields_to_a_loss=True),
}


def free_guesses(game: Game, name: str) -> Flags:
    """Flag the legal guesses that a pool allows whether or not they can be the answer."""
    free = POOLS[name].free(game.words)
    if len(game.legal) == len(free):
        return free.copy()
    allowed = np.zeros_like(free)
    allowed[game.legal] = free[game.legal]
    return allowed


def guess_pool(game: Game, name: str = "all") -> Indices:
    """Return the guesses that may be suggested, ascending. Struck words stay if no candidate is left without them."""
    pool, unstruck = POOLS[name], np.ones(len(game.words), np.bool_)
    unstruck[[game.words.index[word] for word in game.struck if word in game.words]] = False
    if not unstruck[game.fitting].any():
        unstruck[game.fitting] = True
    allowed = free_guesses(game, name)
    for board in game.open_boards:
        candidates = board.fitting[unstruck[board.fitting]]
        chances = board.chance_of[candidates]
        allowed[candidates[chances >= pool.least_weight(chances.max(initial=0), 1.0)]] = True
    return np.flatnonzero(allowed & unstruck)


def probe_pool(name: str) -> str:
    """Return the pool for a word that only tests letters, which need not be a candidate."""
    return "all" if name == "candidates" else name
