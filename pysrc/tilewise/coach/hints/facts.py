"""What a hint can say about the word's shape and letters, and which of those facts to tell."""

import math
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np

from tilewise.arrays import Flags
from tilewise.coach.hints.suspects import Suspects
from tilewise.coach.wording import spelt
from tilewise.game.constraints import ordinal
from tilewise.messages import listed
from tilewise.solver.slices import Sliced
from tilewise.words.spelling import capital

_VOWELS = "aeiouæøœıαεηιουωаеиоуыэюяіє"
_NOT_VOWELS = "йў"
_FEWEST_VOWELS = 3
_MOST_BITS = 2.0


@dataclass(frozen=True, eq=False)
class Fact:
    """A claim, with `{}` where a word of doubt would go, and the suspects of which it `holds`.

    `interest` says how much players get from a fact of this kind. `slot` counts from 0.
    """

    claim: str
    holds: Flags
    interest: float = 1.0
    letters: str = ""
    slot: int | None = None


Source: TypeAlias = Callable[[Suspects], Iterable[Fact]]


def choose(suspects: Suspects, source: Source, least_chance: float) -> Sliced[Fact | None]:
    """Return a source's best fact that is likely enough, is news and does not spell the word out."""
    best, most = None, -math.inf
    for fact in source(suspects):
        likely = suspects.chance(fact.holds) >= least_chance
        if likely and _is_fair(suspects, fact) and (worth := _worth(suspects, fact)) > most:
            best, most = fact, worth
        yield
    return best


def _is_fair(suspects: Suspects, fact: Fact) -> bool:
    kept = suspects.alive & fact.holds
    return bool(1 < np.count_nonzero(kept) < np.count_nonzero(suspects.alive) and suspects.truth[kept].any())


def _worth(suspects: Suspects, fact: Fact) -> float:
    """Value a fact by how sure it is or, when all are sure, by how far it narrows the candidates."""
    kept = suspects.alive & fact.holds
    if not suspects.known:
        return round(fact.interest * float(suspects.truth[kept].sum()) ** 3, 12)
    bits = math.log2(suspects.chances[suspects.alive].sum() / suspects.chances[kept].sum())
    leaves_a_choice = np.count_nonzero(suspects.chances[kept]) > 1
    return round(fact.interest * (1 + min(bits, _MOST_BITS) * (1 if leaves_a_choice else 0.1)), 12)


def shapes(suspects: Suspects) -> Iterator[Fact]:
    """Yield facts that name no letter: repeats and, in alphabets that have them, vowels."""
    yield Fact("The word {}has a repeated letter", suspects.repeats, interest=4)
    yield Fact("The word {}has no repeated letter", ~suspects.repeats)
    if (vowels := _vowels(suspects)) is None:
        return
    counts = vowels.sum(axis=1)
    for count in range(int(counts.max()) + 1):
        amount = f"exactly {spelt(count)}" if count else "no"
        claim = f"The word {{}}has {amount} vowel{'s' * (count != 1)}{_aside(suspects)}"
        yield Fact(claim, counts == count, interest=2)
    yield Fact("The word {}starts with a vowel", vowels[:, 0], interest=2)
    yield Fact("The word {}ends with a vowel", vowels[:, -1], interest=1.5)


def loose_shapes(suspects: Suspects) -> Iterator[Fact]:
    """Yield facts about vowels that say less, for when there is nothing better."""
    if (vowels := _vowels(suspects)) is not None:
        aside = _aside(suspects)
        yield Fact(f"The word {{}}has at least two vowels{aside}", vowels.sum(axis=1) > 1, interest=2)
        yield Fact(f"The word {{}}does not end with a vowel{aside}", ~vowels[:, -1], interest=1.5)
        yield Fact(f"The word {{}}does not start with a vowel{aside}", ~vowels[:, 0])


def _vowels(suspects: Suspects) -> "Flags | None":
    """Return where the vowels are, or None in an alphabet without them."""
    if sum(map(_is_vowel, suspects.alphabet)) < _FEWEST_VOWELS:
        return None
    vowels = np.zeros(suspects.points.shape, np.bool_)
    for letter in filter(_is_vowel, map(chr, np.flatnonzero(np.bincount(suspects.points.ravel())).tolist())):
        vowels |= suspects.has(letter)
    return vowels


def _aside(suspects: Suspects) -> str:
    return ", not counting Y" if "y" in suspects.alphabet else ""


def _is_vowel(letter: str) -> bool:
    return letter not in _NOT_VOWELS and unicodedata.normalize("NFD", letter)[0] in _VOWELS


def letters(suspects: Suspects) -> Iterator[Fact]:
    """Yield a fact for each letter, and for a second copy of one that is known."""
    for letter in suspects.alphabet:
        copies, name = suspects.has(letter).sum(axis=1), capital(letter)
        if copies[suspects.alive].all():
            yield Fact(f"Try a second {name}: it is {{}}in the word more than once", copies > 1, 1, letter)
        else:
            yield Fact(f"Try {name}: it is {{}}in the word", copies > 0, 1, letter)


def letter_choices(suspects: Suspects) -> Iterator[Fact]:
    """Yield a letter among two others, for when naming it would finish the word."""
    holds = {letter: suspects.has(letter).sum(axis=1) > 0 for letter in suspects.alphabet}
    if choice := _plausible(suspects, holds, 3):
        claim = f"Try {listed(capital(choice), 'or')}: one of them is {{}}in the word"
        yield Fact(claim, np.any([holds[letter] for letter in choice], axis=0), 1, choice)


def places(suspects: Suspects) -> Iterator[Fact]:
    """Yield a fact for each letter in each slot. The first slot helps most in calling a word to mind."""
    for letter in suspects.alphabet:
        for slot, holds in enumerate(suspects.has(letter).T):
            claim = f"The {ordinal(slot + 1)} letter is {{}}{capital(letter)}"
            yield Fact(claim, holds, 1 if slot else 1.1, letter, slot)


def place_choices(suspects: Suspects) -> Iterator[Fact]:
    """Yield two letters for a slot, for when one would be a guess, or would finish the word."""
    for slot, column in enumerate(suspects.points.T):
        holds = {letter: column == ord(letter) for letter in suspects.alphabet}
        if choice := _plausible(suspects, holds, 2):
            claim = f"The {ordinal(slot + 1)} letter is {{}}{listed(capital(choice), 'or')}"
            yield Fact(claim, holds[choice[0]] | holds[choice[1]], 1, choice, slot)


def _plausible(suspects: Suspects, holds: dict[str, Flags], count: int) -> str:
    """Return the `count` likeliest letters that are still in question, in an order that betrays nothing."""
    alive = suspects.alive
    kept = {letter: alive & flags for letter, flags in holds.items() if 0 < flags[alive].sum() < alive.sum()}
    weights = suspects.truth + suspects.chances
    likeliest = sorted(kept, key=lambda letter: -weights[kept[letter]].sum())[:count]
    return "".join(sorted(likeliest)) if len(likeliest) == count else ""
