"""Measure a strategy over many games."""

from collections import Counter, defaultdict
from collections.abc import Generator, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from functools import partial
from typing import TypeAlias

import numpy as np

from tilewise.game.game import Game
from tilewise.game.played import is_answer
from tilewise.game.rows import Row
from tilewise.game.settings import MAX_ROWS
from tilewise.lab.processes import Workers, process_count
from tilewise.messages import listed, say
from tilewise.serializer import in_json, in_json_as, optional
from tilewise.solver.player import Answers, Branch, Player, branches, is_over, walk
from tilewise.words.spelling import Spelling

_NAMED_GAMES = 8

Record: TypeAlias = dict[str, str | int | float | None]
"""One row of a table, with a plain value in each column."""


@dataclass(frozen=True)
class Played:
    """One game. It is `solved` if every answer was found in the end, and `lost` unless that was in time."""

    answers: tuple[str, ...]
    guesses: tuple[str, ...]
    solved: bool
    lost: bool

    @property
    def score(self) -> int | None:
        """The number of guesses, if the game was solved."""
        return len(self.guesses) if self.solved else None


@dataclass(frozen=True, repr=False)
class Benchmark:
    """The games that a strategy played. One that it never solved is lost, and has no number of guesses.

    `weighted_mean` weighs each game by its answer's chance, if every candidate was played once and they are not equally
    likely. A replay of the real puzzles has its days, from `since` to `until`. `notes` name the unsolved games.
    """

    played: tuple[Played, ...]
    strategy: str = "best"
    weighted_mean: float | None = None
    since: date | None = optional()
    until: date | None = optional()
    notes: tuple[str, ...] = ()
    spelling: Spelling = field(default=Spelling(), repr=False)

    def __repr__(self) -> str:
        return f"<Benchmark: {self.games} games, mean {self.mean:.4f}, worst {self.worst}, lost {self.lost}>"

    @property
    @in_json
    def games(self) -> int:
        """The number of games."""
        return len(self.played)

    @property
    @in_json
    def histogram(self) -> dict[int, int]:
        """How many games took each number of guesses."""
        return dict(sorted(Counter(len(game.guesses) for game in self.played if game.solved).items()))

    @property
    @in_json
    def total(self) -> int:
        """Every guess of the solved games, those past the limit too."""
        return sum(len(game.guesses) for game in self.played if game.solved)

    @property
    @in_json
    def mean(self) -> float:
        """The guesses that a solved game took on average, or 0 if there is none."""
        return self.total / max(sum(game.solved for game in self.played), 1)

    @property
    @in_json
    def worst(self) -> int:
        """The most guesses that a solved game took."""
        return max(self.histogram, default=0)

    @property
    @in_json
    def lost(self) -> int:
        """The number of games that were not won within the limit."""
        return sum(game.lost for game in self.played)

    @property
    def unsolved(self) -> tuple[Played, ...]:
        """The games that were never solved, as when the answer is not on the list."""
        return tuple(game for game in self.played if not game.solved)

    def hardest(self, count: int = 10) -> tuple[Played, ...]:
        """Return the solved games that took the most guesses."""
        solved = {game for game in self.played if game.solved}
        return tuple(sorted(solved, key=lambda game: (-len(game.guesses), game.answers))[:count])

    @property
    @in_json
    def opener(self) -> str:
        """The first guess of the first game."""
        return self.played[0].guesses[0]

    @property
    def records(self) -> list[Record]:
        """One flat record a game, as `pandas.DataFrame` and `csv.DictWriter` take them."""
        written = self.spelling.written
        return [
            {
                "strategy": self.strategy,
                **({"date": str(self.since + timedelta(number))} if self.since else {}),
                "answer": written(" ".join(game.answers)),
                "guesses": game.score,
                "solved": game.solved,
                "lost": game.lost,
                "words": written(" ".join(game.guesses)),
            }
            for number, game in enumerate(self.played)
        ]

    @property
    @in_json_as("hardest")
    def _ten_hardest(self) -> tuple[Played, ...]:
        return self.hardest()

    @property
    @in_json_as("unsolved")
    def _unsolved_answers(self) -> list[tuple[str, ...]]:
        return [game.answers for game in self.unsolved]


