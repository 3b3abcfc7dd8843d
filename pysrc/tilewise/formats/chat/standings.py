"""Each game's table of a chat: the results of each day, and the standings over all of them."""

import datetime as dt
from collections.abc import Generator, Iterable
from dataclasses import dataclass, field
from itertools import pairwise

from tilewise.errors import TilewiseError
from tilewise.formats.chat.posts import Post, Progress, counted_posts, read_posts
from tilewise.formats.grids.headings import USUAL_LIMIT, WORDLE, parse_number
from tilewise.game.game import Game
from tilewise.game.grid import Title
from tilewise.messages import say, say_count, sentences

PERIODS = 12


@dataclass(frozen=True)
class Result:
    """One line of a day's table. `guesses` is None unless it was solved, and equal results share a place.

    `patterns` is empty if the score came without its grid, or if the game has several boards.
    """

    place: int
    name: str | None
    guesses: int | None
    lost: bool
    hard: bool
    patterns: tuple[str, ...]
    limit: int = field(default=USUAL_LIMIT, repr=False)


@dataclass(frozen=True)
class Day:
    """The results of one puzzle, best first. A game that does not number its puzzles may give their `date`."""

    number: int | None
    results: tuple[Result, ...]
    date: dt.date | None = None


@dataclass(frozen=True)
class Standing:
    """One player over several days. In a mean, a loss counts as one guess more than the limit.

    `streak` is the run of puzzles solved one after another that is still going, and `best_streak` the longest.
    `trend` has the mean of each of up to 12 equal stretches of the chat's days, earliest first.
    """

    place: int
    name: str
    played: int
    mean: float
    days_won: int
    lost: int
    streak: int
    best_streak: int
    trend: tuple[float | None, ...]


@dataclass(frozen=True)
class Table:
    """One game's days, latest first, and its standings if there are several days."""

    game: Title
    days: tuple[Day, ...]
    standings: tuple[Standing, ...]

    def day(self, number: int | str | None = None) -> Day:
        """Return the table of a puzzle, such as 1109 or "1,109". By default it is the latest."""
        number = None if number is None else parse_number(number)
        if found := [day for day in self.days if number in (None, day.number)]:
            return found[0]
        raise TilewiseError("no_grid", say("The chat has no grid of puzzle {number}.", number=number))


@dataclass(frozen=True)
class Chat(Table):
    """The table of the chosen game, those of the chat's other games, and a sentence for each score left out.

    `another_game` says that the chat has no result of the game that was asked about, so another's table is first.
    """

    notes: tuple[str, ...]
    other_games: tuple[Table, ...]
    another_game: bool = False


def read_tables(content: str | bytes, game: Game | None) -> Generator[Progress | None, None, Chat]:
    """Read a chat. The table of `game` comes first, or else Wordle's, or else that of the game played most."""
    notes: list[str] = []
    posts = yield from read_posts(content, notes)
    notes = list(dict.fromkeys(notes))
    yield None
    posts = counted_posts(_without_decoration(posts), notes)
    if not posts:
        cause = say("There is no result in that text: no score such as Wordle 1,109 4/6, and no share grid.")
        raise TilewiseError(
            "no_grid",
            sentences(say("No result in that text can be counted."), *notes[:3]) if notes else cause,
        )
    by_game = _by_game(posts, game)
    nameless = sum(post.name is None for post in posts)
    # A table of the few whose names happen to show would look whole, and be wrong.
    ranked = 2 * nameless <= len(posts)
    tables = []
    for title, own in by_game.items():
        yield None
        days = _days(own)
        yield None
        tables.append(Table(title, days, _standings(days) if ranked else ()))
    notes = [*_unranked(posts, ranked=ranked), *notes]
    first = tables[0].game
    another_game = game is not None and (first.is_not_of(game) or not first.letters)
    return Chat(
        **vars(tables[0]), notes=tuple(notes), other_games=tuple(tables[1:]), another_game=another_game
    )


def _without_decoration(posts: list[Post]) -> list[Post]:
    """Among headed results, one row of squares with no heading is a cheer, and not a win in one."""
    if not any(post.share.heading.title.name for post in posts):
        return posts
    return [
        post
        for post in posts
        if post.share.heading.title.name
        or post.share.heading.number
        or list(map(len, post.share.boards)) != [1]
    ]


def _by_game(posts: list[Post], game: Game | None) -> dict[Title, list[Post]]:
    """Sort the results into games, in the order of their tables. Grids with no heading go with the first."""
    games: dict[Title, list[Post]] = {}
    for post in posts:
        games.setdefault(post.share.heading.title, []).append(post)
    unnamed = games.pop(Title(), [])
    order = sorted(
        games, key=lambda title: (not (game and title.is_of(game)), title != WORDLE, -len(games[title]))
    ) or [Title()]
    return {title: games.get(title, []) + (unnamed if title == order[0] else []) for title in order}


