"""Advice that cannot be wrong, for a step at which no fact is likely enough to tell."""

import numpy as np

from tilewise.arrays import Flags, Floats, Indices
from tilewise.coach.hints.suspects import Suspects
from tilewise.game.constraints import ordinal
from tilewise.messages import listed
from tilewise.words.spelling import capital

_MOST_LETTERS = 3
_LEAST_BITS = 0.3
"""A test that tells less than this is not worth a tile."""
_OFTEN = 0.15


def mind_repeats(suspects: Suspects) -> str | None:
    """Players forget repeated letters, so remind them while many of the words left have one."""
    if _OFTEN <= _odds(suspects)[suspects.repeats].sum() < 1 - _OFTEN / 2:
        return "Keep repeated letters in mind: some of the likely words have one, and some don't."
    return None


def letters_to_test(suspects: Suspects) -> str | None:
    """Name up to three letters that together best tell the words apart, in an order that betrays nothing."""
    odds = _odds(suspects)
    present = {letter: suspects.has(letter).any(axis=1) for letter in suspects.alphabet}
    chosen, groups = "", np.zeros(len(odds), np.intp)
    for _ in range(_MOST_LETTERS):
        bits = {letter: _bits(2 * groups + flags, odds) for letter, flags in present.items()}
        best = max(bits, key=bits.__getitem__)
        if bits[best] - _bits(groups, odds) < _LEAST_BITS:
            break
        chosen, groups = chosen + best, 2 * groups + present[best]
    if not chosen:
        return None
    colours = "its colour" if len(chosen) == 1 else "their colours"
    return f"Test {listed(map(capital, sorted(chosen)), 'and')} next: {colours} will tell you a lot."


def place_to_test(suspects: Suspects) -> str | None:
    """Name the tile that is most in doubt."""
    odds = _odds(suspects)
    bits = {
        (letter, slot): _bits(holds, odds)
        for letter in suspects.alphabet
        for slot, holds in enumerate(suspects.has(letter).T)
    }
    letter, slot = max(bits, key=bits.__getitem__)
    if bits[letter, slot] < _LEAST_BITS:
        return None
    return f"Test {capital(letter)} as the {ordinal(slot + 1)} letter: green or not, it narrows things down."


def _odds(suspects: Suspects) -> Floats:
    """Return each suspect's chance, given the hints so far."""
    odds: Floats = suspects.chances * suspects.alive
    return odds / float(odds.sum())


def _bits(groups: "Flags | Indices", odds: Floats) -> float:
    shares = np.bincount(groups, odds)
    shares = shares[shares > 0]
    return round(float(-(shares * np.log2(shares)).sum()), 9)
