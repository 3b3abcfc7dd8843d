"""Which fact to tell: the most telling one for a step of the ladder, or the smallest one that helps for a nudge."""

import math
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass
from operator import itemgetter
from typing import TypeAlias

import numpy as np

from tilewise.arrays import Flags
from tilewise.coach.hints import tips
from tilewise.coach.hints.claims import HAS_REPEAT, NO_REPEAT, Claim, has_vowels, vowel_count
from tilewise.coach.hints.knowledge import SURE_ENOUGH, Knowledge
from tilewise.coach.hints.steps import FIRST, LAST, LETTER, NUDGE, PLACE, REPEATS, SHAPE, Hint, Step
from tilewise.solver.slices import Sliced

_MOST_BITS = 2.0
_LEAST_HELP = 0.3
"""A fact helps if it rules out this share of the odds."""

Source: TypeAlias = Callable[[Knowledge], Iterable[tuple[Claim, float]]]
"""Yields claims of one kind, each with how much players get from such a claim."""


@dataclass(frozen=True, eq=False)
class _Fact:
    """A claim that may be told, and the spellings that it `leaves`."""

    claim: Claim
    interest: float
    leaves: Flags


def _shapes(known: Knowledge) -> Iterator[tuple[Claim, float]]:
    """Yield claims that name no letter: repeats and, in alphabets that have them, vowels."""
    words = known.board.words
    yield from ((HAS_REPEAT, 4), (NO_REPEAT, 1))
    if has_vowels(words):
        yield from ((vowel_count(count), 2) for count in range(words.length + 1))
        yield from ((Claim("vowels", slot=0), 2), (Claim("vowels", slot=words.length - 1), 1.5))


def _loose_shapes(known: Knowledge) -> Iterator[tuple[Claim, float]]:
    """Yield claims about vowels that say less, for when there is nothing better."""
    if has_vowels(words := known.board.words):
        yield Claim("vowels", least=2), 2
        yield Claim("vowels", slot=words.length - 1, least=0, most=0), 1.5
        yield Claim("vowels", slot=0, least=0, most=0), 1


def _is_found(known: Knowledge, letter: str) -> bool:
    return not known.is_news(known.meet(Claim("letters", letter)))


def _letters(known: Knowledge) -> Iterator[tuple[Claim, float]]:
    """Yield a claim for each letter, and for a second copy of one that has been found."""
    for letter in known.alphabet:
        yield Claim("letters", letter, least=2 if _is_found(known, letter) else 1), 1


def _places(known: Knowledge, letters: str | None = None) -> Iterator[tuple[Claim, float]]:
    """Yield a claim for each letter in each slot. The first slot helps most in calling a word to mind."""
    for letter in known.alphabet if letters is None else letters:
        for slot in range(known.board.words.length):
            yield Claim("letters", letter, slot), 1 if slot else 1.1


def _places_of_found_letters(known: Knowledge) -> Iterator[tuple[Claim, float]]:
    return _places(known, "".join(letter for letter in known.alphabet if _is_found(known, letter)))


def _repeats(_known: Knowledge) -> Iterator[tuple[Claim, float]]:
    """A player who is stuck has often forgotten that a letter can come twice."""
    yield HAS_REPEAT, 1


def _letter_choices(known: Knowledge) -> Iterator[tuple[Claim, float]]:
    """Yield a letter among two others, for when naming it would finish the word."""
    if choice := _likeliest_letters(known, None, 3):
        yield Claim("letters", choice), 1


def _place_choices(known: Knowledge) -> Iterator[tuple[Claim, float]]:
    """Yield two letters for a slot, for when one would be a guess, or would finish the word."""
    for slot in range(known.board.words.length):
        if choice := _likeliest_letters(known, slot, 2):
            yield Claim("letters", choice, slot), 1


def _likeliest_letters(known: Knowledge, slot: int | None, count: int) -> str:
    """Return the `count` likeliest letters that are still in question, in an order that betrays nothing."""
    met = {letter: known.meet(Claim("letters", letter, slot)) for letter in known.alphabet}
    weights = (known.truth + known.chances) * known.possible
    open_letters = [
        each for each, flags in met.items() if known.is_news(flags) and flags[known.possible].any()
    ]
    likeliest = sorted(open_letters, key=lambda letter: -weights[met[letter]].sum())[:count]
    return "".join(sorted(likeliest)) if len(likeliest) == count else ""


