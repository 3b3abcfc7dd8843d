"""The good guess: a word that helps without doing the player's solving for them. It builds on the hints so far."""

from dataclasses import dataclass

import numpy as np

from tilewise.arrays import Flags, Indices
from tilewise.coach.advice.plausible import plausible
from tilewise.coach.hints.knowledge import SURE_ENOUGH, Knowledge
from tilewise.coach.hints.reveal import NAMED
from tilewise.coach.hints.steps import GUESS, Hint
from tilewise.feedback.patterns import encode
from tilewise.game.game import Game
from tilewise.game.settings import Options
from tilewise.messages import percent, say, say_count, sentences
from tilewise.solver.groups import entropy, score_guesses
from tilewise.solver.pools import POOLS, guess_pool
from tilewise.solver.slices import Sliced
from tilewise.solver.strategies import final_advice
from tilewise.words.word_list import WordList

_LIKELY = 0.02
"""A word with this chance counts among the likeliest answers, as do those that the last step names."""
_SAMPLE = 40
"""A test word is judged by how it splits this many of the likeliest words."""

_last_suggested: dict[tuple[Game, Options], list[str]] = {}
"""The page asks for its good guess again with each card that is taken after it, so the last search is kept."""


@dataclass(frozen=True)
class Guesser:
    """Picks the good guess of a `game`, which has one of `answers` a board or none.

    The strategy of `options` never sees the answers. Without them, the guess is none of the likeliest words unless
    it `may_be_likely`.
    """

    game: Game
    answers: tuple[str, ...]
    options: Options
    may_be_likely: bool

    def has_guess(self, known: Knowledge) -> bool:
        """Say whether there is a good guess. One that cannot win needs a row to spare."""
        game, board = self.game, known.board
        if not all(len(each.fitting) for each in game.open_boards):
            return False
        row_to_spare = game.guesses_left is None or game.guesses_left > len(game.open_boards)
        if known.answer:
            return board.chance(known.answer) < SURE_ENOUGH and row_to_spare
        if board.chance_of.max() >= SURE_ENOUGH:
            return False
        return self.may_be_likely or (row_to_spare and len(self._test_words(known)) > 0)

    def hint(self, known: Knowledge) -> Sliced[Hint]:
        """Give the guess, in a position that has one."""
        if known.answer:
            word = yield from self._towards_answer(known, known.answer)
            reason = _what_it_leaves(known, word, known.answer)
        else:
            word = yield from self._by_the_odds(known)
            reason = self._why(known, word)
        play = say("Play {word}.", word=self.game.words.show(word))
        return Hint(GUESS, sentences(play, reason), words=(word,), advice=not known.answer)

    def _suggested(self) -> Sliced[list[str]]:
        question = self.game, self.options
        if (words := _last_suggested.get(question)) is None:
            words = [each.word for each in (yield from final_advice(*question)).suggestions]
            _last_suggested.clear()
            _last_suggested[question] = words
        return words

    def _towards_answer(self, known: Knowledge, answer: str) -> Sliced[str]:
        """Pick a familiar word that leaves few others. After a hint it is one that fits the hint, if there is one."""
        board, words = known.board, self.game.words
        obscure, hinted = ~_familiar(words) & words.rare, known.fitting_hints(board.likeliest)

        def drawbacks(word: str) -> tuple[bool, bool]:
            return word in self.answers or word in self.game.struck, bool(obscure[words.index[word]])

        def left_after(word: str, among: Indices) -> int:
            shown = encode(words.feedback.pattern_of(word, answer))
            return int(np.count_nonzero(words.patterns.of_guess(word, among) == shown))

        choices = [word for word in words.spell(hinted[: 2 * NAMED]) if not any(drawbacks(word))]
        if not choices or len(hinted) == len(board.fitting):
            # Another candidate always rules something out, which a suggestion need not do for this answer.
            others = [*(yield from self._suggested()), *words.spell(board.likeliest[:NAMED])]
            choices = [
                word
                for word in others
                if word != answer and left_after(word, board.fitting) < len(board.fitting)
            ]
        return min(
            choices,
            key=lambda word: (drawbacks(word), left_after(word, hinted), left_after(word, board.fitting)),
        )

    def _by_the_odds(self, known: Knowledge) -> Sliced[str]:
        """Pick the first suggestion that serves, or else the most telling test word. Familiar words come first."""
        board, words, suggested = known.board, self.game.words, (yield from self._suggested())
        hinted = known.fitting_hints(board.likeliest)
        if self.may_be_likely:
            ruled_out = set(board.candidates).difference(words.spell(hinted))
            return next((word for word in suggested if word not in ruled_out), words.words[hinted[0]])
        tests, sample = self._test_words(known), hinted[:_SAMPLE]
        if (familiar := _familiar(words)[tests]).any():
            tests = tests[familiar]
        if serving := [word for word in suggested if words.index[word] in tests]:
            return serving[0]
        odds = board.chance_of[sample]
        bits = yield from score_guesses(words, tests, sample, odds / odds.sum(), entropy)
        return words.words[int(tests[np.lexsort((words.frequency[tests], bits.round(9)))[-1]])]

    def _test_words(self, known: Knowledge) -> Indices:
        """Return the legal guesses that tell the likely words apart, and are not likely answers themselves."""
        game = self.game
        allowed = np.zeros(len(game.words), np.bool_)
        allowed[guess_pool(game)] = True
        for each in game.open_boards:
            allowed[each.likeliest[:NAMED]] = False
            allowed[each.chance_of >= _LIKELY] = False
        guesses, likely = np.flatnonzero(allowed), known.fitting_hints(plausible(known.board))[:_SAMPLE]
        if len(likely) == 0:
            return likely
        codes = game.words.patterns.matrix(likely, guesses)
        tests: Indices = guesses[(codes != codes[0]).any(axis=0)]
        return tests

    def _why(self, known: Knowledge, word: str) -> str:
        if self.game.rules.adversarial:
            return say("It leaves the adversary little room.")
        if (chance := self.game.chance(word)) >= _LIKELY:
            return say(
                "It narrows things down, and it could be right ({chance} likely).", chance=percent(chance)
            )
        words, likely = self.game.words, known.fitting_hints(plausible(known.board))
        patterns = len(set(words.patterns.of_guess(word, likely).tolist()))
        if words.feedback.certain and patterns == len(likely) > 1:
            if chance:
                return say("It is a long shot, but it tells all the likely {term.words} apart.")
            return say("It is not the answer, but it tells all the likely {term.words} apart.")
        if chance:
            return say("It is a long shot, but it narrows things down.")
        return say("It is not the answer, but it narrows things down.")


def _familiar(words: WordList) -> Flags:
    """Nobody would tell a friend to play SLART."""
    return POOLS["everyday"].free(words)


def _what_it_leaves(known: Knowledge, guess: str, answer: str) -> str:
    """Count as the main screen will after that guess, unless the count would leave the answer out or hang on a lie."""
    after = known.board.play(guess, answer)
    likely = plausible(after)
    if not after.words.feedback.certain or answer not in after.words.spell(likely):
        return say("It is not the answer, but it narrows things down.")
    if (hinted := len(known.fitting_hints(likely))) < len(likely):
        return say_count(
            "It is not the answer, but with your hints it leaves {count} likely {term.word}.",
            "It is not the answer, but with your hints it leaves {count} likely {term.words}.",
            hinted,
        )
    if len(likely) < len(after.fitting):
        return say_count(
            "It is not the answer, but it leaves {count} likely {term.word}.",
            "It is not the answer, but it leaves {count} likely {term.words}.",
            len(likely),
        )
    return say_count(
        "It is not the answer, but it leaves {count} {term.word}.",
        "It is not the answer, but it leaves {count} {term.words}.",
        len(likely),
    )
