"""What every strategy takes and gives: options in, ranked suggestions out."""

from collections.abc import Generator
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np

from tilewise.arrays import Floats, Indices
from tilewise.rules.game import Game

_TIE_DIGITS = 10


@dataclass(frozen=True)
class Suggestion:
    """A ranked guess. `chance` is that of being the answer; `worst` is the most guesses that its plan needs."""

    word: str
    rank: int
    score: float
    possible: bool
    chance: float
    worst: int | None = None


@dataclass(frozen=True)
class Advice:
    """Suggestions, best first. `proven` says that the first is proven best; `win_chance` is that of its plan."""

    suggestions: tuple[Suggestion, ...]
    proven: bool = False
    win_chance: float | None = None


Advising: TypeAlias = Generator[Advice | None, None, Advice]
"""Work in slices that may yield early advice, and returns its final advice."""


def guess_pool(game: Game, *, candidates_only: bool) -> Indices:
    """Return the guesses that may be suggested, ascending. Struck words stay if no candidate is left without them."""
    pool = game.fitting if candidates_only else game.legal
    if not game.struck:
        return pool
    kept = np.ones(len(game.words), np.bool_)
    kept[[game.words.index[word] for word in game.struck if word in game.words]] = False
    if not kept[game.fitting].any():
        kept[game.fitting] = True
    return pool[kept[pool]]


def best_first(game: Game, guesses: Indices, costs: Floats, limit: int) -> tuple[Indices, Indices]:
    """Return the positions of the `limit` lowest costs, or of all for 0, and their ranks (1, 2, 2, 4).

    This is the one place where ties break: a possible answer, then the prior, then the alphabet.
    """
    costs = np.round(costs, _TIE_DIGITS)
    near = np.arange(len(costs))
    if 0 < limit < len(costs):
        near = np.flatnonzero(costs <= np.partition(costs, limit - 1)[limit - 1])
    tied = guesses[near]
    order = near[np.lexsort((tied, -game.words.prior[tied], -game.chance_of[tied], costs[near]))][
        : limit or None
    ]
    return order, np.searchsorted(costs[order], costs[order]) + 1


def ranked(
    game: Game, guesses: Indices, scores: Floats, limit: int, *, costs: Floats
) -> tuple[Suggestion, ...]:
    """Turn scores into suggestions, lowest cost first."""
    order, ranks = best_first(game, guesses, costs, limit)
    chosen = guesses[order]
    columns = (
        game.words.spell(chosen),
        ranks.tolist(),
        scores[order].tolist(),
        game.chance_of[chosen].tolist(),
    )
    return tuple(
        Suggestion(word, rank, score, chance > 0, chance)
        for word, rank, score, chance in zip(*columns, strict=True)
    )
