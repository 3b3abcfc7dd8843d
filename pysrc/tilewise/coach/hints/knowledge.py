"""What a player can tell about one board's answer, from the rows and from the hints so far.

A player does not know the word list by heart. With one candidate left the solver knows every letter, and the player
still does not. So beside the candidates there are lookalikes: strings near a candidate that fit the rows, words or
not. A claim is news if one of them contradicts it, and it gives the word away if it leaves only one. Whether a
string fits is up to the game's feedback rule, so this works in every game.
"""

from dataclasses import dataclass, replace
from itertools import combinations

import numpy as np

from tilewise.arrays import Flags, Floats, Indices
from tilewise.coach.hints.claims import Claim, Spellings, sentence
from tilewise.coach.hints.steps import Hint, Step
from tilewise.errors import TilewiseError
from tilewise.game.game import Game
from tilewise.game.played import read_answers, wrong_row
from tilewise.messages import percent, say, sentences
from tilewise.words.spelling import is_guess
from tilewise.words.word_list import WordList

SURE_ENOUGH = 0.9
"""Nothing less likely than this is told as a fact."""

_LIKELIEST = 3
"""Without the answer, lookalikes are made of this many candidates."""
_COMMON_LETTERS = 40


@dataclass(frozen=True, eq=False)
class Knowledge:
    """The `spellings` that fit a `board`: its candidates, likeliest first, and then their lookalikes.

    `chances` is what the rows say of each. `truth` is what the giver of hints knows, which is the same unless there
    is an `answer`. `possible` flags those that also fit the hints so far. `alphabet` has the commonest letter first.
    """

    board: Game
    answer: str | None
    spellings: Spellings
    chances: Floats
    truth: Floats
    possible: Flags
    alphabet: str

    def meet(self, claim: Claim) -> Flags:
        """Flag the spellings of which a claim is true."""
        return self.spellings.meet(claim)

    def chance(self, met: Flags) -> float:
        """Return how likely the answer is among some spellings: exactly 1 only when nothing speaks against it."""
        return min(float(self.truth[met].sum()), 1 - 1e-12) if self.truth[~met].any() else 1.0

    def can_tell(self, met: Flags) -> bool:
        """Say whether a claim is sure enough, and agrees with the hints so far."""
        # An adversary leaves nothing to chance.
        needed = 1.0 if self.board.rules.adversarial else SURE_ENOUGH
        return self.chance(met) >= needed and bool(self.truth[self.possible & met].any())

    def is_news(self, met: Flags) -> bool:
        """Say whether a claim goes beyond the rows and the hints so far."""
        return not met[self.possible].all()

    def gives_away(self, met: Flags) -> bool:
        """Say whether a claim leaves only one way to spell the answer."""
        return bool(np.count_nonzero(self.possible & met) == 1)

    @property
    def odds(self) -> Floats:
        """Each spelling's chance as the player would put it, given the hints so far."""
        odds: Floats = self.chances * self.possible
        return odds / float(odds.sum())

    def fitting_hints(self, candidates: Indices) -> Indices:
        """Return those of some candidates that also fit the hints so far."""
        likeliest, fits = self.board.likeliest, np.zeros(len(self.board.words), np.bool_)
        fits[likeliest] = self.possible[: len(likeliest)]
        return candidates[fits[candidates]]

    def after(self, claim: Claim | None) -> "Knowledge":
        """Return what the player knows after a hint. A claim that no longer holds adds nothing."""
        if claim is None or not self.can_tell(met := self.meet(claim)):
            return self
        return replace(self, possible=self.possible & met)

    def hint(self, step: Step, claim: Claim, text: str = "") -> Hint:
        """Tell a claim, in its usual words or as `text`, with its chance unless it is certain."""
        chance = self.chance(self.meet(claim))
        doubt = (
            say("That is {chance} likely, but not certain.", chance=percent(chance)) if chance < 1 else None
        )
        return Hint(step, sentences(text or sentence(claim, self.board.words), doubt), chance, claim=claim)


