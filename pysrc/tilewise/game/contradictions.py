"""Naming the way in which rows and clues contradict each other."""

from collections import Counter
from collections.abc import Iterator, Sequence

from tilewise.game.constraints import Constraints
from tilewise.messages import say
from tilewise.words.spelling import Spelling


def first_contradiction(
    clues: Constraints, rows: Sequence[Constraints], length: int, spelling: Spelling
) -> str | None:
    """Name a way in which the clues contradict themselves or the rows, if they do."""
    found = [*_within(clues, spelling), *_no_room([clues], length, spelling)]
    for row in rows:
        for first, second in (clues, row), (row, clues):
            found += _between(first, second, spelling)
    if not any(_no_room(rows, length, spelling)):
        found += _no_room([clues, *rows], length, spelling)
    return found[0] if found else None


def _within(clues: Constraints, spelling: Spelling) -> Iterator[str]:
    for slot, letter in clues.at:
        facts = {"letter": spelling.show(letter), "slot": slot + 1}
        if (slot, letter) in clues.not_at:
            yield say("{letter} is both {term.green} and {term.yellow} in slot {slot}.", **facts)
        if (other := dict(clues.at)[slot]) != letter:
            yield say(
                "{letter} and {other} are both {term.green} in slot {slot}.",
                other=spelling.show(other),
                **facts,
            )


def _between(first: Constraints, second: Constraints, spelling: Spelling) -> Iterator[str]:
    names = {"first": _name(first, spelling), "second": _name(second, spelling)}
    for letter, least in Counter(first.least).items():
        facts = {"letter": spelling.show(letter), **names}
        most = dict(second.most).get(letter, least)
        if most == 0:
            yield say(
                "{letter} is in the {term.word} by {first}, but it is {term.grey} by {second}.", **facts
            )
        elif most < least:
            yield say(
                "{letter} is {least} times in the {term.word} by {first}, but only {most} by {second}.",
                least=least,
                most=most,
                **facts,
            )
    for slot, letter in first.at:
        facts = {"letter": spelling.show(letter), **names}
        if (other := dict(second.at).get(slot, letter)) != letter:
            yield say(
                "Slot {slot} is {letter} by {first}, but {other} by {second}.",
                slot=slot + 1,
                other=spelling.show(other),
                **facts,
            )
        if (slot, letter) in second.not_at:
            yield say(
                "Slot {slot} is {letter} by {first}, but not {letter} by {second}.", slot=slot + 1, **facts
            )


def _name(known: Constraints, spelling: Spelling) -> str:
    return say("the row {guess}", guess=spelling.show(known.guess)) if known.guess else say("the clues")


def _no_room(sources: Sequence[Constraints], length: int, spelling: Spelling) -> Iterator[str]:
    """Find letters that must be in the word and have no room in it."""
    at = {slot: letter for known in sources for slot, letter in known.at}
    barred = {place for known in sources for place in known.not_at}
    least = Counter(at.values())
    for known in sources:
        least |= Counter(known.least)
    if least.total() > length:
        needed = spelling.show(", ".join(sorted(least.elements())))
        yield say(
            "The {term.word} has {length} {term.letters}, but it would need {needed}.",
            length=length,
            needed=needed,
        )
    for letter, copies in least.items():
        free = [
            slot for slot in range(length) if at.get(slot, letter) == letter and (slot, letter) not in barred
        ]
        if len(free) < copies:
            yield say(
                "{letter} is in the {term.word}, but no slot is left for it.", letter=spelling.show(letter)
            )
