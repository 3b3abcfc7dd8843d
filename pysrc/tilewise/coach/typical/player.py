"""A simulated player, who opens with a popular word, and then plays whichever word that fits comes to mind.

There is nothing random here. Weights are whole numbers, and the choices are spread evenly over them, so every
platform plays the same games.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import pairwise

import numpy as np

from tilewise.arrays import Flags, Floats, Indices
from tilewise.feedback.patterns import encode
from tilewise.feedback.wordle import pattern_of
from tilewise.words.manifest import load_list
from tilewise.words.word_list import WordList

LENGTH, GUESSES = 5, 6
POPULAR_OPENERS = {
    "adieu": 7.8,
    "audio": 4.9,
    "stare": 4.0,
    "slate": 3.6,
    "raise": 3.1,
    "crane": 2.0,
    "arise": 1.4,
    "train": 1.2,
    "irate": 1.2,
    "house": 0.9,
    "great": 0.9,
    "heart": 0.9,
    **dict.fromkeys(("aisle", "arose", "ocean", "trace", "dream"), 0.7),
}
"""In percent of WordleBot's readers, January 2026."""

_GAMES = 200
_ZIPF_RANGE = (2.0, 5.5)
"""Beyond these frequencies, a word is simply unknown or known to all."""
_OPENER_FUSSINESS = 8
"""The power of its letters' frequency, by which any other word is chosen as an opener."""
_STRIDES = (0.6180339887, 0.4142135624, 0.7320508076, 0.2360679775, 0.6457513111)
"""One irrational step for each later guess. Its multiples cover 0 to 1 evenly, and not in step with another's."""


@dataclass(frozen=True)
class Recall:
    """What makes a word come to mind: the log of its weight, for each unit of a trait."""

    frequency: float
    spelling: float
    repeats: float
    plural: float


@dataclass(frozen=True)
class Traits:
    """For each of some words: its Zipf frequency, how usual its pairs of letters are, its repeats, and a final S."""

    frequency: Floats
    spelling: Floats
    repeats: Floats
    plural: Floats

    def weights(self, recall: Recall) -> Floats:
        """Return how readily each word comes to mind."""
        logs = sum(getattr(recall, name) * values for name, values in vars(self).items())
        weights: Floats = (100 * np.exp(logs)).round() + 1
        return weights


@dataclass(frozen=True)
class Vocabulary:
    """The words that people know, out of the `accepted` ones."""

    accepted: WordList
    known: WordList

    @cached_property
    def letter_shares(self) -> dict[str, float]:
        """The share of the words that have each letter."""
        return {letter: float((self.known.slots(letter) > 0).mean()) for letter in self.known.alphabet}

    @cached_property
    def pair_counts(self) -> Indices:
        """How often each letter follows another: [first, second]. Letter 0 is the edge of a word."""
        letters, size = _with_edges(self.known.words), 27
        pairs = letters[:, :-1] * size + letters[:, 1:]
        return np.bincount(pairs.ravel(), minlength=size * size).reshape(size, size)

    def rarest_pair(self, word: str) -> tuple[str, int]:
        """Return a word's least usual pair of letters, with a space for an edge, and its count."""
        counts = [int(self.pair_counts[pair]) for pair in pairwise(_with_edges([word])[0].tolist())]
        place = counts.index(min(counts))
        return f" {word} "[place : place + 2], counts[place]

    def traits_of(self, words: Sequence[str]) -> Traits:
        """Describe some words, which need not be known ones."""
        letters, index = _with_edges(words), self.accepted.index
        # Rounded, because platforms differ in the last bit of a logarithm.
        thousandths = (1000 * np.log(self.pair_counts + 1.0)).round()
        zipf = np.array([self.accepted.frequency[index[word]] if word in index else 0.0 for word in words])
        return Traits(
            frequency=zipf.clip(*_ZIPF_RANGE),
            spelling=thousandths[letters[:, :-1], letters[:, 1:]].sum(axis=1) / (1000 * (LENGTH + 1)),
            repeats=np.array([LENGTH - len(set(word)) for word in words], np.float64),
            plural=np.array([looks_plural(word) for word in words], np.float64),
        )

    @cached_property
    def traits(self) -> Traits:
        """Those of the known words."""
        return self.traits_of(self.known.words)

    @cached_property
    def opener_weights(self) -> Floats:
        """How many people in a million open with each known word. Those not counted go by their letters."""
        shares = np.array([self.letter_shares[letter] for letter in self.known.alphabet])
        promise = shares[self.known.letters].sum(axis=1) ** _OPENER_FUSSINESS
        others = promise * (self.traits.repeats == 0) * (self.traits.frequency - _ZIPF_RANGE[0])
        percents = others * (100 - sum(POPULAR_OPENERS.values())) / others.sum()
        for word, percent in POPULAR_OPENERS.items():
            percents[self.known.index[word]] = percent
        weights: Floats = (percents * 10_000).round()
        return weights

    @cached_property
    def openers(self) -> Indices:
        """The first guess of each simulated game."""
        order = np.argsort(-self.opener_weights, kind="stable")
        running = self.opener_weights[order].cumsum()
        openers: Indices = order[np.searchsorted(running, (np.arange(_GAMES) + 0.5) / _GAMES * running[-1])]
        return openers


