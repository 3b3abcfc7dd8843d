"""Fairness: the ways in which a person could see a position. A move is judged from the one that suits it best.

One player remembers the past answers and another does not. Neither knows our odds, nor every word of the list.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from tilewise.arrays import Flags
from tilewise.coach.review.left import likely_words
from tilewise.game.game import Game
from tilewise.game.played import with_answers
from tilewise.solver.pools import POOLS
from tilewise.words.manifest import entry_of, load_list
from tilewise.words.word_list import WordList

_LEAST_WEIGHT = 0.1
"""Of a middling answer's weight. In English this leaves out plurals, past tenses and obscure words."""
_WIDELY_KNOWN_ZIPF = 3.5
"""Names and crude words are not everyday ones, but from this frequency everybody knows them."""


@dataclass(frozen=True)
class Viewpoints:
    """A game's `own` list, and the `general` one that needs no knowledge of which words its editor has or had."""

    own: WordList
    general: WordList
    answers: tuple[str, ...]

    @property
    def plain(self) -> WordList:
        """The game's list without any knowledge of past answers. Luck and the solver's game go by this one."""
        return self.general if self.own.history else self.own

    @cached_property
    def _answer_like(self) -> Flags:
        falling = np.sort(self.general.prior)[::-1]
        middling = falling[np.searchsorted(falling.cumsum(), falling.sum() / 2)]
        flags: Flags = self.general.prior >= _LEAST_WEIGHT * middling
        return flags

    @cached_property
    def _familiar(self) -> Flags:
        return self._answer_like & POOLS["everyday"].free(self.general)

    def is_answer_like(self, word: str) -> bool:
        """Say whether a word is of the kind that answers are."""
        return word in self.answers or (
            word in self.general and bool(self._answer_like[self.general.index[word]])
        )

    def familiar_words(self, board: Game) -> list[str]:
        """Name the words that fit a board, are of that kind and are everyday ones, likeliest first."""
        fitting = replace(board, words=self.general).fitting
        words = (word for word in self.general.spell(fitting[self._familiar[fitting]]) if word in board.words)
        chances = {word: board.chance_of[board.words.index[word]] for word in words}
        return sorted(filter(chances.get, chances), key=lambda word: -chances[word])

    def only_word(self, board: Game) -> str | None:
        """Return the one likely word on a board, if it is familiar and no other familiar word fits."""
        likely = likely_words(board)
        return likely[0] if len(likely) == 1 and likely == self.familiar_words(board) else None

    def has_only_obscure_words(self, game: Game) -> bool:
        """Say whether a person could be excused for seeing no word that fits any open board."""
        known = self._familiar | (self._answer_like & (self.general.frequency >= _WIDELY_KNOWN_ZIPF))
        return not known[replace(game, words=self.general).fitting].any()

    def of_move(self, game: Game, guess: str) -> Iterator[Game]:
        """Yield a position on each list that has a word for every open board, the plain list first."""
        for words in self._lists(guess):
            seen = replace(game, words=words)
            if all(len(board.fitting) for board in seen.open_boards):
                yield seen

    def _lists(self, guess: str) -> Iterator[WordList]:
        yield self.plain
        # A person holds the familiar words to be equally likely, and evidently knows the one that they played.
        weights = self._familiar.astype(np.float64)
        if guess in self.general and self.is_answer_like(guess):
            weights[self.general.index[guess]] = 1
        if weights.any() and not (self.general.is_even and weights.sum() == len(self.general.answers)):
            yield self.general.with_prior(weights / weights.sum())
        if self.own is not self.general:
            yield self.own if self.own.history else self.general


def viewpoints_of(words: WordList, answers: Sequence[str | None]) -> Viewpoints:
    """Find the lists for a game, each of which holds its known answers."""
    known, entry = tuple(filter(None, answers)), entry_of(words)
    if not (entry and entry.english) or words.name == "open":
        return Viewpoints(words, words, known)
    general = with_answers(load_list("open", words.length).top(words.top_n), known)
    return Viewpoints(words, general.under(words.feedback), known)
