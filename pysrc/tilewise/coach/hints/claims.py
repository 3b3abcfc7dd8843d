"""What a hint can claim of the answer's spelling: how to test it, and how to say it."""

import unicodedata
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, TypeAlias

import numpy as np

from tilewise.arrays import Flags
from tilewise.game.constraints import ordinal
from tilewise.messages import listed, say, say_count, sentences
from tilewise.words.word_list import WordList

_VOWELS = "aeiouæøœıαεηιουωаеиоуыэюяіє"
_NOT_VOWELS = "йў"
_FEWEST_VOWELS = 3

Subject: TypeAlias = Literal["letters", "vowels", "repeats"]


@dataclass(frozen=True)
class Claim:
    """The answer has from `least` to `most` of something, anywhere or in one `slot` (from 0).

    It is `about` copies of any of some `letters`, or vowels, or letters that repeat an earlier one. The page stores
    the claims of the hints that were taken, so the fields must keep their meaning.
    """

    about: Subject
    letters: str = ""
    slot: int | None = None
    least: int = 1
    most: int | None = None


HAS_REPEAT, NO_REPEAT = Claim("repeats"), Claim("repeats", least=0, most=0)


def vowel_count(count: int) -> Claim:
    """Claim an exact number of vowels."""
    return Claim("vowels", least=count, most=count)


def has_vowels(words: WordList) -> bool:
    """Say whether a list's alphabet has vowels. Hebrew and equations have none."""
    return sum(map(_is_vowel, words.alphabet)) >= _FEWEST_VOWELS


def _is_vowel(letter: str) -> bool:
    return letter not in _NOT_VOWELS and unicodedata.normalize("NFD", letter)[0] in _VOWELS


class Spellings:
    """Strings of one length, on all of which a claim is tested at once."""

    def __init__(self, strings: list[str]) -> None:
        self._points = np.frombuffer("".join(strings).encode("utf-32-le"), "<u4").reshape(len(strings), -1)

    def meet(self, claim: Claim) -> Flags:
        """Flag the strings of which a claim is true."""
        if claim.about == "letters":
            tiles = self._tiles_with(claim.letters)
        else:
            tiles = self._vowels if claim.about == "vowels" else self._repeats
        counts = tiles.sum(axis=1) if claim.slot is None else tiles[:, claim.slot]
        met: Flags = counts >= claim.least
        return met if claim.most is None else met & (counts <= claim.most)

    def _tiles_with(self, letters: str) -> Flags:
        tiles = np.zeros(self._points.shape, np.bool_)
        for letter in letters:
            tiles |= self._points == ord(letter)
        return tiles

    @cached_property
    def _vowels(self) -> Flags:
        used = map(chr, np.flatnonzero(np.bincount(self._points.ravel())).tolist())
        return self._tiles_with("".join(filter(_is_vowel, used)))

    @cached_property
    def _repeats(self) -> Flags:
        ordered = np.sort(self._points, axis=1)
        return np.asarray(ordered == np.roll(ordered, 1, axis=1))


def sentence(claim: Claim, words: WordList) -> str:
    """Put a claim into words."""
    if claim.about == "letters":
        return _about_letters(claim, listed(map(words.show, claim.letters), "or"))
    if claim.about == "vowels":
        return sentences(_about_vowels(claim), say("Y is not counted.") if "y" in words.alphabet else None)
    if claim.least:
        return say("The {term.word} has a repeated {term.letter}.")
    return say("The {term.word} has no repeated {term.letter}.")


def _about_letters(claim: Claim, letter: str) -> str:
    if claim.slot is not None:
        return say("The {nth} {term.letter} is {letter}.", nth=ordinal(claim.slot + 1), letter=letter)
    if claim.least > 1:
        return say("Try a second {letter}: it is in the {term.word} more than once.", letter=letter)
    if len(claim.letters) > 1:
        return say("Try {letters}: one of them is in the {term.word}.", letters=letter)
    return say("Try {letter}: it is in the {term.word}.", letter=letter)


def _about_vowels(claim: Claim) -> str:
    if claim.slot == 0:
        return (
            say("The word starts with a vowel.")
            if claim.least
            else say("The word does not start with a vowel.")
        )
    if claim.slot is not None:
        return (
            say("The word ends with a vowel.") if claim.least else say("The word does not end with a vowel.")
        )
    if claim.most is None:
        return say_count(
            "The word has at least {count} vowel.", "The word has at least {count} vowels.", claim.least
        )
    if claim.most == 0:
        return say("The word has no vowels.")
    return say_count("The word has {count} vowel.", "The word has {count} vowels.", claim.least)
