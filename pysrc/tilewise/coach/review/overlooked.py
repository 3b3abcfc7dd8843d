"""Clues that a guess overlooked. This is the only part of the review that reads letters from Wordle's colours."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from tilewise.coach.review.results import Lesson, LessonKind
from tilewise.coach.review.turn import Turn
from tilewise.feedback.patterns import GREEN, GREY, YELLOW
from tilewise.game.rows import Row
from tilewise.messages import say, sentences

_MOST_IN_A_TRY = 2
"""A guess that goes against more clues than this was meant to test letters, not to win."""


@dataclass(frozen=True)
class Oversight:
    """A clue about a `letter`, which the row with the guess `source` gave. Slots count from 1."""

    kind: LessonKind
    letter: str
    source: str
    slot: int


def oversights(rows: Sequence[Row], guess: str) -> list[Oversight]:
    """Return the clues that a guess goes against, once for each letter, the plainest first."""
    found: dict[str, Oversight] = {}
    for kind in ("green_dropped", "grey_reused", "yellow_unmoved", "yellow_ignored"):
        for each in _against(rows, guess):
            if each.kind == kind:
                found.setdefault(each.letter, each)
    return list(found.values())


def _against(rows: Sequence[Row], guess: str) -> Iterator[Oversight]:
    for row in rows:
        tiles = list(zip(row.guess, row.pattern, strict=True))
        present = {letter for letter, colour in tiles if colour != GREY}
        for slot, (letter, colour) in enumerate(tiles):
            broken: dict[LessonKind, bool] = {
                "green_dropped": colour == GREEN and guess[slot] != letter,
                "grey_reused": letter in guess and letter not in present,
                "yellow_unmoved": colour == YELLOW and guess[slot] == letter,
                "yellow_ignored": colour == YELLOW and letter not in guess,
            }
            yield from (Oversight(kind, letter, row.guess, slot + 1) for kind in broken if broken[kind])


def overlooked_clue(turn: Turn, *, only_slips: bool = True) -> Lesson | None:
    """Name the first clues that the guess goes against.

    A word that tests letters breaks clues on purpose. With `only_slips`, it is told only of a tile that it wasted
    and the best move did not.
    """
    if not turn.game.rules.feedback.names_letters:
        return None
    found = oversights(turn.board.rows, turn.guess)
    if only_slips and not is_a_try(turn):
        wasted = {"grey_reused", "yellow_unmoved"} - {
            each.kind for each in oversights(turn.board.rows, turn.best)
        }
        found = [each for each in found if each.kind in wasted]
    if not found:
        return None
    return Lesson(found[0].kind, sentences(*(_told(turn, each) for each in found[:_MOST_IN_A_TRY])))


def is_a_try(turn: Turn) -> bool:
    """Say whether a guess keeps so much of what was known that it was surely meant to win."""
    if not turn.game.rules.feedback.names_letters:
        return False
    rows = turn.board.rows
    known = {
        letter
        for row in rows
        for letter, colour in zip(row.guess, row.pattern, strict=True)
        if colour != GREY
    }
    kept = len(known & set(turn.guess))
    return len(oversights(rows, turn.guess)) <= _MOST_IN_A_TRY and (2 * kept > len(known) or not known)


def _told(turn: Turn, oversight: Oversight) -> str:
    guess, letter, source = map(turn.show, (turn.guess, oversight.letter, oversight.source))
    if oversight.kind == "grey_reused":
        return say(
            "{guess} used {letter} again, though it was {term.grey} in {source} and so is not in the {term.word}.",
            guess=guess,
            letter=letter,
            source=source,
        )
    if oversight.kind == "yellow_unmoved":
        return say(
            "{guess} kept {letter} in slot {slot}, though it was {term.yellow} there in {source} and so must move.",
            guess=guess,
            letter=letter,
            source=source,
            slot=oversight.slot,
        )
    if oversight.kind == "yellow_ignored":
        return say(
            "{guess} left out {letter}, though it was {term.yellow} in {source} and so is in the {term.word}.",
            guess=guess,
            letter=letter,
            source=source,
        )
    return say(
        "{guess} has no {letter} in slot {slot}, though it was {term.green} there in {source}.",
        guess=guess,
        letter=letter,
        source=source,
        slot=oversight.slot,
    )