def _unranked(posts: list[Post], *, ranked: bool) -> Iterable[str]:
    """Name the results that are in a day's table but not in the standings."""
    if len(posts) == 1:
        return
    if not ranked:
        cause = say_count(
            "There are no standings, because the text does not show who sent {count} result.",
            "There are no standings, because the text does not show who sent {count} results.",
            sum(post.name is None for post in posts),
        )
        yield sentences(cause, say("Use the app's own export, or put a name and a colon before each result."))
        return
    for name, _time, share, _kind in posts:
        if name is None:
            yield say(
                "Not in the standings: the text does not show who sent {result}.", result=str(share.heading)
            )
        elif share.heading.number is None and share.heading.day is None:
            yield say(
                "Not in the standings: {result} from {name} has no puzzle number.",
                result=str(share.heading),
                name=name,
            )
        elif share.heading.rows is None:
            yield say(
                "Not in the standings: {result} from {name} is unfinished.",
                result=str(share.heading),
                name=name,
            )


def _days(posts: list[Post]) -> tuple[Day, ...]:
    puzzles: dict[tuple[int | None, dt.date | None], list[Post]] = {}
    for post in posts:
        puzzles.setdefault((post.share.heading.number, post.share.heading.day), []).append(post)
    days = [Day(number, _results(own), day) for (number, day), own in puzzles.items()]
    return tuple(sorted(days, key=lambda day: 1 if (order := _order(day)) is None else -order))


def _order(day: Day) -> int | None:
    """Return a number that goes up by one with each puzzle."""
    return day.date.toordinal() if day.date else day.number


def _results(posts: list[Post]) -> tuple[Result, ...]:
    """Wins come first, by their guesses, then losses, then unfinished games."""
    ranks: list[tuple[float, ...]] = [
        (not each.share.heading.guesses, not each.share.heading.lost, each.share.heading.guesses or 0)
        for each in posts
    ]
    results = []
    for place, index in _placed(ranks):
        name, _time, (heading, boards, *_), _kind = posts[index]
        patterns = boards[0] if len(boards) == 1 else ()
        results.append(
            Result(
                place,
                name,
                heading.guesses,
                heading.lost,
                heading.hard,
                patterns,
                heading.limit or USUAL_LIMIT,
            )
        )
    return tuple(results)


def _placed(ranks: list[tuple[float, ...]]) -> list[tuple[int, int]]:
    """Return the place and the index of each rank, best first. Equal ranks share a place."""
    places: dict[object, int] = {}
    order = sorted(range(len(ranks)), key=ranks.__getitem__)
    return [(places.setdefault(ranks[index], place), index) for place, index in enumerate(order, 1)]


def _standings(days: tuple[Day, ...]) -> tuple[Standing, ...]:
    """Rank by the mean. Whoever played under half of the days comes after the rest, however lucky they were."""
    puzzles = {order: day for day in reversed(days) if (order := _order(day)) is not None}
    if len(puzzles) < 2:
        return ()
    players: dict[str, dict[int, Result]] = {}
    for order, day in puzzles.items():
        for result in day.results:
            if result.name and (result.guesses or result.lost):
                players.setdefault(result.name, {})[order] = result
    # One mistyped number must not end everybody's streak.
    latest = max((order for order, day in puzzles.items() if len(day.results) > 1), default=max(puzzles))
    count, orders = min(PERIODS, len(puzzles)), list(puzzles)
    periods = [
        orders[start:end] for start, end in pairwise(len(orders) * step // count for step in range(count + 1))
    ]
    names = list(players)
    ranks: list[tuple[float, ...]] = [
        (2 * len(own) < len(puzzles), _mean(own.values()) or 0) for own in players.values()
    ]
    return tuple(
        _standing(place, names[index], players[names[index]], latest, periods)
        for place, index in _placed(ranks)
    )


def _standing(
    place: int, name: str, results: dict[int, Result], latest: int, periods: list[list[int]]
) -> Standing:
    runs: dict[int, int] = {}
    for order, result in results.items():
        runs[order] = 0 if result.lost else runs.get(order - 1, 0) + 1
    # Whoever has not played the latest puzzle yet is still on their streak.
    last = next((order for order in (latest + 1, latest, latest - 1) if order in runs), latest)
    return Standing(
        place,
        name,
        played=len(results),
        mean=_mean(results.values()) or 0,
        days_won=sum(result.place == 1 and not result.lost for result in results.values()),
        lost=sum(result.lost for result in results.values()),
        streak=runs.get(last, 0),
        best_streak=max(runs.values()),
        trend=tuple(_mean(results[order] for order in period if order in results) for period in periods),
    )


def _mean(results: Iterable[Result]) -> float | None:
    scores = [result.guesses or result.limit + 1 for result in results]
    return sum(scores) / len(scores) if scores else None
