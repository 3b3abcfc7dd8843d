"""Simulated games with one wrong tile that leaves no word."""

import random
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache

from tilewise.game.game import Game
from tilewise.game.rows import Row
from tilewise.game.settings import Options
from tilewise.solver.player import Player
from tilewise.solver.slices import complete
from tilewise.words.word_list import WordList

Chooser = Callable[[Game, random.Random], str]
OPENERS = ("adieu", "stare", "slate", "audio", "raise", "crane", "arise", "irate", "train", "house")
FEWEST_ROWS = 3


def by_eye(game: Game, rng: random.Random) -> str:
    """Play a word that fits, preferring common ones."""
    weights = 3 ** game.words.frequency[game.fitting]
    return rng.choices(game.words.spell(game.fitting), weights.tolist())[0]


def by_fresh_letters(game: Game, rng: random.Random) -> str:
    """Spend the first three rows on common words with untried letters, then play words that fit."""
    if len(game.rows) >= FEWEST_ROWS:
        return by_eye(game, rng)
    tried = set("".join(row.guess for row in game.rows))
    return max(rng.sample(_common(game.words), 100), key=lambda word: len(set(word) - tried))


def by_solver(game: Game, _rng: random.Random) -> str:
    """Play the word with the most entropy."""
    return _most_entropy(game)


@cache
def _most_entropy(game: Game) -> str:
    return complete(Player(Options("entropy")).guess(game))


@cache
def _common(words: WordList) -> list[str]:
    return words.spell((-words.frequency).argsort(kind="stable")[:2000])


def mistaken_games(start: Game, choose: Chooser, seed: int) -> Iterator[tuple[Game, Game]]:
    """Yield true games of three rows or more, stopped at any row, each with its wrongly entered twin."""
    rng, words = random.Random(seed), start.words
    weights = words.prior.cumsum().tolist()
    while True:
        answer = rng.choices(words.words, cum_weights=weights)[0]
        game = start.play(rng.choice(OPENERS), answer)
        while game.outcome == "playing":
            game = game.play(choose(game, rng), answer)
        if len(game.rows) >= FEWEST_ROWS:
            true = replace(game, rows=game.rows[: rng.randint(FEWEST_ROWS, len(game.rows))])
            typed = _with_wrong_tile(true, rng)
            if not len(typed.fitting):
                yield true, typed


def _with_wrong_tile(game: Game, rng: random.Random) -> Game:
    rows, number, col = list(game.rows), rng.randrange(len(game.rows)), rng.randrange(game.words.length)
    pattern = rows[number].pattern
    wrong = rng.choice("012".replace(pattern[col], ""))
    rows[number] = Row(rows[number].guess, pattern[:col] + wrong + pattern[col + 1 :])
    return replace(game, rows=tuple(rows))
