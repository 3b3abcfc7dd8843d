"""Measure a strategy over many games."""

import random
from collections import Counter
from collections.abc import Generator, Iterable, Sequence
from dataclasses import dataclass
from typing import TypedDict

import numpy as np

from tilewise.arrays import Floats
from tilewise.errors import TilewiseError, counted
from tilewise.game.game import Game
from tilewise.game.played import found_word, is_answer
from tilewise.solver.player import ADVERSARY, Answers, Branch, Player, walk

MAX_GAMES = 20_000
USUAL_SAMPLE = 100


@dataclass(frozen=True)
class Played:
    """One game. It is `solved` if every answer was found in the end, and `lost` unless that was in time."""

    answers: tuple[str, ...]
    guesses: tuple[str, ...]
    solved: bool
    lost: bool


@dataclass(frozen=True, repr=False)
class Benchmark:
    """The games that a strategy played. One that it never solved is lost, and has no number of guesses."""

    played: tuple[Played, ...]

    def __repr__(self) -> str:
        return f"<Benchmark: {self.games} games, mean {self.mean:.4f}, worst {self.worst}, lost {self.lost}>"

    @property
    def games(self) -> int:
        """The number of games."""
        return len(self.played)

    @property
    def histogram(self) -> dict[int, int]:
        """How many games took each number of guesses."""
        return dict(sorted(Counter(len(game.guesses) for game in self.played if game.solved).items()))

    @property
    def total(self) -> int:
        """Every guess of the solved games, those past the limit too."""
        return sum(len(game.guesses) for game in self.played if game.solved)

    @property
    def mean(self) -> float:
        """The guesses that a solved game took on average, or 0 if there is none."""
        return self.total / max(sum(game.solved for game in self.played), 1)

    @property
    def worst(self) -> int:
        """The most guesses that a solved game took."""
        return max(self.histogram, default=0)

    @property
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


def choose_games(
    game: Game, targets: Iterable[str] | None = None, count: int | None = None, seed: int = 0
) -> list[Answers]:
    """Return the answers to play: every target or, without any, every candidate.

    With `count`, or with several boards, they are drawn at random: candidates by chance, targets evenly.
    Absurdle without targets is one game, since its adversary always answers in the same way.
    """
    if game.rules.adversarial and targets is None:
        return [ADVERSARY]
    words = (
        game.words.spell(game.fitting) if targets is None else [game.words.parse(word) for word in targets]
    )
    under_way = targets is None and game.boards > 1 and bool(game.rows)
    if len(set(words)) < game.boards and not under_way:
        raise TilewiseError(
            "bad_option", f"There are too few answers to play: each game needs {game.boards}."
        )
    if count is None and game.boards == 1:
        return [(word,) for word in words]
    if count is not None and not 1 <= count <= MAX_GAMES:
        raise TilewiseError("bad_option", f"A sample has 1 to {MAX_GAMES:,} games, not {count:,}.")
    copies, generator = Counter(words), random.Random(seed)
    if under_way:
        # Rows leave each board its own candidates.
        return [
            tuple(_draw_answer(board, generator) for board in game.each_board)
            for _ in range(count or USUAL_SAMPLE)
        ]
    weights = game.chance_of[game.fitting] if targets is None else np.array(list(copies.values()), np.float64)
    distinct, edges = list(copies), np.cumsum(weights)
    draws = (_draw(edges, game.boards, generator) for _ in range(count or USUAL_SAMPLE))
    return [tuple(distinct[number] for number in drawn) for drawn in draws]


def _draw_answer(board: Game, generator: random.Random) -> str:
    return found_word(board) or board.words.words[_draw(np.cumsum(board.chance_of), 1, generator)[0]]


def _draw(edges: Floats, count: int, generator: random.Random) -> list[int]:
    """Draw different positions, given the running total of their weights."""
    # Only `random()` gives the same numbers in every Python.
    drawn = int(np.searchsorted(edges, (1 - generator.random()) * edges[-1]))
    if count == 1:
        return [drawn]
    weights = np.diff(edges, prepend=0)
    weights[drawn] = 0
    return [drawn, *_draw(np.cumsum(weights), count - 1, generator)]


def results_of(branch: Branch) -> list[Played]:
    """Describe the games that ended in one position."""
    game, games = branch
    guesses = tuple(row.guess for row in game.rows)
    return [Played(answers, guesses, game.won, game.outcome != "won") for answers in games]


def in_order(games: Sequence[Answers], played: Iterable[Played]) -> Benchmark:
    """Put results in the order in which the games were asked for."""
    result_of = {game.answers: game for game in played}
    return Benchmark(tuple(result_of[answers] for answers in games))


def run_benchmark(
    game: Game, games: Sequence[Answers], player: Player
) -> Generator[int | None, None, Benchmark]:
    """Play the games in slices, now and then yielding how many are done."""
    played: list[Played] = []
    for branch in walk(game, games, player):
        played += results_of(branch) if branch else ()
        yield len(played) if branch else None
    return in_order(games, played)


def why_unsolved(game: Game, played: Played) -> str:
    """Say why a game was never solved."""
    if all(is_answer(game.words, answer) for answer in played.answers):
        return f"Stopped after {counted(len(played.guesses), 'guess')}"
    return "Never found on this word list"


def weighted_mean(game: Game, benchmark: Benchmark) -> float | None:
    """Weigh each answer by its chance, if every candidate was played once and they are not equally likely."""
    chances = game.chance_of[game.fitting]
    expected = [(word,) for word in game.words.spell(game.fitting)]
    if not np.ptp(chances) or [each.answers for each in benchmark.played] != expected:
        return None
    return float((chances * [len(each.guesses) for each in benchmark.played]).sum())


class Hardest(TypedDict):
    answers: tuple[str, ...]
    guesses: tuple[str, ...]


class Summary(TypedDict):
    games: int
    total: int
    mean: float
    weighted_mean: float | None
    worst: int
    lost: int
    histogram: dict[int, int]
    opener: str
    hardest: list[Hardest]
    unsolved: list[tuple[str, ...]]


def summary(game: Game, benchmark: Benchmark) -> Summary:
    """Return a benchmark's figures as the fields of a JSON object."""
    return {
        "games": benchmark.games,
        "total": benchmark.total,
        "mean": benchmark.mean,
        "weighted_mean": weighted_mean(game, benchmark),
        "worst": benchmark.worst,
        "lost": benchmark.lost,
        "histogram": benchmark.histogram,
        "opener": benchmark.played[0].guesses[0],
        "hardest": [{"answers": each.answers, "guesses": each.guesses} for each in benchmark.hardest()],
        "unsolved": [each.answers for each in benchmark.unsolved],
    }