def knowledge_of(board: Game, answer: str | None) -> Knowledge:
    """Gather what one board's rows leave open. A known answer is among it even if it is not on the list."""
    words = board.candidates
    if not (words or answer):
        raise TilewiseError("contradiction", say("No {term.word} on this list fits."))
    weights = np.ones(len(words)) if board.rules.adversarial else board.chance_of[board.likeliest]
    if answer and answer not in words:
        words, weights = [*words, answer], np.append(weights, 1 / max(len(words), 1))
    originals = [answer] if answer else words[:_LIKELIEST]
    alphabet = "".join(dict.fromkeys(_common_letters(board.words) + "".join(originals)))
    strings = words + sorted(_lookalikes(board, originals, alphabet).difference(words))
    chances = np.append(weights / weights.sum(), np.zeros(len(strings) - len(words)))
    truth = (np.arange(len(strings)) == words.index(answer)).astype(np.float64) if answer else chances
    return Knowledge(
        board, answer, Spellings(strings), chances, truth, np.ones(len(strings), np.bool_), alphabet
    )


def _common_letters(words: WordList) -> str:
    counts = np.bincount(words.letters[words.answers].ravel(), minlength=len(words.alphabet))
    return "".join(words.alphabet[number] for number in np.argsort(-counts, kind="stable")[:_COMMON_LETTERS])


def _lookalikes(board: Game, originals: list[str], alphabet: str) -> set[str]:
    near = {string for word in originals for string in _neighbours(word, alphabet)}
    # Every player knows that an equation has one equals sign.
    strings = tuple(sorted(filter(is_guess, near)))
    weights, frequencies = np.ones(len(strings)), np.zeros(len(strings))
    nonsense = WordList("lookalikes", strings, weights, frequencies, spelling=board.words.spelling)
    return set(replace(board, words=nonsense, friends=()).candidates)


def _neighbours(word: str, alphabet: str) -> set[str]:
    """Return the word with one tile changed, every copy of one letter changed, or up to two swaps."""
    changed = {word[:slot] + new + word[slot + 1 :] for slot in range(len(word)) for new in alphabet}
    replaced = {word.replace(old, new) for old in word for new in alphabet}
    swapped = _swaps(word)
    return changed.union(replaced, swapped, *map(_swaps, swapped))


def _swaps(word: str) -> set[str]:
    return {
        word[:left] + word[right] + word[left + 1 : right] + word[left] + word[right + 1 :]
        for left, right in combinations(range(len(word)), 2)
    }


def checked_answers(game: Game, answers: tuple[str, ...]) -> tuple[str, ...]:
    """Read one answer a board, or none. Refuse rows that they would colour otherwise, without naming them."""
    if not answers:
        return ()
    if game.rules.adversarial:
        raise TilewiseError("bad_option", say("Absurdle has no answer that is fixed in advance."))
    answers = read_answers(game, answers)
    if row := wrong_row(game, answers):
        message = say(
            "The hidden {term.word} would colour {guess} differently. Is this another puzzle?",
            guess=game.words.show(row.guess),
        )
        raise TilewiseError("wrong_colours", message, guess=row.guess)
    return answers


def board_number(game: Game, asked: int | None) -> int:
    """Return the open board that was asked for, from 0, or else the one with the fewest candidates."""
    sizes = {number: len(board.fitting) for number, board in enumerate(game.each_board) if not board.won}
    if asked is None:
        return min(sizes, key=sizes.__getitem__)
    if not 0 <= asked < game.boards:
        message = say(
            "Board {board} does not exist: this game has {boards}.", board=asked + 1, boards=game.boards
        )
        raise TilewiseError("bad_option", message)
    if asked not in sizes:
        raise TilewiseError("bad_option", say("Board {board} is solved.", board=asked + 1))
    return asked