@cache
def vocabulary() -> Vocabulary:
    """Return the everyday English words, with the popular openers."""
    accepted = load_list("open", LENGTH)
    is_known = np.zeros(len(accepted), np.bool_) | accepted.everyday  # type: ignore[operator]
    is_known[[accepted.index[word] for word in POPULAR_OPENERS]] = True
    known = np.flatnonzero(is_known)
    even = np.full(len(known), 1 / len(known))
    return Vocabulary(
        accepted, WordList("known", tuple(accepted.spell(known)), even, accepted.frequency[known])
    )


def looks_plural(word: str) -> bool:
    """Say whether a word ends as plurals do, which players learn not to guess."""
    return word.endswith("s") and not word.endswith(("ss", "us"))


def simulate(answer: str, recall: Recall) -> list[float]:
    """Return the shares of games that are won on each guess, and then the share that is lost.

    No simulated game ever guesses the answer. Instead, each counts the chance that it would have done, and goes on
    with a wrong word. That needs far fewer games for the same precision.
    """
    people = vocabulary()
    known, weights = people.known, people.traits.weights(recall)
    own_weight, place = people.traits_of([answer]).weights(recall)[0], known.index.get(answer)
    others = known.answers if place is None else np.delete(known.answers, place)
    shares = [0.0 if place is None else people.opener_weights[place] / people.opener_weights.sum()]
    playing = np.full(_GAMES, (1 - shares[0]) / _GAMES)
    # Each game, beside each wrong word that still fits in it.
    games, columns = np.nonzero(_fits(known, people.openers, others, answer).T)
    words = others[columns]
    for stride in _STRIDES:
        totals = np.bincount(games, weights[words], _GAMES)
        won = playing * own_weight / (own_weight + totals)
        shares.append(math.fsum(won.tolist()))
        playing = playing - won
        if len(words):
            marks = totals.cumsum() - totals + np.floor(np.arange(1, _GAMES + 1) * stride % 1 * totals)
            chosen = np.searchsorted(weights[words].cumsum(), marks, side="right").clip(0, len(words) - 1)
            distinct, rows = np.unique(words, return_inverse=True)
            kept = _fits(known, words[chosen], distinct, answer)[rows, games]
            games, words = games[kept], words[kept]
    return [*map(float, shares), math.fsum(playing.tolist())]


def _fits(known: WordList, guesses: Indices, words: Indices, answer: str) -> Flags:
    """Flag the words that colour each guess as the answer does: [words, guesses]."""
    distinct, columns = np.unique(guesses, return_inverse=True)
    shown = np.array([encode(pattern_of(guess, answer)) for guess in known.spell(distinct)], np.uint8)
    fits: Flags = (known.patterns.matrix(words, distinct) == shown)[:, columns]
    return fits


def _with_edges(words: Sequence[str]) -> Indices:
    """Number the letters of English words from 1, between two zeros."""
    letters = np.zeros((len(words), LENGTH + 2), np.intp)
    letters[:, 1:-1] = np.frombuffer("".join(words).encode(), np.uint8).reshape(-1, LENGTH) - (ord("a") - 1)
    return letters
