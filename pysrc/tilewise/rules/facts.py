"""What a row or a set of clues says of the answer, in a form that lets a clash be named."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from tilewise.feedback.patterns import GREEN, GREY
from tilewise.rules.hard import row_demands
from tilewise.rules.rows import Row


@dataclass(frozen=True)
class Facts:
    """Letters that are `at` and `not_at` slots (from 0), and the `least` and `most` copies of letters."""

    source: str
    at: tuple[tuple[int, str], ...]
    not_at: tuple[tuple[int, str], ...]
    least: Counter[str]
    most: Mapping[str, int]


def row_facts(row: Row) -> Facts:
    """Return what a row on one board says."""
    demands, tiles = row_demands(row), list(zip(row.guess, row.pattern, strict=True))
    least = Counter(demands.letters)
    not_at = tuple((slot, letter) for slot, (letter, colour) in enumerate(tiles) if colour != GREEN)
    most = {letter: least[letter] for letter, colour in tiles if colour == GREY}
    return Facts(f"the row {row.guess.upper()}", demands.greens, not_at, least, most)


def first_clash(clues: Facts, rows: Sequence[Facts], length: int) -> str | None:
    """Name a way in which the clues contradict themselves or the rows, if they do."""
    pairs = [pair for row in rows for pair in ((clues, row), (row, clues))]
    clashes = [*_own_clashes(clues), *_crowding([clues], length)]
    clashes += [clash for first, second in pairs for clash in _clashes(first, second)]
    if not any(_crowding(rows, length)):
        clashes += _crowding([clues, *rows], length)
    return clashes[0] if clashes else None


def _own_clashes(clues: Facts) -> Iterator[str]:
    for slot, letter in clues.at:
        if (slot, letter) in clues.not_at:
            yield f"{letter.upper()} is both green and yellow in slot {slot + 1}."
        if (rival := dict(clues.at)[slot]) != letter:
            yield f"{letter.upper()} and {rival.upper()} are both green in slot {slot + 1}."


def _clashes(first: Facts, second: Facts) -> Iterator[str]:
    for letter, least in first.least.items():
        if (most := second.most.get(letter, least)) < least:
            held, limit = (f"{least} times ", f"only {most}") if most else ("", "it is grey")
            yield f"{letter.upper()} is {held}in the word by {first.source}, but {limit} by {second.source}."
    for slot, letter in first.at:
        claim = f"Slot {slot + 1} is {letter.upper()} by {first.source}"
        if (rival := dict(second.at).get(slot, letter)) != letter:
            yield f"{claim}, but {rival.upper()} by {second.source}."
        if (slot, letter) in second.not_at:
            yield f"{claim}, but not {letter.upper()} by {second.source}."


def _crowding(sources: Sequence[Facts], length: int) -> Iterator[str]:
    """Find letters that must be in the word and have no room in it."""
    at = {slot: letter for facts in sources for slot, letter in facts.at}
    barred = {place for facts in sources for place in facts.not_at}
    least = Counter(at.values())
    for facts in sources:
        least |= facts.least
    if least.total() > length:
        needed = ", ".join(sorted(least.elements())).upper()
        yield f"The word has {length} letters, but it would need {needed}."
    for letter, copies in least.items():
        if (
            sum(at.get(slot, letter) == letter and (slot, letter) not in barred for slot in range(length))
            < copies
        ):
            yield f"{letter.upper()} is in the word, but no slot is left for it."
