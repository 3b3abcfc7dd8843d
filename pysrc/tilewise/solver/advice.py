"""What every strategy takes and gives: options in, ranked suggestions out."""

from collections.abc import Generator, Iterable
from dataclasses import dataclass, field, replace
from typing import Literal, TypeAlias

import numpy as np

from tilewise.arrays import Floats, Indices
from tilewise.game.game import Game
from tilewise.serializer import in_json, optional
from tilewise.solver.plan import Plan
from tilewise.words.english import original_answers
from tilewise.words.spelling import PLAIN_SPELLING, Spelling

_TIE_DIGITS = 10

Reason: TypeAlias = Literal["time", "interrupted", "too_large"]
"""Why a proof stopped short."""


@dataclass(frozen=True)
class Suggestion:
    """A ranked guess. `chance` is that of winning at once; `worst` is the most guesses that its plan needs.

    `estimate` says that the score is not that of a plan which finds every candidate. With several boards, a word
    that can solve one names the likeliest `board`, counted from 0.
    """

    word: str
    rank: int
    score: float
    possible: bool
    chance: float
    worst: int | None = None
    estimate: bool = False
    board: int | None = optional()

    @property
    @in_json
    def original(self) -> bool:
        """Whether the word is one of the first Wordle's answers."""
        return self.word in original_answers()


@dataclass(frozen=True)
class Advice:
    """Suggestions, best first. `proven` says that the first is proven best; `win_chance` is that of its plan.

    Early advice has a `progress` below 1: the share of the allowed work that is done. `best` says how many suggestions
    it has `searched`, and keeps the `plan` of the first if that finds every candidate.

    A search that was given the time for a proof has a `lower_bound` on any plan's score plus its penalty for lost
    games, and the `reason` if it stopped short. `rescue` says that the first is from outside the pool, to avoid a loss.
    The scores are in the `unit` of the `strategy`.
    """

    suggestions: tuple[Suggestion, ...]
    proven: bool = False
    win_chance: float | None = None
    progress: float = 1.0
    lower_bound: float | None = None
    reason: Reason | None = None
    rescue: bool = False
    strategy: str = field(default="best", compare=False)
    unit: str = field(default="guesses", compare=False)
    searched: int = field(default=0, compare=False, repr=False)
    plan: Plan | None = field(default=None, compare=False, repr=False)
    # For a notebook, which shows advice without its game and options.
    pool: str = field(default="all", compare=False, repr=False)
    adversarial: bool = field(default=False, compare=False, repr=False)
    spelling: Spelling = field(default=PLAIN_SPELLING, compare=False, repr=False)


Advising: TypeAlias = Generator[Advice | None, None, Advice]
"""Work in slices that may yield early advice, and returns its final advice."""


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


def renumbered(suggestions: Iterable[Suggestion], first: int = 1) -> tuple[Suggestion, ...]:
    """Rank some suggestions afresh in their order, from `first`. Those that were tied stay tied."""
    ranks: dict[int, int] = {}
    return tuple(
        replace(each, rank=ranks.setdefault(each.rank, place))
        for place, each in enumerate(suggestions, first)
    )


def board_for(game: Game, word: str) -> int | None:
    """Return the open board, of several, whose answer a word is likeliest to be."""
    if game.boards == 1:
        return None
    place = game.words.index[word]
    return int(np.argmax([0 if board.won else board.chance_of[place] for board in game.each_board]))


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
        game.win_chance_of[chosen].tolist(),
    )
    return tuple(
        Suggestion(word, rank, score, chance > 0, chance, board=board_for(game, word) if chance else None)
        for word, rank, score, chance in zip(*columns, strict=True)
    )
