"""Naming the way in which rows and clues contradict each other."""

from collections import Counter
from collections.abc import Iterator, Sequence

from tilewise.game.constraints import Constraints
from tilewise.words.spelling import capital


def first_clash(clues: Constraints, rows: Sequence[Constraints], length: int) -> str | None:
    """Name a way in which the clues contradict themselves or the rows, if they do."""
    pairs = [pair for row in rows for pair in ((clues, row), (row, clues))]
    clashes = [*_own_clashes(clues), *_crowding([clues], length)]
    clashes += [clash for first, second in pairs for clash in _clashes(first, second)]
    if not any(_crowding(rows, length)):
        clashes += _crowding([clues, *rows], length)
    return clashes[0] if clashes else None


def _own_clashes(clues: Constraints) -> Iterator[str]:
    for slot, letter in clues.at:
        if (slot, letter) in clues.not_at:
            yield f"{capital(letter)} is both green and yellow in slot {slot + 1}."
        if (rival := dict(clues.at)[slot]) != letter:
            yield f"{capital(letter)} and {capital(rival)} are both green in slot {slot + 1}."


def _clashes(first: Constraints, second: Constraints) -> Iterator[str]:
    for letter, least in Counter(first.least).items():
        if (most := dict(second.most).get(letter, least)) < least:
            held, limit = (f"{least} times ", f"only {most}") if most else ("", "it is grey")
            yield f"{capital(letter)} is {held}in the word by {first.source}, but {limit} by {second.source}."
    for slot, letter in first.at:
        claim = f"Slot {slot + 1} is {capital(letter)} by {first.source}"
        if (rival := dict(second.at).get(slot, letter)) != letter:
            yield f"{claim}, but {capital(rival)} by {second.source}."
        if (slot, letter) in second.not_at:
            yield f"{claim}, but not {capital(letter)} by {second.source}."


def _crowding(sources: Sequence[Constraints], length: int) -> Iterator[str]:
    """Find letters that must be in the word and have no room in it."""
    at = {slot: letter for known in sources for slot, letter in known.at}
    barred = {place for known in sources for place in known.not_at}
    least = Counter(at.values())
    for known in sources:
        least |= Counter(known.least)
    if least.total() > length:
        needed = capital(", ".join(sorted(least.elements())))
        yield f"The word has {length} letters, but it would need {needed}."
    for letter, copies in least.items():
        if (
            sum(at.get(slot, letter) == letter and (slot, letter) not in barred for slot in range(length))
            < copies
        ):
            yield f"{capital(letter)} is in the word, but no slot is left for it."
