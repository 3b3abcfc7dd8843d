"""The benchmark of true odds."""

from datetime import date

import numpy as np
import pytest

from tilewise.words.english import nyt_list
from tilewise.words.history import packaged_history
from tools.bench.calibration import bands, positions, summarise

AUGUST = packaged_history().before(date(2026, 8, 22))


def test_the_games_of_one_puzzle_count_as_one_draw():
    said, right = np.full(4, 0.8), np.array([1.0, 1, 0, 0])
    assert summarise(np.arange(4), said, right) == pytest.approx((4, 0.8, 0.5, 0.25))
    assert summarise(np.array([0, 0, 1, 1]), said, right).error == pytest.approx(0.25 * 2**0.5)


def test_every_position_holds_its_answer_and_a_gap_makes_fewer_of_them_seem_sure():
    played, index = positions(AUGUST, len(AUGUST.answers) - 12), nyt_list(AUGUST).index
    assert all(index[AUGUST.answers[puzzle]] in fitting for puzzle, fitting in played)
    fresh, stale = bands(AUGUST, played, 0), bands(AUGUST, played, 365)
    assert sum(band.cases for band in fresh) == len(played)
    assert stale[-1].cases < fresh[-1].cases
