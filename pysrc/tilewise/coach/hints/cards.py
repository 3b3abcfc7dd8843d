"""The cards: hints that are taken one at a time and in any order. Each builds on all those before it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

from tilewise.coach.hints import meaning, steps
from tilewise.coach.hints.claims import HAS_REPEAT, NO_REPEAT, Claim, has_vowels, vowel_count
from tilewise.coach.hints.facts import FACT_STEPS, ladder_fact, nudge
from tilewise.coach.hints.guess import Guesser
from tilewise.coach.hints.knowledge import SURE_ENOUGH, Knowledge
from tilewise.coach.hints.reveal import answer_hint, count_hint
from tilewise.coach.hints.steps import Hint, Step
from tilewise.messages import say
from tilewise.solver.slices import Sliced

FACT_CARDS = {step.kind: step for step in (steps.VOWELS, steps.REPEATS, steps.FIRST, steps.LAST)}
"""The cards that each hold one fact of the answer, and need no rows."""

_WITH_CLAIMS = FACT_CARDS | {step.kind: step for step in (steps.NUDGE, *FACT_STEPS)}
KINDS = (*_WITH_CLAIMS, "count", "guess", "clue", "part", "meaning", "likely", "answer")

Tells: TypeAlias = Literal["news", "a_definition", "the_word", "what_rows_show", "what_hints_show"]


@dataclass(frozen=True)
class Taken:
    """A hint that the player has asked for on a `board`. With its `claim`, it says the same after later rows."""

    kind: str
    board: int = 0
    claim: Claim | None = None


@dataclass(frozen=True)
class Card:
    """A hint that can be taken, and how much it `tells`."""

    kind: str
    tells: Tells = "news"


@dataclass(frozen=True)
class Given:
    """A hint, and the claim to keep of it."""

    hint: Hint
    claim: Claim | None


@dataclass(frozen=True)
class Hand:
    """The hints about one `board`, and the `cards` that are left. Nothing in it tells what was not asked for.

    `given` has an entry for each hint that was taken: None if it is about another board, or has nothing to say now.
    `misfit` is the first row, from 0, that the answer would colour otherwise. The hints ignore the rows from there on.
    """

    board: int
    given: tuple[Given | None, ...] = ()
    cards: tuple[Card, ...] = ()
    misfit: int | None = None


def fact_card(known: Knowledge, step: Step) -> Hint | None:
    """Open one of the `FACT_CARDS`. There is none if it makes no sense in the game, or if no value is sure enough."""
    for claim, value in _values(known, step):
        if known.can_tell(known.meet(claim)):
            return replace(known.hint(step, claim, _wording(known, step, claim)), value=value)
    return None


def _values(known: Knowledge, step: Step) -> Iterator[tuple[Claim, str | int | bool]]:
    words = known.board.words
    if step == steps.REPEATS:
        yield from ((HAS_REPEAT, True), (NO_REPEAT, False))
    elif step == steps.VOWELS:
        yield from ((vowel_count(count), count) for count in range(words.length + 1) if has_vowels(words))
    else:
        slot = 0 if step == steps.FIRST else words.length - 1
        yield from ((Claim("letters", letter, slot), letter) for letter in known.alphabet)


def _wording(known: Knowledge, step: Step, claim: Claim) -> str:
    letter = known.board.words.show(claim.letters)
    if step == steps.FIRST:
        return say("The {term.word} starts with {letter}.", letter=letter)
    return say("The {term.word} ends with {letter}.", letter=letter) if step == steps.LAST else ""


@dataclass
class Dealer:
    """Gives the hints about one board in turn, and keeps track of what the player has come to know."""

    known: Knowledge
    guesser: Guesser
    clue: str = ""
    """What a link's sender wrote."""
    kept_back: Sequence[str] = ()
    """The cards that the sender does not offer."""
    has_advised: bool = False

    def take(self, kind: str, claim: Claim | None = None) -> Sliced[Hint | None]:
        """Give a hint of one of the `KINDS`, if there is one. With its `claim`, say it again while it still matters."""
        hint = self._again(kind, claim) if claim else (yield from self.peek(kind))
        if hint:
            self.note(hint)
        return hint

    def note(self, hint: Hint) -> None:
        """Take it that the player has read a hint."""
        self.known = self.known.after(hint.claim)
        self.has_advised |= hint.advice and hint.step in (steps.NUDGE, steps.LETTER)

    def _again(self, kind: str, claim: Claim) -> Hint | None:
        known, met = self.known, self.known.meet(claim)
        if kind not in _WITH_CLAIMS or not known.can_tell(met):
            return None
        if kind in FACT_CARDS:
            return fact_card(known, FACT_CARDS[kind])
        # Once the rows show what a nudge said, it only takes up room.
        return None if met.all() else known.hint(_WITH_CLAIMS[kind], claim)

    def peek(self, kind: str) -> Sliced[Hint | None]:
        """Work out a hint that the player is not told yet."""
        known = self.known
        if kind in FACT_CARDS:
            return fact_card(known, FACT_CARDS[kind])
        if kind == "nudge":
            return (yield from nudge(known, may_advise=not self.has_advised, kept_back=self.kept_back))
        if kind in _WITH_CLAIMS:
            return (yield from ladder_fact(known, _WITH_CLAIMS[kind]))
        if kind == "guess":
            return (yield from self.guesser.hint(known)) if self.guesser.has_guess(known) else None
        if kind == "count":
            return count_hint(known)
        return self._about_the_word(kind)

    def _about_the_word(self, kind: str) -> Hint | None:
        words, answer = self.known.board.words, self.known.answer
        if not answer:
            return answer_hint(self.known) if kind == "likely" else None
        if kind == "clue":
            return meaning.friends_clue(self.clue)
        if kind == "part":
            return meaning.part_of_speech(words, answer)
        if kind == "meaning":
            return meaning.written_clue(words, answer) or meaning.definition(words, answer)
        return answer_hint(self.known) if kind == "answer" else None

    def cards(self) -> Sliced[list[Card]]:
        """List the cards that have something to say, with the answer last."""
        known, board = self.known, self.known.board
        has_begun = bool(board.rows or board.clues or board.friends)
        cards = [*self._fact_cards(), *self._meaning_cards()]
        if has_begun and (yield from self.peek("nudge")):
            cards.append(Card("nudge"))
        if has_begun:
            cards.append(Card("count"))
        # An opener says nothing of the answer, so it is offered only where no card can.
        wants_guess = has_begun or not known.answer
        if wants_guess and self.guesser.has_guess(known) and known.odds.max() < SURE_ENOUGH:
            cards.append(Card("guess"))
        if known.answer or has_begun:
            cards.append(Card("answer" if known.answer else "likely", "the_word"))
        return cards

    def _fact_cards(self) -> Iterator[Card]:
        known = self.known
        for kind, step in FACT_CARDS.items():
            if (hint := fact_card(known, step)) and hint.claim:
                met = known.meet(hint.claim)
                if known.is_news(met):
                    yield Card(kind, "the_word" if known.gives_away(met) else "news")
                elif known.answer:
                    yield Card(kind, "what_rows_show" if met.all() else "what_hints_show")

    def _meaning_cards(self) -> Iterator[Card]:
        """Where no clue is written, a definition stands in, or else the part of speech."""
        words, answer = self.known.board.words, self.known.answer
        if not answer:
            return
        if self.clue:
            yield Card("clue")
        if written := meaning.written_clue(words, answer):
            # A friend may have sent our own clue as theirs.
            if written.text != self.clue:
                yield Card("meaning")
        elif meaning.definition(words, answer):
            yield Card("meaning", "a_definition")
        elif meaning.part_of_speech(words, answer):
            yield Card("part")


def deal(dealer: Dealer, board: int, taken: Sequence[Taken]) -> Sliced[Hand]:
    """Give the hints that were taken, in their order, and list the cards that are left."""
    given: list[Given | None] = []
    for each in taken:
        hint = (yield from dealer.take(each.kind, each.claim)) if each.board == board else None
        given.append(Given(hint, hint.claim) if hint else None)
    opened = {each.hint.kind for each in given if each} - {"nudge"}
    cards = yield from dealer.cards()
    return Hand(board, tuple(given), tuple(card for card in cards if card.kind not in opened))
