"""The facts about one move on one board, from which lessons are drawn. They need only the feedback rule."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from tilewise.coach.advice.plausible import last_used, plausible
from tilewise.coach.review.left import likely_words
from tilewise.coach.review.results import Judgement
from tilewise.coach.review.viewpoints import Viewpoints
from tilewise.game.game import Game
from tilewise.game.played import agrees
from tilewise.game.rows import Row
from tilewise.messages import listed, say

_NAMED = 6


@dataclass(frozen=True)
class Turn:
    """A `guess` in the position `game`, the number of likely words that it left, and the verdict on it."""

    game: Game
    guess: str
    likely_after: int
    judgement: Judgement
    viewpoints: Viewpoints

    @property
    def board(self) -> Game:
        """The first open board. Most lessons are for a game that has no other."""
        return self.game.open_boards[0]

    @property
    def best(self) -> str:
        """The move that the guess was compared with."""
        return self.judgement.best

    @cached_property
    def broken_row(self) -> Row | None:
        """The first row that shows that the guess is not the answer."""
        return self.row_against(self.guess)

    @cached_property
    def likely(self) -> list[str]:
        """The words that the review counts, likeliest first."""
        return likely_words(self.board)

    @cached_property
    def familiar(self) -> list[str]:
        """The words that fit and that the player can be expected to know, as they do their own guess."""
        words = self.viewpoints.familiar_words(self.board)
        is_another = self.guess not in words and self.viewpoints.is_answer_like(self.guess)
        return [*words, self.guess] if is_another and not self.broken_row else words

    def row_against(self, word: str) -> Row | None:
        """Return the first row that a word would have coloured otherwise."""
        return next((row for row in self.board.rows if not agrees(self.board, row, word)), None)

    def groups(self, guess: str, words: Sequence[str]) -> list[list[str]]:
        """Split some words into those that give a guess the same colours, largest group first."""
        groups = defaultdict(list)
        for word in words:
            groups[self.game.words.pattern_of(guess, word)].append(word)
        return sorted(groups.values(), key=len, reverse=True)

    def most_left(self, guess: str, words: Sequence[str]) -> int:
        """Count the most of some words that a guess can leave."""
        return len(self.groups(guess, words)[0])

    def mean_left(self, guess: str) -> float:
        """Return how many of the likely words a guess leaves on average. A win leaves none."""
        table, likely = self.board.words.patterns, plausible(self.board)
        codes, chances = self.board.words.codes_of(guess, likely), self.board.chance_of[likely]
        sizes = np.bincount(codes, minlength=table.bins)
        sizes[table.solved] = 0
        return float(sizes[codes] @ chances / chances.sum())

    def show(self, word: str) -> str:
        """Write a word or a letter as on tiles."""
        return self.game.words.show(word)

    def name(self, words: Sequence[str]) -> str:
        """Write "BATCH, CATCH and MATCH", with a count for any beyond the first few."""
        shown = [self._marked(word) for word in words]
        if len(shown) > _NAMED:
            shown[_NAMED - 1 :] = [say("{count} more", count=len(shown) - _NAMED + 1)]
        return listed(shown)

    def _marked(self, word: str) -> str:
        """A past answer that is not counted as likely is marked, or a list would seem to disagree with the count."""
        if word not in self.likely and last_used(self.board.words, word):
            return say("{word} (a past answer)", word=self.show(word))
        return self.show(word)
