"""A word list: the accepted guesses, and how likely each is to be the answer."""

import zlib
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, fields, replace
from functools import cached_property, lru_cache
from types import MappingProxyType
from typing import Any
from weakref import WeakValueDictionary

import numpy as np

from tilewise.arrays import Codes, Flags, Floats, Indices, read_only
from tilewise.errors import TilewiseError
from tilewise.feedback.rule import Feedback, PairByPair, PatternTable
from tilewise.feedback.wordle import WORDLE, LetterSums
from tilewise.messages import Voice, say
from tilewise.words.equations import first_orders, is_true
from tilewise.words.history import History
from tilewise.words.spelling import Spelling, normalize, parse_word

MAX_WORDS = 200_000
LIKELY_SHARE = 0.99
OWN_PREFIX = "own-"
"""How the name of a player's own list starts."""


@dataclass(frozen=True)
class Source:
    """The settings that load one of our lists."""

    list: str
    language: str = "en"
    accents: str = "usual"


@dataclass(frozen=True, eq=False)
class _Lookups:
    """What depends on the words alone. Lists that differ only in their prior, as each day's does, share it."""

    words: tuple[str, ...]

    @cached_property
    def alphabet(self) -> str:
        return "".join(sorted(set("".join(self.words))))

    @cached_property
    def letters(self) -> Codes:
        points = np.frombuffer("".join(self.words).encode("utf-32-le"), "<u4")
        position = np.zeros(ord(self.alphabet[-1]) + 1, np.min_scalar_type(len(self.alphabet)))
        position[[ord(letter) for letter in self.alphabet]] = range(len(self.alphabet))
        letters: Codes = position[points].reshape(len(self.words), -1)
        return read_only(letters)

    @cached_property
    def index(self) -> Mapping[str, int]:
        return MappingProxyType(dict(zip(self.words, range(len(self.words)), strict=True)))

    @cached_property
    def letter_sums(self) -> LetterSums:
        return LetterSums(self.letters, self.alphabet)


_LOOKUPS_IN_USE: WeakValueDictionary[tuple[str, ...], _Lookups] = WeakValueDictionary()