def _fair_facts(known: Knowledge, source: Source) -> Sliced[list[_Fact]]:
    """Return a source's claims that are sure enough, are news and do not spell the word out."""
    facts = []
    for claim, interest in source(known):
        met = known.meet(claim)
        if known.can_tell(met) and known.is_news(met) and not known.gives_away(met):
            facts.append(_Fact(claim, interest, known.possible & met))
        yield
    return facts


def _worth(known: Knowledge, fact: _Fact) -> float:
    """Value a fact by how sure it is or, when all are sure, by how far it narrows the candidates."""
    if not known.answer:
        return round(fact.interest * float(known.truth[fact.leaves].sum()) ** 3, 12)
    bits = -math.log2(known.odds[fact.leaves].sum())
    leaves_a_choice = np.count_nonzero(known.chances[fact.leaves]) > 1
    return round(fact.interest * (1 + min(bits, _MOST_BITS) * (1 if leaves_a_choice else 0.1)), 12)


_STEPS: dict[Step, tuple[Source, Callable[[Knowledge], str | None] | None, Source]] = {
    SHAPE: (_shapes, None, _loose_shapes),
    LETTER: (_letters, tips.letters_to_test, _letter_choices),
    PLACE: (_places, tips.place_to_test, _place_choices),
}
"""What each step of the ladder tries in turn: a sharp fact, advice if the answer is not known, and a looser fact."""
FACT_STEPS = tuple(_STEPS)


def ladder_fact(known: Knowledge, step: Step) -> Sliced[Hint | None]:
    """Give the most telling hint of one of the `FACT_STEPS`, if it has news."""
    sharp, advise, loose = _STEPS[step]
    facts = yield from _fair_facts(known, sharp)
    if not facts and advise and not known.answer and (tip := advise(known)):
        return Hint(step, tip, advice=True)
    facts = facts or (yield from _fair_facts(known, loose))
    return known.hint(step, max(facts, key=lambda fact: _worth(known, fact)).claim) if facts else None


def _without(source: Source, cards: Collection[str]) -> Source:
    """Leave out of a source the claims that would answer any of some cards."""

    def claims(known: Knowledge) -> Iterator[tuple[Claim, float]]:
        for claim, interest in source(known):
            answers = {
                REPEATS.kind: claim == HAS_REPEAT or claim.least > 1,
                FIRST.kind: claim.slot == 0,
                LAST.kind: claim.slot == known.board.words.length - 1,
            }
            if not any(map(answers.get, cards)):
                yield claim, interest

    return claims


_SMALLEST_FIRST: tuple[Source, ...] = (_repeats, _places_of_found_letters, _letters, _places)


def nudge(
    known: Knowledge, *, may_advise: bool = True, kept_back: Collection[str] = ()
) -> Sliced[Hint | None]:
    """Give the smallest help that is news, and leave the finding to the player.

    Best is a fact that rules out some of the likely words and still leaves a choice. When one word is left the player
    still cannot think of it, and any of its letters helps. Without the answer there may be only letters to test.
    It never tells what is on one of the cards that are `kept_back`.
    """
    ranked: list[tuple[tuple[bool, bool, bool, int, float], Claim]] = []
    for size, source in enumerate(_SMALLEST_FIRST):
        for fact in (yield from _fair_facts(known, _without(source, kept_back))):
            odds = known.odds[fact.leaves]
            left = round(float(odds.sum()), 12)
            is_idle = left > 1 - _LEAST_HELP
            settles = not is_idle and bool(odds.max() >= SURE_ENOUGH * left)
            # The first letter is the largest help of all, and has a card of its own.
            ranked.append(
                ((is_idle, fact.claim.slot == 0, settles, size, 0 if is_idle else -left), fact.claim)
            )
    if ranked:
        return known.hint(NUDGE, min(ranked, key=itemgetter(0))[1])
    if may_advise and not known.answer and (tip := tips.letters_to_test(known)):
        return Hint(NUDGE, tip, advice=True)
    # By the odds, one of the three likeliest letters is nearly always there, so that would be no news.
    for source in (_letter_choices, _place_choices) if known.answer else (_place_choices,):
        if facts := (yield from _fair_facts(known, _without(source, kept_back))):
            return known.hint(NUDGE, facts[0].claim)
    return None
