"""Fit the work charges of `solver/tuning.py` to the time that each step of a search takes.

`python -m tools.fit_charges` searches some second moves, and regresses the processor time of every slice on the steps
that it counted. The fit is scaled to today's total, so that the budgets keep their meaning. A charge that moves by
less than a factor of two is not worth changing, because a change alters every search that runs out of work.
"""

import time
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

import numpy as np
from sklearn.linear_model import LinearRegression

from tilewise.game.game import Game
from tilewise.game.settings import Options
from tilewise.solver import tuning
from tilewise.solver.advice import Advising
from tilewise.solver.best.mean import minimise_mean
from tilewise.solver.best.meter import Meter, budget_for, penalty_for
from tilewise.solver.best.survey import survey_of
from tilewise.solver.groups import groups_of
from tilewise.words.manifest import load_list

CHARGES = {name: value for name, value in vars(tuning).items() if isinstance(value, tuning.Charge)}
TERMS = [(name, part) for name, charge in CHARGES.items() for part, rate in enumerate(charge) if rate]
_NAMES = {id(charge): name for name, charge in CHARGES.items()}
_EVERY = 7


@dataclass
class _Recorder(Meter):
    amounts: Counter[tuple[str, int]] = field(default_factory=Counter)

    def add(self, charge: tuning.Charge, first: float = 0, second: float = 0) -> None:
        super().add(charge, first, second)
        for part, amount in enumerate((1, first, second)):
            self.amounts[_NAMES[id(charge)], part] += int(amount)


def fit(games: list[Game]) -> dict[str, tuning.Charge]:
    """Return the charges that best explain the time of searching `games`."""
    slices = np.array([row for game in games for row in _slices(game)])
    amounts, seconds = slices[:, :-1], slices[:, -1]
    rates = LinearRegression(fit_intercept=False, positive=True).fit(amounts, seconds).coef_
    today = np.array([CHARGES[name][part] for name, part in TERMS])
    rates = dict(
        zip(TERMS, (rates * (amounts @ today).sum() / (amounts @ rates).sum()).tolist(), strict=True)
    )
    return {name: tuning.Charge(*(rates.get((name, part), 0) for part in range(3))) for name in CHARGES}


def _slices(game: Game) -> Iterator[list[float]]:
    """Yield the amounts that each slice of a search counted, followed by its time."""
    meter, start = _Recorder(), time.process_time()
    for _ in _search(game, meter):
        yield [*(meter.amounts[term] for term in TERMS), time.process_time() - start]
        meter.amounts.clear()
        start = time.process_time()


def _search(game: Game, meter: Meter) -> Advising:
    survey = yield from survey_of(game, Options(), meter)
    return (yield from minimise_mean(survey, budget_for(game, 1, "mean"), penalty_for(game)))


def main() -> None:
    """Print each charge as it is, and as it was fitted."""
    starts = [
        Game(load_list(name)).under(hard=hard) for name in ("nyt", "original") for hard in (False, True)
    ]
    games = [
        start.add("crane", pattern)
        for start in starts
        for pattern in list(groups_of(start.words, "crane", start.fitting))[:-1:_EVERY]
    ]
    for name, charge in fit(games).items():
        print(
            f"{name:14}",
            *(f"{old:8.3g} -> {new:<8.2g}" for old, new in zip(CHARGES[name], charge, strict=True)),
        )


if __name__ == "__main__":
    main()