@dataclass(frozen=True, eq=False)
class WordList:
    """The sorted guesses of a game. `prior` is 0 for a word that is never the answer; `frequency` is in Zipf.

    `history` is what the prior was learned from, if anything. `everyday` flags the words that people know, on a list
    that says so. Somebody's own words have no `source`. `top_n` is 0 unless only the most frequent words were kept.
    If a game's level has left some answers out, `whole` is the list with them.
    """

    name: str
    words: tuple[str, ...] = field(repr=False)
    prior: Floats = field(repr=False)
    frequency: Floats = field(repr=False)
    feedback: Feedback = field(default=WORDLE, repr=False)
    spelling: Spelling = field(default=Spelling(), repr=False)
    history: History | None = field(default=None, repr=False)
    everyday: "Flags | None" = field(default=None, repr=False)
    source: Source | None = field(default=None, repr=False)
    top_n: int = field(default=0, repr=False)
    whole: "WordList | None" = field(default=None, repr=False)

    def __post_init__(self) -> None:
        read_only(self.prior)
        read_only(self.frequency)
        if self.everyday is not None:
            read_only(self.everyday)

    @classmethod
    def from_words(
        cls,
        name: str,
        guesses: Iterable[str],
        weights: Mapping[str, float] | None = None,
        frequency: Mapping[str, float] | None = None,
    ) -> "WordList":
        """Make a list. `weights` names the possible answers; without it every guess is one, equally likely."""
        if not isinstance(guesses, Iterable):
            raise TilewiseError("bad_list", say("The guesses must be a collection of words."))
        weight_of = _numbers(weights, parse_word, "weights")
        words = tuple(sorted({parse_word(word) for word in guesses} | weight_of.keys()))
        prior = np.array([1.0 if weights is None else weight_of.get(word, 0.0) for word in words], np.float64)
        _check(words, prior)
        zipf = _numbers(frequency, normalize, "frequencies")
        return cls(
            name, words, prior / prior.sum(), np.array([zipf.get(word, 0.0) for word in words], np.float64)
        )

    def __len__(self) -> int:
        return len(self.words)

    def __iter__(self) -> Iterator[str]:
        return iter(self.words)

    def __contains__(self, word: object) -> bool:
        return word in self.index

    def __reduce__(self) -> tuple[type["WordList"], tuple[object, ...]]:
        """Leave the caches behind when the list goes to a worker process."""
        return WordList, tuple(getattr(self, each.name) for each in fields(self))

    @property
    def length(self) -> int:
        """The number of letters in each word."""
        return len(self.words[0])

    @cached_property
    def _lookups(self) -> _Lookups:
        return _LOOKUPS_IN_USE.setdefault(self.words, _Lookups(self.words))

    @cached_property
    def alphabet(self) -> str:
        """The letters in use, in code point order."""
        return self._lookups.alphabet

    @cached_property
    def letters(self) -> Codes:
        """The words as [words, slots] of positions in `alphabet`."""
        return self._lookups.letters

    @cached_property
    def index(self) -> Mapping[str, int]:
        """Each word's position in `words`."""
        return self._lookups.index

    @cached_property
    def answers(self) -> Indices:
        """The words that can be the answer."""
        return read_only(np.flatnonzero(self.prior))

    @cached_property
    def is_even(self) -> bool:
        """Whether all answers are equally likely."""
        return bool(self.prior[self.answers].min() == self.prior.max())

    @cached_property
    def rare(self) -> Flags:
        """Flags for the words outside the likeliest 99% of the prior."""
        falling = np.sort(self.prior)[::-1]
        least = falling[np.searchsorted(np.cumsum(falling), LIKELY_SHARE * falling.sum())]
        flags: Flags = self.prior < least
        return read_only(flags)

    @cached_property
    def letter_sums(self) -> LetterSums:
        """Wordle's patterns between these words, with the letter parts that they are sums of."""
        return self._lookups.letter_sums

    @cached_property
    def patterns(self) -> PatternTable:
        """Patterns between these words, by the list's feedback rule."""
        rule = self.feedback
        if rule.additive:
            return self.letter_sums
        return (
            rule.table(self.letters, self.alphabet) if rule.table else PairByPair(self.words, rule.pattern_of)
        )

    @cached_property
    def admitted(self) -> Indices:
        """The words that the game's level keeps to, such as those with no repeated letter."""
        admits = self.feedback.admits
        return read_only(np.flatnonzero(list(map(admits, self.words))) if admits else np.arange(len(self)))

    @property
    def has_other_orders(self) -> bool:
        """Whether an answer also wins in another order, as `35+12=47` does for `12+35=47`."""
        return self.spelling.equations

    @cached_property
    def first_order(self) -> Indices:
        """For each equation, the position of the first one that is the same but for its order."""
        return read_only(first_orders(self.words))

    def wins(self, guess: str, answer: str) -> bool:
        """Say whether the game takes a guess for its answer."""
        if guess != answer and self.has_other_orders and guess in self and answer in self:
            return bool(self.first_order[self.index[guess]] == self.first_order[self.index[answer]])
        return guess == answer

    def pattern_of(self, guess: str, answer: str) -> str:
        """Return the true pattern of a guess, which is all green whenever it wins."""
        return self.feedback.pattern_of(guess, guess if self.wins(guess, answer) else answer)

    def codes_of(self, guess: str, answers: Indices) -> Codes:
        """Return the codes of `pattern_of` against many answers."""
        codes = self.patterns.of_guess(guess, answers)
        if self.has_other_orders and guess in self:
            codes[self.first_order[answers] == self.first_order[self.index[guess]]] = self.patterns.solved
        return codes

    @cached_property
    def digest(self) -> str:
        """A fingerprint of the words and the prior, which ignores differences in the last bits of a float."""
        steps = np.round(np.log2(self.prior + 1e-30) * 256).astype("<i4")
        return f"{zlib.crc32(''.join(self.words).encode()):08x}{zlib.crc32(steps.tobytes()):08x}"

    def parse(self, text: str) -> str:
        """Read a word of this list's length and spelling, as a person typed it. It need not be on the list."""
        return self.spelling.check(self.spelling.spell(text) if isinstance(text, str) else text, self.length)

    def show(self, text: str) -> str:
        """Write a word or some letters for a message, as on tiles."""
        return self.spelling.show(text)

    def accepts(self, guess: str) -> bool:
        """Say whether the game takes a guess: a word of the list or, among equations, any that is true."""
        return guess in self or (self.spelling.equations and len(guess) == self.length and is_true(guess))

    def objection(self, guess: str) -> str | None:
        """Say why the game does not take a guess, if it does not."""
        if self.accepts(guess):
            return None
        if self.spelling.equations and not guess.partition("=")[2].lstrip("+-").isdigit():
            return say(
                "{guess} is not allowed: the sum goes on the left of =, and one number on the right.",
                guess=guess,
            )
        if self.spelling.equations:
            return say("{guess} is not a true equation.", guess=guess)
        return say("{guess} is not on the word list.", guess=self.show(guess))

    @property
    def voice(self) -> Voice:
        """How the library and the command line speak of these words."""
        return Voice(guess="equation" if self.spelling.equations else "word")

    def spell(self, indices: Indices) -> list[str]:
        """Return the words at `indices`."""
        return [self.words[number] for number in indices.tolist()]

    def slots(self, letter: str) -> Codes:
        """Return the slots of a letter in every word, as bit masks with the first slot lowest."""
        number = self.alphabet.find(letter)
        return self.letter_sums.slots(number) if number >= 0 else np.zeros(len(self), np.uint16)

    def under(self, feedback: Feedback) -> "WordList":
        """Return these words with a feedback rule. It is a list of its own, so no cache can mix two rules up."""
        return self if feedback == self.feedback else _under(self.whole or self, feedback)

    def with_prior(self, prior: Floats) -> "WordList":
        """Return these words with other chances. The two lists share the patterns that either has worked out."""
        other = replace(self, prior=prior)
        vars(other).update(
            {name: getattr(self, name) for name in ("index", "letters", "letter_sums", "patterns")}
        )
        return other

    def top(self, count: int) -> "WordList":
        """Keep only the `count` most frequent words; 0 keeps them all."""
        if not isinstance(count, int | np.integer) or count < 0:
            message = say("The words to keep are a whole number, 0 or more, not {value}.", value=repr(count))
            raise TilewiseError("bad_option", message)
        return _top(self, count) if 0 < count < len(self) else self


