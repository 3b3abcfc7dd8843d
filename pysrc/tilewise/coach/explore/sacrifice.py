"""Sacrifice words: guesses that are played to test letters, not to win."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from tilewise.arrays import Indices
from tilewise.errors import TilewiseError
from tilewise.game.availability import require
from tilewise.game.clues import Clue, parse_letters, parse_places
from tilewise.game.game import Game
from tilewise.game.settings import Options
from tilewise.messages import say
from tilewise.solver.advice import Suggestion, ranked
from tilewise.solver.pools import guess_pool, probe_pool
from tilewise.solver.slices import Sliced
from tilewise.solver.strategies import final_advice
from tilewise.words.word_list import WordList


@dataclass(frozen=True, kw_only=True)
class Sacrifice(Suggestion):
    """A ranked guess, with the letters that it `tests`."""

    tests: str


@dataclass(frozen=True)
class Sacrifices:
    """Ranked guesses with scores in `unit`."""

    unit: str
    suggestions: tuple[Sacrifice, ...]

    @property
    def tests(self) -> tuple[str, ...]:
        """The letters that each suggestion tests."""
        return tuple(each.tests for each in self.suggestions)


def sacrifices(
    game: Game,
    letters: Sequence[Clue] = "",
    positions: Sequence[Clue] = "",
    limit: int = 10,
    pool: str = "all",
) -> Sliced[Sacrifices]:
    """Find guesses with chosen letters and positions, or else those that best tell the candidates apart."""
    require(game.words, "sacrifice")
    wanted = parse_letters(letters, game.words.spelling, say("letters to test"))
    places = parse_places(positions, game.words.length, game.words.spelling, say("positions"))
    if not (wanted or places or game.rows or game.clues):
        raise TilewiseError("no_letters", say("Give the letters to test, or the rows played so far."))
    if wanted or places:
        return _by_points(game, wanted, places, limit, probe_pool(pool))
    found = []
    for each in (yield from final_advice(game, Options("entropy", limit, probe_pool(pool)))).suggestions:
        tested = "".join(letters_tested(game.words, each.word, board.fitting) for board in game.open_boards)
        found.append(Sacrifice(**vars(each), tests=_in_order(each.word, tested)))
        yield
    return Sacrifices("bits", tuple(found))


def letters_tested(words: WordList, guess: str, candidates: Indices) -> str:
    """Return the letters of a guess whose colour depends on which candidate is the answer."""
    codes = np.flatnonzero(np.bincount(words.patterns.of_guess(guess, candidates)))
    colours = codes[:, None] // 3 ** np.arange(words.length)[::-1] % 3
    varies = (colours != colours[0]).any(axis=0).tolist()
    return _in_order(guess, "".join(letter for letter, tested in zip(guess, varies, strict=True) if tested))


def _by_points(
    game: Game, letters: str, places: tuple[tuple[int, str], ...], limit: int, pool: str
) -> Sacrifices:
    guesses = guess_pool(game, pool)
    points = np.zeros(len(guesses))
    for letter in letters:
        points += game.words.slots(letter)[guesses] != 0
    for slot, letter in places:
        points += game.words.slots(letter)[guesses] >> slot & 1
    found = []
    for each in ranked(game, guesses, points, limit, costs=-points):
        placed = "".join(letter for slot, letter in places if each.word[slot] == letter)
        found.append(Sacrifice(**vars(each), tests=_in_order(each.word, letters + placed)))
    return Sacrifices("points", tuple(found))


def _in_order(word: str, letters: str) -> str:
    return "".join(letter for letter in dict.fromkeys(word) if letter in letters)
