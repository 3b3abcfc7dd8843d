"""Everything that the hidden word could be, as far as the player can tell.

A player does not know the word list by heart. With one candidate left the solver knows every letter, and the
player still does not. So the suspects also hold lookalikes: strings near a candidate that fit the rows, words
or not. A fact is news if some suspect contradicts it, and it gives the word away if it leaves only one.
"""

from dataclasses import dataclass, replace
from itertools import combinations

import numpy as np

from tilewise.arrays import Codes, Flags, Floats
from tilewise.game.game import Game
from tilewise.words.word_list import WordList

_ANCHORS = 3
_COMMON_LETTERS = 40


@dataclass(frozen=True, eq=False)
class Suspects:
    """Strings that fit the rows, as `points` [suspects, slots] of code points.

    `chances` is what the rows say of each, and `truth` what the giver of hints knows: the same, unless the
    answer is `known`. `alive` flags those that fit the hints so far. `alphabet` has the letters that matter,
    commonest first.
    """

    points: Codes
    chances: Floats
    truth: Floats
    alive: Flags
    alphabet: str
    known: bool

    def has(self, letter: str) -> Flags:
        """Return where a letter is: [suspects, slots]."""
        found: Flags = self.points == ord(letter)
        return found

    @property
    def repeats(self) -> Flags:
        """Which suspects have a letter more than once."""
        ordered = np.sort(self.points, axis=1)
        found: Flags = np.asarray((ordered[:, 1:] == ordered[:, :-1]).any(axis=1))
        return found

    def chance(self, holds: Flags) -> float:
        """Return how likely a fact is, which is exactly 1 when nothing speaks against it."""
        return min(float(self.truth[holds].sum()), 1 - 1e-12) if self.truth[~holds].any() else 1.0

    def narrowed(self, holds: Flags) -> "Suspects":
        """Return the suspects after a hint."""
        return replace(self, alive=self.alive & holds)


def suspects_of(board: Game, answer: str | None) -> Suspects:
    """Gather the suspects of one board. A known answer is among them even if it is not on the list."""
    words = board.candidates
    weights = np.ones(len(words)) if board.rules.adversarial else board.chance_of[board.likeliest]
    if answer and answer not in words:
        words, weights = [*words, answer], np.append(weights, 1 / max(len(words), 1))
    anchors = [answer] if answer else words[:_ANCHORS]
    alphabet = "".join(dict.fromkeys(_common_letters(board.words) + "".join(anchors)))
    strings = words + sorted(_lookalikes(board, anchors, alphabet).difference(words))
    chances = np.append(weights / weights.sum(), np.zeros(len(strings) - len(words)))
    truth = (np.arange(len(strings)) == words.index(answer)).astype(np.float64) if answer else chances
    points = np.frombuffer("".join(strings).encode("utf-32-le"), "<u4").reshape(len(strings), -1)
    return Suspects(points, chances, truth, np.ones(len(strings), np.bool_), alphabet, known=bool(answer))


def _common_letters(words: WordList) -> str:
    counts = np.bincount(words.letters[words.answers].ravel(), minlength=len(words.alphabet))
    return "".join(words.alphabet[number] for number in np.argsort(-counts, kind="stable")[:_COMMON_LETTERS])


def _lookalikes(board: Game, anchors: list[str], alphabet: str) -> set[str]:
    strings = tuple(sorted({string for word in anchors for string in _neighbours(word, alphabet)}))
    nonsense = WordList("lookalikes", strings, np.ones(len(strings)), np.zeros(len(strings)))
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