@lru_cache(4)
def _under(words: WordList, feedback: Feedback) -> WordList:
    ruled = replace(words, feedback=feedback)
    if not feedback.admits:
        return ruled
    prior = np.zeros(len(words))
    prior[ruled.admitted] = words.prior[ruled.admitted]
    _check(words.words, prior)
    return replace(ruled, prior=prior / prior.sum(), whole=words)


@lru_cache(4)
def _top(words: WordList, count: int) -> WordList:
    if not words.frequency.any():
        raise TilewiseError(
            "no_frequencies", say("This list has no frequencies, so it has no most frequent words.")
        )
    kept = np.sort(np.argsort(-words.frequency, kind="stable")[:count])
    spelt, prior = tuple(words.spell(kept)), words.prior[kept]
    _check(spelt, prior)
    everyday = None if words.everyday is None else words.everyday[kept]
    return replace(
        words,
        words=spelt,
        prior=prior / prior.sum(),
        frequency=words.frequency[kept],
        everyday=everyday,
        top_n=int(count),
    )


def _numbers(given: Any, read: Callable[[str], str], name: str) -> dict[str, float]:
    try:
        return {read(word): float(number) for word, number in dict(() if given is None else given).items()}
    except TilewiseError:
        raise
    except (TypeError, ValueError, AttributeError):
        raise TilewiseError("bad_list", say("The {name} must map words to numbers.", name=name)) from None


def _check(words: tuple[str, ...], prior: Floats) -> None:
    if len(words) > MAX_WORDS:
        message = say("The list has {count} words; the limit is {limit}.", count=len(words), limit=MAX_WORDS)
        raise TilewiseError("too_large", message)
    if len(lengths := set(map(len, words))) > 1:
        message = say(
            "The list mixes words of {low} and {high} letters.", low=min(lengths), high=max(lengths)
        )
        raise TilewiseError("bad_list", message)
    if not np.isfinite(prior).all() or (prior < 0).any():
        raise TilewiseError("bad_list", say("A word's weight must be a number, 0 or more."))
    if not prior.any():
        raise TilewiseError("bad_list", say("The list has no word that can be the answer."))
