"""From the simulated player's games to people's scores. People also make slips, and overlook odd words."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from tilewise.coach.typical.player import Recall, simulate, vocabulary

_TILT_RANGE, _HALVINGS = (0.05, 20.0), 30


@dataclass(frozen=True)
class Model:
    """The numbers that `python -m tools.typical` fits.

    People's mean is the sum of a word's `features`, each times its item of `slopes`. Their shares of 1 to 6 guesses
    and of a loss start from the `usual` ones and the simulated ones, of which the second count for `own_shape`.
    """

    recall: Recall
    slopes: tuple[float, ...]
    usual: tuple[float, ...]
    own_shape: float

    def shares(self, answer: str) -> list[float]:
        """Return the shares of people who need 1 to 6 guesses for a word, and of those who lose."""
        simulated = simulate(answer, self.recall)
        terms = zip(self.slopes, features(answer, simulated), strict=True)
        return self.spread(simulated, math.fsum(slope * value for slope, value in terms))

    def spread(self, simulated: Sequence[float], mean: float) -> list[float]:
        """Return shares with this mean: each further guess multiplies the starting share by one more factor."""
        pairs = zip(self.usual, simulated, strict=True)
        start = [(1 - self.own_shape) * usual + self.own_shape * own for usual, own in pairs]
        low, high = _TILT_RANGE
        for _ in range(_HALVINGS):
            factor = math.sqrt(low * high)
            low, high = (factor, high) if mean_of(_tilted(start, factor)) < mean else (low, factor)
        return _tilted(start, low)


def features(answer: str, simulated: Sequence[float]) -> list[float]:
    """Return 1, the simulated mean, and the word's frequency, spelling and repeats."""
    traits = vocabulary().traits_of([answer])
    return [
        1.0,
        mean_of(simulated),
        *(float(each[0]) for each in (traits.frequency, traits.spelling, traits.repeats)),
    ]


def mean_of(shares: Sequence[float]) -> float:
    """Return the mean number of guesses, with a loss as one more than the game allows."""
    return math.fsum(guesses * share for guesses, share in enumerate(shares, 1))


def _tilted(shares: Sequence[float], factor: float) -> list[float]:
    weights = [share * math.prod([factor] * place) for place, share in enumerate(shares)]
    return [weight / math.fsum(weights) for weight in weights]
