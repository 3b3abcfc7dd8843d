"""A group of friends who share their grids: each day's table, the standings, and what they may have played."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby

import numpy as np

from tilewise.arrays import Indices
from tilewise.errors import TilewiseError
from tilewise.feedback.patterns import encode
from tilewise.formats.grids.headings import parse_number
from tilewise.game.grid import Grid
from tilewise.game.played import with_answers
from tilewise.messages import say, say_count
from tilewise.words.word_list import WordList

SHOWN_WORDS = 5
# A word of this Zipf frequency is known to all, and a commoner one is played no more often.
_WELL_KNOWN = 4.0
_REPEAT_PENALTY = 0.7


@dataclass(frozen=True)
class Result:
    """One line of a day's table. `guesses` is None unless it was solved, and equal results share a place."""

    place: int
    name: str | None
    guesses: int | None
    lost: bool
    hard: bool
    patterns: tuple[str, ...]


@dataclass(frozen=True)
class Day:
    """The results of one puzzle, best first. Grids with no heading have no number."""

    number: int | None
    results: tuple[Result, ...]


@dataclass(frozen=True)
class Standing:
    """One player over several days. In `mean`, a loss counts as one guess more than the limit."""

    place: int
    name: str
    played: int
    mean: float
    days_won: int
    lost: int


@dataclass(frozen=True)
class Chat:
    """The days, latest first; the standings, if there are several days; and what was left out of the text."""

    days: tuple[Day, ...]
    standings: tuple[Standing, ...]
    notes: tuple[str, ...] = ()

    def day(self, number: int | str | None = None) -> Day:
        """Return the table of a puzzle, such as 1109 or "1,109". By default it is the latest."""
        number = None if number is None else parse_number(number)
        if found := [day for day in self.days if number in (None, day.number)]:
            return found[0]
        raise TilewiseError("no_grid", say("The chat has no grid of puzzle {number}.", number=number))


@dataclass(frozen=True)
class RowWords:
    """How many accepted words give a row's pattern, and those that a person would likeliest play."""

    pattern: str
    count: int
    words: tuple[str, ...]


def tabulate(grids: Iterable[Grid], notes: Sequence[str] = ()) -> Chat:
    """Make the tables of a chat's grids."""
    latest_first = sorted(_first_of_each(grids), key=lambda grid: 1 if grid.number is None else -grid.number)
    days = tuple(_day(number, list(own)) for number, own in groupby(latest_first, lambda grid: grid.number))
    numbered = [day for day in days if day.number is not None]
    return Chat(days, _standings(numbered) if len(numbered) > 1 else (), tuple(notes))


def could_have_been(patterns: Sequence[str], answer: str, words: WordList) -> tuple[RowWords, ...]:
    """Say what each row of a grid could have been. A count of 0 shows that the grid is of another answer."""
    answer = words.parse(answer)
    if other := [len(pattern) for pattern in patterns if len(pattern) != words.length]:
        raise TilewiseError(
            "bad_grid",
            say_count(
                "The grid has {count} tile a row, but the answer has {length}.",
                "The grid has {count} tiles a row, but the answer has {length}.",
                other[0],
                length=words.length,
            ),
        )
    words = words if answer in words else with_answers(words, (answer,))
    given = words.patterns.matrix(np.array([words.index[answer]]), slice(None))[0]
    return tuple(_row_words(pattern, np.flatnonzero(given == encode(pattern)), words) for pattern in patterns)


def _row_words(pattern: str, fitting: Indices, words: WordList) -> RowWords:
    """People play words that they know, and seldom spend a guess on a repeated letter."""
    repeats = (np.diff(np.sort(words.letters[fitting], axis=1), axis=1) == 0).sum(axis=1)
    appeal = np.minimum(words.frequency[fitting], _WELL_KNOWN) - _REPEAT_PENALTY * repeats
    best = fitting[np.lexsort((-words.prior[fitting], -appeal))[:SHOWN_WORDS]]
    return RowWords(pattern, len(fitting), tuple(words.spell(best)))


def _first_of_each(grids: Iterable[Grid]) -> list[Grid]:
    """A player has one result a puzzle, though a reply may quote it or they may send it twice."""
    first: dict[object, Grid] = {}
    for place, grid in enumerate(grids):
        first.setdefault((grid.name, grid.number) if grid.name and grid.number is not None else place, grid)
    return list(first.values())


def _day(number: int | None, grids: list[Grid]) -> Day:
    def rank(grid: Grid) -> tuple[bool, bool, int]:
        return not grid.solved, not grid.lost, len(grid.patterns) if grid.solved else 0

    grids = sorted(grids, key=rank)
    results = (
        Result(
            place, grid.name, len(grid.patterns) if grid.solved else None, grid.lost, grid.hard, grid.patterns
        )
        for place, grid in zip(_places(map(rank, grids)), grids, strict=True)
    )
    return Day(number, tuple(results))


def _standings(days: list[Day]) -> tuple[Standing, ...]:
    """Rank by the mean. Whoever played under half of the days comes after the rest, however lucky they were."""
    finished: dict[str, list[Result]] = {}
    for result in (result for day in days for result in day.results if result.guesses or result.lost):
        if result.name:
            finished.setdefault(result.name, []).append(result)
    ranks = {name: (2 * len(results) < len(days), _mean(results)) for name, results in finished.items()}
    names = sorted(ranks, key=ranks.__getitem__)
    places = _places(ranks[name] for name in names)
    return tuple(_standing(place, name, finished[name]) for place, name in zip(places, names, strict=True))


def _standing(place: int, name: str, results: list[Result]) -> Standing:
    won = sum(result.place == 1 and not result.lost for result in results)
    return Standing(place, name, len(results), _mean(results), won, sum(result.lost for result in results))


def _mean(results: list[Result]) -> float:
    return sum(len(result.patterns) + result.lost for result in results) / len(results)


def _places(sorted_ranks: Iterable[object]) -> list[int]:
    """Number from 1, and give equal ranks the same place."""
    first: dict[object, int] = {}
    return [first.setdefault(rank, place) for place, rank in enumerate(sorted_ranks, 1)]
