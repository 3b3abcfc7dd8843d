"""Choose the games that a benchmark plays."""

import random
from collections import Counter
from collections.abc import Iterable
from typing import TypeAlias

import numpy as np

from tilewise.arrays import Floats
from tilewise.errors import TilewiseError
from tilewise.game.game import Game
from tilewise.game.played import found_word
from tilewise.messages import say
from tilewise.solver.player import ADVERSARY, Answers

MAX_GAMES = 20_000
USUAL_SAMPLE = 100

Seed: TypeAlias = int | float | str | bytes | None


def choose_games(
    game: Game, targets: Iterable[str] | None = None, count: int | None = None, seed: Seed = 0
) -> list[Answers]:
    """Return the answers to play: every target or, without any, every candidate.

    With `count`, or with several boards, they are drawn at random: candidates by chance, targets evenly.
    Absurdle without targets is one game, since its adversary always answers in the same way.
    """
    if game.rules.adversarial and targets is None:
        return [ADVERSARY]
    words = (
        game.words.spell(game.fitting) if targets is None else [game.words.parse(word) for word in targets]
    )
    under_way = targets is None and game.boards > 1 and bool(game.rows)
    if len(set(words)) < game.boards and not under_way:
        message = say("There are too few answers to play: each game needs {boards}.", boards=game.boards)
        raise TilewiseError("bad_option", message)
    if count is None and game.boards == 1:
        return [(word,) for word in words]
    if count is not None and not 1 <= count <= MAX_GAMES:
        message = say("A sample has 1 to {most} games, not {games}.", most=MAX_GAMES, games=count)
        raise TilewiseError("bad_option", message)
    copies, generator = Counter(words), random.Random(seed)
    if under_way:
        # Rows leave each board its own candidates.
        return [
            tuple(_draw_answer(board, generator) for board in game.each_board)
            for _ in range(count or USUAL_SAMPLE)
        ]
    weights = game.chance_of[game.fitting] if targets is None else np.array(list(copies.values()), np.float64)
    distinct, edges = list(copies), np.cumsum(weights)
    draws = (_draw(edges, game.boards, generator) for _ in range(count or USUAL_SAMPLE))
    return [tuple(distinct[number] for number in drawn) for drawn in draws]


def _draw_answer(board: Game, generator: random.Random) -> str:
    return found_word(board) or board.words.words[_draw(np.cumsum(board.chance_of), 1, generator)[0]]


def _draw(edges: Floats, count: int, generator: random.Random) -> list[int]:
    """Draw different positions, given the running total of their weights."""
    # Only `random()` gives the same numbers in every Python.
    drawn = int(np.searchsorted(edges, (1 - generator.random()) * edges[-1]))
    if count == 1:
        return [drawn]
    weights = np.diff(edges, prepend=0)
    weights[drawn] = 0
    return [drawn, *_draw(np.cumsum(weights), count - 1, generator)]
