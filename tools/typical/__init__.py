"""Fit the typical player to people's scores: `python -m tools.typical` rewrites `coach/typical/fit.py`.

`crowd.tsv` has the scores that players posted on Twitter for 180 puzzles of 2022, as COMAP published them for
Problem C of the 2023 Mathematical Contest in Modeling.
"""

import csv
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import product
from pathlib import Path

import numpy as np

from tilewise.arrays import Floats, Indices
from tilewise.coach.typical.model import Model, features, mean_of
from tilewise.coach.typical.player import Recall, simulate

RECALLS = [
    Recall(frequency, spelling, -0.7, plural)
    for frequency, spelling, plural in product((0.3, 0.6), (0.5, 1.0), (0.0, -1.5))
]
OWN_SHAPES = (0.0, 0.25, 0.5, 0.75)
FOLDS = 10


@dataclass(frozen=True)
class Crowd:
    """Some puzzles' answers, and the shares of people's scores: [puzzles, 7]."""

    answers: list[str]
    shares: Floats

    @property
    def means(self) -> Floats:
        """People's mean on each puzzle."""
        return np.array(list(map(mean_of, self.shares)))


@dataclass(frozen=True)
class Trial:
    """The simulated shares and the features of each puzzle, under one `Recall`."""

    shares: Floats
    features: Floats


def read_crowd() -> Crowd:
    """Read the data. Its percentages are rounded, so they are scaled to add up."""
    with Path(__file__).with_name("crowd.tsv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader((line for line in file if not line.startswith("#")), delimiter="\t"))
    percents = np.array([[float(row[score]) for score in (*"123456", "lost")] for row in rows])
    return Crowd([row["answer"] for row in rows], percents / percents.sum(axis=1, keepdims=True))


def trial_of(crowd: Crowd, recall: Recall) -> Trial:
    """Simulate every puzzle. This is the only slow step."""
    shares = [simulate(answer, recall) for answer in crowd.answers]
    return Trial(np.array(shares), np.array(list(map(features, crowd.answers, shares))))


def fit(crowd: Crowd, trials: Mapping[Recall, Trial], among: Indices) -> Model:
    """Choose every number of the model by least squares, on some of the puzzles."""
    means, usual = crowd.means[among], tuple(crowd.shares[among].mean(axis=0).round(4).tolist())
    lines = {recall: np.linalg.lstsq(trial.features[among], means)[:2] for recall, trial in trials.items()}
    recall = min(lines, key=lambda recall: lines[recall][1][0])
    model = Model(recall, tuple(lines[recall][0].round(4).tolist()), usual, 0.0)
    return min(
        (replace(model, own_shape=share) for share in OWN_SHAPES),
        key=lambda each: np.square(predicted(each, trials, among) - crowd.shares[among]).sum(),
    )


def predicted(model: Model, trials: Mapping[Recall, Trial], among: Indices) -> Floats:
    """Return a model's shares for some of the puzzles."""
    trial = trials[model.recall]
    means = trial.features[among] @ model.slopes
    return np.array(list(map(model.spread, trial.shares[among].tolist(), means.tolist())))


def cross_validated(crowd: Crowd, trials: Mapping[Recall, Trial]) -> Crowd:
    """Predict each run of consecutive puzzles by a model that was fitted to the others."""
    return Crowd(crowd.answers, np.concatenate(list(_held_out(crowd, trials))))


def _held_out(crowd: Crowd, trials: Mapping[Recall, Trial]) -> Iterator[Floats]:
    every = np.arange(len(crowd.answers))
    for fold in np.array_split(every, FOLDS):
        yield predicted(fit(crowd, trials, np.setdiff1d(every, fold)), trials, fold)


def errors(real: Crowd, estimated: Crowd) -> tuple[float, float, float]:
    """Return the correlation of the means, their root-mean-square error, and that of the share beaten by 2 to 6."""
    beaten = (real.shares - estimated.shares).cumsum(axis=1)[:, 1:-1]
    return (
        float(np.corrcoef(real.means, estimated.means)[0, 1]),
        float(np.sqrt(np.square(real.means - estimated.means).mean())),
        float(np.sqrt(np.square(beaten).mean())),
    )
