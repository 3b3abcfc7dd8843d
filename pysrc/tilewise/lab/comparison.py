"""Two strategies on the same games.

Some answers are hard for every strategy. Taking the difference game by game cancels that, so it shows a far smaller gap
than two means side by side can.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from tilewise.lab.benchmark import Benchmark, Played, Record
from tilewise.messages import say, say_count, sentences
from tilewise.serializer import in_json, in_json_as

_CONFIDENCE = 0.95
_FEWEST_DECISIVE = 6
"""Five games can all go one way by chance more often than once in 20, however narrow their interval looks."""


@dataclass(frozen=True)
class Pair:
    """One game as strategies `a` and `b` played it."""

    a: Played
    b: Played

    @property
    @in_json
    def answers(self) -> tuple[str, ...]:
        """The hidden words, one a board."""
        return self.a.answers

    @property
    @in_json
    def difference(self) -> int | None:
        """A's guesses less B's, if both solved the game."""
        return len(self.a.guesses) - len(self.b.guesses) if self.a.solved and self.b.solved else None


@dataclass(frozen=True, repr=False)
class Comparison:
    """The `benchmark` of strategy A and that of B. Each figure is A's against B's, so under 0 is in A's favour."""

    benchmark: tuple[Benchmark, Benchmark]

    def __repr__(self) -> str:
        difference = "none" if self.difference is None else f"{self.difference:+.4f}"
        interval = " (95%: {:+.4f} to {:+.4f})".format(*self.interval) if self.interval else ""
        counts = f"wins {self.wins}, ties {self.ties}, losses {self.losses}"
        return f"<Comparison: difference {difference}{interval}, {counts}>"

    @property
    def pairs(self) -> tuple[Pair, ...]:
        """Every game, in the order in which they were asked for."""
        a, b = self.benchmark
        return tuple(map(Pair, a.played, b.played))

    @property
    @in_json
    def games(self) -> int:
        """The number of games that each strategy played."""
        return self.benchmark[0].games

    @property
    @in_json
    def difference(self) -> float | None:
        """A's guesses less B's, on average over the games that both solved."""
        differences = self._differences
        return sum(differences) / len(differences) if differences else None

    @property
    @in_json
    def interval(self) -> tuple[float, float] | None:
        """The 95% confidence interval of `difference`. It needs two games that both solved."""
        return mean_interval(self._differences)

    @property
    @in_json
    def weighted_difference(self) -> float | None:
        """A's weighted mean less B's, where they have one."""
        a, b = (each.weighted_mean for each in self.benchmark)
        return None if a is None or b is None else a - b

    @property
    @in_json
    def wins(self) -> int:
        """The games that A solved in fewer guesses, or that only A solved."""
        return sum(_gap(pair) < 0 for pair in self.pairs)

    @property
    @in_json
    def ties(self) -> int:
        """The games that took both the same number of guesses, or that neither solved."""
        return sum(_gap(pair) == 0 for pair in self.pairs)

    @property
    @in_json
    def losses(self) -> int:
        """The games that B solved in fewer guesses, or that only B solved."""
        return sum(_gap(pair) > 0 for pair in self.pairs)

    @property
    @in_json
    def verdict(self) -> str:
        """What the figures show, in a few sentences. Unsolved games come first, since they outweigh any mean."""
        return sentences(
            _unpaired_sentence(self), _mean_sentence(self), _luck_sentence(self), _weighted_sentence(self)
        )

    def most_different(self, count: int = 10) -> tuple[Pair, ...]:
        """Return the games on which the two differ most, in either's favour. One that only one solved comes first."""
        differing = {pair for pair in self.pairs if _gap(pair)}
        return tuple(sorted(differing, key=lambda pair: (-abs(_gap(pair)), pair.answers))[:count])

    @property
    def records(self) -> list[Record]:
        """One flat record a game, as `pandas.DataFrame` and `csv.DictWriter` take them."""
        first, second = (each.records for each in self.benchmark)
        return [
            {name: a[name] for name in ("date", "answer") if name in a}
            | {"difference": pair.difference}
            | {
                f"{name}_{side}": own[name]
                for name in ("guesses", "lost", "words")
                for side, own in (("a", a), ("b", b))
            }
            for pair, a, b in zip(self.pairs, first, second, strict=True)
        ]

    @property
    @in_json_as("most_different")
    def _ten_most_different(self) -> tuple[Pair, ...]:
        return self.most_different()

    @property
    def _differences(self) -> list[int]:
        return [difference for pair in self.pairs if (difference := pair.difference) is not None]


def mean_interval(values: Sequence[float]) -> tuple[float, float] | None:
    """Return Student's 95% interval for the mean of independent values."""
    if (count := len(values)) < 2:
        return None
    mean, error = float(np.mean(values)), float(np.std(values, ddof=1)) / math.sqrt(count)
    margin = _students_t(count - 1) * error
    return mean - margin, mean + margin


def _students_t(freedom: int) -> float:
    """Return the t that holds 95% of Student's distribution between -t and t.

    With t = sqrt(freedom) * tan(angle), the density of the angle is in proportion to cos(angle) ** (freedom - 1). That
    is summed on a grid, which stops where the density has become nothing.
    """
    angles = np.linspace(0, min(math.pi / 2, 12 / math.sqrt(freedom)), 20_001)
    area = np.cumsum(np.cos((angles[:-1] + angles[1:]) / 2) ** (freedom - 1))
    return math.sqrt(freedom) * math.tan(float(np.interp(_CONFIDENCE * area[-1], area, angles[1:])))


def _gap(pair: Pair) -> float:
    """Return A's guesses less B's, where an unsolved game is worse than any solved one."""
    if pair.a.solved == pair.b.solved:
        return pair.difference or 0
    return -math.inf if pair.a.solved else math.inf


def _mean_sentence(result: Comparison) -> str:
    if (difference := result.difference) is None:
        return say("There is no game that both solved.")
    if difference == 0:
        return say("A and B took the same number of guesses on average.")
    better, worse = "AB" if difference < 0 else "BA"
    return say(
        "{better} took {gap:.4f} fewer guesses than {worse} on average.",
        better=better,
        worse=worse,
        gap=abs(difference),
    )


def _luck_sentence(result: Comparison) -> str | None:
    if not result.difference or not (interval := result.interval):
        return None
    if interval[0] <= 0 <= interval[1]:
        return say("That could be the luck of these answers: the 95% interval includes 0.")
    if sum(bool(pair.difference) for pair in set(result.pairs)) < _FEWEST_DECISIVE:
        return say("They differ on too few games to rule out luck.")
    return say("That is unlikely to be luck: the 95% interval leaves out 0.")


def _weighted_sentence(result: Comparison) -> str | None:
    if not (difference := result.weighted_difference):
        return None
    better, worse = "AB" if difference < 0 else "BA"
    return say(
        "With each answer weighted by its chance, {better} took {gap:.4f} fewer than {worse}.",
        better=better,
        worse=worse,
        gap=abs(difference),
    )


def _unpaired_sentence(result: Comparison) -> str | None:
    only_a, only_b = (sum(_gap(pair) == end for pair in result.pairs) for end in (-math.inf, math.inf))
    return sentences(
        *(
            say_count(
                "{side} solved {count} game that the other did not. The average leaves it out.",
                "{side} solved {count} games that the other did not. The average leaves them out.",
                count,
                side=side,
            )
            for side, count in (("A", only_a), ("B", only_b))
            if count
        )
    )
