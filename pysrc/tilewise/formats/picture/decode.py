"""Settling what the pixels leave open: a guess is probably a word, and the rows probably agree on one answer.

Both are only odds. A tile that is plain to see is read as it is, whatever the list and the other rows say.
"""

import itertools
from dataclasses import dataclass

import numpy as np

from tilewise.arrays import Indices
from tilewise.feedback.patterns import GREEN, encode
from tilewise.feedback.wordle import pattern_of
from tilewise.formats.picture.alphabet import Alphabet
from tilewise.formats.picture.model import NO_LETTER, log_shares
from tilewise.formats.picture.raster import Shades
from tilewise.game.rows import Row
from tilewise.words.word_list import WordList

# The toast covers the first row, where people play these far more often than their use in English suggests.
_OPENERS = "adieu arise audio crane crate irate least raise roate salet slate soare stare tares trace train"
_OPENER_ZIPF, _COMMON_ZIPF = 6.0, 4.5
_OFF_LIST = 0.003
_DISAGREEING = 1e-4
_ANY_ANSWER = 0.02
_MOST_WORDS, _MOST_PATTERNS = 40, 27
_BEHIND = 16


@dataclass(frozen=True, eq=False)
class Evidence:
    """Log chances for one row, [slots, the alphabet's letters] and [slots, colours].

    `plain` has the shape of each letter that is plain to see, and "" for the others.
    """

    letters: Shades
    colours: Shades
    plain: tuple[str, ...]


@dataclass(frozen=True, eq=False)
class Settled:
    """A row, and for each slot the chance that its letter is right, and that its colour is."""

    row: Row
    letter_chances: Shades
    colour_chances: Shades


@dataclass(frozen=True, eq=False)
class _Options:
    """What one row may be: `weights` is [guesses, patterns]; `fits` [guesses, answers] indexes patterns."""

    guesses: list[str]
    patterns: list[str]
    weights: Shades
    fits: Indices

    def by_answer(self) -> Shades:
        """Return how well each answer explains the row."""
        padded = np.pad(self.weights, ((0, 0), (0, 1)))
        agreeing = np.take_along_axis(padded, self.fits, axis=1).sum(axis=0)
        explained: Shades = agreeing + _DISAGREEING * self.weights.sum()
        return explained

    def given(self, answers: Shades) -> Shades:
        """Return the chances [guesses, patterns], when the other rows give the answers these weights."""
        support = np.stack([np.bincount(fits, answers, len(self.patterns) + 1)[:-1] for fits in self.fits])
        chances: Shades = self.weights * (support + _DISAGREEING * answers.sum())
        chances /= chances.sum()
        return chances


def settle(rows: list[Evidence], words: WordList, alphabet: Alphabet) -> list[Settled]:
    """Read each row in the light of all the others."""
    options = [_options(row, words, alphabet, _guess_prior(words, first=row is rows[0])) for row in rows]
    explained = np.log(np.stack([option.by_answer() for option in options]))
    whole = explained.sum(axis=0) + np.log(_answer_prior(words, rows[-1]))
    return [
        _choose(row, option, option.given(np.exp(log_shares(whole - own))), alphabet)
        for row, option, own in zip(rows, options, explained, strict=True)
    ]


def rows_agree(rows: tuple[Row, ...], words: WordList) -> bool:
    """Say whether the winning word, or else any word of the list, gives every row its colours."""
    if set(rows[-1].pattern) == {GREEN}:
        return all(pattern_of(row.guess, rows[-1].guess) == row.pattern for row in rows)
    fitting = np.arange(len(words))
    for row in rows:
        fitting = fitting[words.patterns.of_guess(row.guess, fitting) == encode(row.pattern)]
    return len(fitting) > 0


def _answer_prior(words: WordList, last: Evidence) -> Shades:
    """Weigh the answers. A word that plainly won is as likely as any, since the picture may be of another day."""
    prior, word = words.prior + _ANY_ANSWER / len(words), "".join(last.plain)
    if word in words and (last.colours.argmax(axis=1) == int(GREEN)).all():
        prior[words.index[word]] = prior.max()
    return prior


def _guess_prior(words: WordList, *, first: bool) -> Shades:
    """Return the log chance that a player tries each word."""
    zipf = words.frequency.clip(1, _COMMON_ZIPF)
    if first:
        zipf[[words.index[word] for word in _OPENERS.split() if word in words]] = _OPENER_ZIPF
    return log_shares(1.3 * zipf)


def _options(row: Evidence, words: WordList, alphabet: Alphabet, prior: Shades) -> _Options:
    guesses, patterns = _guesses(row, words, alphabet, prior), _patterns(row.colours)
    weights = np.outer(
        *(np.exp(log_shares(np.array(list(scores.values())))) for scores in (guesses, patterns))
    )
    numbers = np.full(words.patterns.bins, len(patterns))
    numbers[[encode(pattern) for pattern in patterns]] = range(len(patterns))
    everything = np.arange(len(words))
    fits = np.stack([numbers.take(words.patterns.of_guess(guess, everything)) for guess in guesses])
    return _Options(list(guesses), list(patterns), weights, fits)


def _guesses(row: Evidence, words: WordList, alphabet: Alphabet, prior: Shades) -> dict[str, float]:
    """Score the likeliest words of the list, and the letters as they look, which may be no word."""
    scores = prior + sum(row.letters[slot].take(words.letters[:, slot]) for slot in range(words.length))
    latin = np.where(alphabet.shapes == NO_LETTER, -np.inf, row.letters)
    literal = "".join(alphabet.letters[letter] for letter in latin.argmax(axis=1))
    off_list = latin.max(axis=1).sum() + np.log(_OFF_LIST / len(alphabet.model.signs) ** words.length)
    close = np.flatnonzero(scores > max(scores.max(), off_list) - _BEHIND)
    best = close[np.argsort(-scores[close], kind="stable")[:_MOST_WORDS]]
    return {literal: float(off_list)} | dict(zip(words.spell(best), scores[best].tolist(), strict=True))


def _patterns(colours: Shades) -> dict[str, float]:
    """Score the likeliest patterns, keeping only the best few after each slot."""
    best = {"": 0.0}
    for scores in (colours - colours.max(axis=1, keepdims=True)).tolist():
        longer = [
            (total + scores[colour], start + str(colour))
            for (start, total), colour in itertools.product(best.items(), range(3))
        ]
        best = {
            pattern: total
            for total, pattern in sorted(longer, reverse=True)[:_MOST_PATTERNS]
            if total > -_BEHIND
        }
    return best


def _choose(row: Evidence, options: _Options, chances: Shades, alphabet: Alphabet) -> Settled:
    """Take the likeliest reading that keeps the plain letters."""
    keeps = [
        all(not plain or plain == shape for plain, shape in zip(row.plain, alphabet.bare(guess), strict=True))
        for guess in options.guesses
    ]
    guess, pattern = divmod(
        int(np.where(np.array(keeps)[:, None], chances, -1).argmax()), len(options.patterns)
    )
    letters, colours = (
        np.array([list(text) for text in texts]) for texts in (options.guesses, options.patterns)
    )
    return Settled(
        Row(options.guesses[guess], options.patterns[pattern]),
        chances.sum(axis=1) @ (letters == letters[guess]),
        chances.sum(axis=0) @ (colours == colours[pattern]),
    )