Benchmarking: TypeAlias = Generator[int | None, None, Benchmark]
"""A benchmark in slices, which now and then yields how many games are done."""


def run_benchmark(game: Game, games: Sequence[Answers], player: Player, jobs: int = 1) -> Benchmarking:
    """Play the games, in one process or in several."""
    processes = 1 if is_over(game) else min(process_count(jobs), len(games))
    work = _play_here if processes == 1 else partial(_play_in_processes, processes)
    result_of: dict[Answers, Played] = {}
    done = 0
    for ended in work(game, games, player):
        result_of |= {each.answers: each for each in ended or ()}
        done += len(ended or ())
        yield done if ended else None
    played = [result_of[answers] for answers in games]
    return replace(benchmark_of(game, player, played), weighted_mean=_weighted_mean(game, played))


def benchmark_of(game: Game, player: Player, played: Sequence[Played]) -> Benchmark:
    """Sum up the games that a player has played."""
    notes = tuple(_unsolved_notes(game, played))
    return Benchmark(tuple(played), player.name, notes=notes, spelling=game.words.spelling)


def play_all(game: Game, games: Sequence[Answers], player: Player) -> list[Played]:
    """Play the games without a pause, and return them in any order."""
    return [played for ended in _play_here(game, games, player) for played in ended or ()]


def _play_here(game: Game, games: Sequence[Answers], player: Player) -> Iterator[list[Played] | None]:
    return (_results_of(ending) if ending else None for ending in walk(game, games, player))


def _play_in_processes(
    processes: int, game: Game, games: Sequence[Answers], player: Player
) -> Iterator[list[Played] | None]:
    """A task is all the games in which the first guess gets one pattern, so each position is still advised once."""
    first = yield from player.guess(game)
    tasks = [(start.rows, group) for start, group in branches(game, first, games)]
    # A fresh copy of the game leaves its caches behind.
    with Workers(partial(_play_branch, replace(game), player), processes) as workers:
        yield from workers.results(sorted(tasks, key=lambda task: -len(task[1])))


def _play_branch(game: Game, player: Player, task: tuple[tuple[Row, ...], list[Answers]]) -> list[Played]:
    rows, games = task
    return play_all(replace(game, rows=rows), games, player)


def _results_of(ending: Branch) -> list[Played]:
    game, games = ending
    guesses = tuple(row.guess for row in game.rows)
    return [Played(answers, guesses, game.won, game.outcome != "won") for answers in games]


def _weighted_mean(game: Game, played: Sequence[Played]) -> float | None:
    every_candidate = [(word,) for word in game.words.spell(game.fitting)]
    chances = game.chance_of[game.fitting]
    if [each.answers for each in played] != every_candidate or not np.ptp(chances):
        return None
    return float((chances * [len(each.guesses) for each in played]).sum())


def _unsolved_notes(game: Game, played: Iterable[Played]) -> Iterator[str]:
    """Name the games whose answer the list cannot have, and those in which the strategy gave up."""
    names: dict[bool, list[str]] = defaultdict(list)
    for each in played:
        if not each.solved:
            is_possible = all(is_answer(game.words, answer) for answer in each.answers)
            names[is_possible].append(
                game.words.spelling.written("+".join(each.answers)) or say("the adversary")
            )
    if stopped := names[True]:
        yield say(
            "Stopped after {most} guesses, so lost and left out of the total and the mean: {answers}",
            most=MAX_ROWS,
            answers=_first_few(stopped),
        )
    if off_the_list := names[False]:
        yield say(
            "Never found on this {term.word} list, so lost and left out of the total and the mean: {answers}",
            answers=_first_few(off_the_list),
        )


def _first_few(names: Sequence[str]) -> str:
    more = len(names) - _NAMED_GAMES
    return listed([*names[:_NAMED_GAMES], say("{more} more", more=more)] if more > 0 else names)
