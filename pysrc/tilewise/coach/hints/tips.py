"""Advice that cannot be wrong, for when no fact is likely enough to tell. It needs colours that name letters."""

import numpy as np

from tilewise.arrays import Flags, Floats, Indices
from tilewise.coach.hints.claims import Claim
from tilewise.coach.hints.knowledge import Knowledge
from tilewise.game.constraints import ordinal
from tilewise.messages import listed, say, say_count

_MOST_LETTERS = 3
_LEAST_BITS = 0.3
"""A test that tells less than this is not worth a tile."""


def letters_to_test(known: Knowledge) -> str | None:
    """Name up to three letters that together best tell the words apart, in an order that betrays nothing."""
    words, odds = known.board.words, known.odds
    if not words.feedback.names_letters:
        return None
    present = {letter: known.meet(Claim("letters", letter)) for letter in known.alphabet}
    chosen, groups = "", np.zeros(len(odds), np.intp)
    for _ in range(_MOST_LETTERS):
        bits = {letter: _bits(2 * groups + flags, odds) for letter, flags in present.items()}
        best = max(bits, key=bits.__getitem__)
        if bits[best] - _bits(groups, odds) < _LEAST_BITS:
            break
        chosen, groups = chosen + best, 2 * groups + present[best]
    if not chosen:
        return None
    return say_count(
        "Test {letters} next: its colour will tell you a lot.",
        "Test {letters} next: their colours will tell you a lot.",
        len(chosen),
        letters=listed(map(words.show, sorted(chosen))),
    )


def place_to_test(known: Knowledge) -> str | None:
    """Name the tile that is most in doubt."""
    words, odds = known.board.words, known.odds
    if not words.feedback.names_letters:
        return None
    bits = {
        (letter, slot): _bits(known.meet(Claim("letters", letter, slot)), odds)
        for letter in known.alphabet
        for slot in range(words.length)
    }
    letter, slot = max(bits, key=bits.__getitem__)
    if bits[letter, slot] < _LEAST_BITS:
        return None
    return say(
        "Test {letter} as the {nth} {term.letter}: {term.green} or not, it narrows things down.",
        letter=words.show(letter),
        nth=ordinal(slot + 1),
    )


def _bits(groups: "Flags | Indices", odds: Floats) -> float:
    shares = np.bincount(groups, odds)
    shares = shares[shares > 0]
    return round(float(-(shares * np.log2(shares)).sum()), 9)
