"""A word list: the accepted guesses, and how likely each is to be the answer."""

import unicodedata
import zlib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cached_property, lru_cache

import numpy as np

from tilewise.errors import TilewiseError, quoted
from tilewise.rules.arrays import Codes, Flags, Floats, Indices
from tilewise.rules.patterns import PatternTable

MIN_LENGTH, MAX_LENGTH = 3, 10
MAX_WORDS = 200_000
LIKELY_SHARE = 0.99
OWN_PREFIX = "own-"
"""How the name of a player's own list starts."""

_INVISIBLE = "\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufe0e\ufe0f\ufeff"
_FULL_WIDTH = {code + 0xFEE0: code for code in range(0x21, 0x7F)}
_PLAIN = _FULL_WIDTH | dict.fromkeys(map(ord, _INVISIBLE)) | {ord("İ"): ord("i")}


def normalize(text: str) -> str:
    """Give text the form that words are kept in: trimmed, lower case, and one character a letter."""
    if text.isascii():
        return text.strip().lower()
    plain = unicodedata.normalize("NFC", text).translate(_PLAIN).strip().lower()
    # Greek has one letter sigma on a tile, though it is written differently at the end of a word.
    return unicodedata.normalize("NFC", plain).replace("\u03c2", "\u03c3")


def split_words(*texts: str) -> list[str]:
    """Split words that were typed together, with spaces, commas or slashes between them."""
    return " ".join(texts).replace(",", " ").replace("/", " ").split()


def is_word(text: str) -> bool:
    """Say whether text is made of letters alone. Marks count, since some scripts write vowels with them."""
    return text.isalpha() or (bool(text) and all(unicodedata.category(char)[0] in "LM" for char in text))


def parse_word(text: str, length: int | None = None) -> str:
    """Read a word as a person typed it. It need not be on any list."""
    word = normalize(text)
    if not is_word(word):
        raise TilewiseError("bad_word", f"{quoted(text)} is not a word: use letters only.")
    if length is not None and len(word) != length:
        raise TilewiseError(
            "bad_word", f"{quoted(word)} has {len(word)} letters, but this game has {length}."
        )
    if not MIN_LENGTH <= len(word) <= MAX_LENGTH:
        raise TilewiseError("bad_word", f"{quoted(word)} must have {MIN_LENGTH} to {MAX_LENGTH} letters.")
    return word


@dataclass(frozen=True, eq=False)
class WordList:
    """The sorted guesses of a game. `prior` is 0 for a word that is never the answer; `frequency` is in Zipf."""

    name: str
    words: tuple[str, ...] = field(repr=False)
    prior: Floats = field(repr=False)
    frequency: Floats = field(repr=False)
    history_until: date | None = None

    @classmethod
    def from_words(
        cls,
        name: str,
        guesses: Iterable[str],
        weights: Mapping[str, float] | None = None,
        frequency: Mapping[str, float] | None = None,
    ) -> "WordList":
        """Make a list. `weights` names the possible answers; without it every guess is one, equally likely."""
        weight_of = {parse_word(word): weight for word, weight in (weights or {}).items()}
        words = tuple(sorted({parse_word(word) for word in guesses} | weight_of.keys()))
        prior = np.array([1.0 if weights is None else weight_of.get(word, 0.0) for word in words], np.float64)
        _check(words, prior)
        zipf = {normalize(word): value for word, value in (frequency or {}).items()}
        return cls(
            name, words, prior / prior.sum(), np.array([zipf.get(word, 0.0) for word in words], np.float64)
        )

    def __len__(self) -> int:
        return len(self.words)

    def __contains__(self, word: object) -> bool:
        return word in self.index

    def __reduce__(self) -> tuple[type["WordList"], tuple[object, ...]]:
        """Leave the caches behind when the list goes to a worker process."""
        return WordList, (self.name, self.words, self.prior, self.frequency, self.history_until)

    @property
    def length(self) -> int:
        """The number of letters in each word."""
        return len(self.words[0])

    @cached_property
    def alphabet(self) -> str:
        """The letters in use, in code point order."""
        return "".join(sorted(set("".join(self.words))))

    @cached_property
    def letters(self) -> Codes:
        """The words as [words, slots] of positions in `alphabet`."""
        points = np.frombuffer("".join(self.words).encode("utf-32-le"), "<u4")
        position = np.zeros(ord(self.alphabet[-1]) + 1, np.min_scalar_type(len(self.alphabet)))
        position[[ord(letter) for letter in self.alphabet]] = range(len(self.alphabet))
        letters: Codes = position[points].reshape(len(self), self.length)
        return letters

    @cached_property
    def index(self) -> dict[str, int]:
        """Each word's position in `words`."""
        return dict(zip(self.words, range(len(self)), strict=True))

    @cached_property
    def answers(self) -> Indices:
        """The words that can be the answer."""
        return np.flatnonzero(self.prior)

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
        return flags

    @cached_property
    def patterns(self) -> PatternTable:
        """Patterns between these words."""
        return PatternTable(self.letters, self.alphabet)

    @cached_property
    def digest(self) -> str:
        """A fingerprint of the words and the prior, which ignores differences in the last bits of a float."""
        steps = np.round(np.log2(self.prior + 1e-30) * 256).astype("<i4")
        return f"{zlib.crc32(''.join(self.words).encode()):08x}{zlib.crc32(steps.tobytes()):08x}"

    def spell(self, indices: Indices) -> list[str]:
        """Return the words at `indices`."""
        return [self.words[number] for number in indices.tolist()]

    def slots(self, letter: str) -> Codes:
        """Return the slots of a letter in every word, as bit masks with the first slot lowest."""
        number = self.alphabet.find(letter)
        return self.patterns.slots(number) if number >= 0 else np.zeros(len(self), np.uint16)

    def top(self, count: int) -> "WordList":
        """Keep only the `count` most frequent words; 0 keeps them all."""
        if count < 0:
            raise TilewiseError("bad_option", f"The number of words to keep cannot be negative: {count}.")
        return _top(self, count) if 0 < count < len(self) else self


@lru_cache(4)
def _top(words: WordList, count: int) -> WordList:
    if not words.frequency.any():
        raise TilewiseError(
            "no_frequencies", "This list has no frequencies, so it has no most frequent words."
        )
    kept = np.sort(np.argsort(-words.frequency, kind="stable")[:count])
    spelt, prior = tuple(words.spell(kept)), words.prior[kept]
    _check(spelt, prior)
    return replace(words, words=spelt, prior=prior / prior.sum(), frequency=words.frequency[kept])


def _check(words: tuple[str, ...], prior: Floats) -> None:
    if len(words) > MAX_WORDS:
        raise TilewiseError("too_large", f"The list has {len(words):,} words; the limit is {MAX_WORDS:,}.")
    if len(lengths := set(map(len, words))) > 1:
        raise TilewiseError("bad_list", f"The list mixes words of {min(lengths)} and {max(lengths)} letters.")
    if not np.isfinite(prior).all() or (prior < 0).any():
        raise TilewiseError("bad_list", "A word's weight must be a number, 0 or more.")
    if not prior.any():
        raise TilewiseError("bad_list", "The list has no word that can be the answer.")
