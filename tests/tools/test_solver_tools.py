"""The tools that tune the solver, on small inputs."""

import pytest

import tilewise
from tilewise.solver import tuning
from tilewise.solver.best.book import estimates
from tools.fit_charges import fit
from tools.safe_opener import cost_of_safety, losses


def test_every_charge_gets_a_fit_with_the_terms_that_it_has():
    rates = fit([tilewise.new_game("original", rows="crane:00100")])
    assert rates.keys() == {name for name, value in vars(tuning).items() if isinstance(value, tuning.Charge)}
    assert all(rate >= 0 for charge in rates.values() for rate in charge)
    assert any(rate > 0 for charge in rates.values() for rate in charge)
    assert rates["ROOT_GUESS"][1:] == (0, 0)


def test_a_family_loses_its_rarest_words():
    game = tilewise.new_game({letter + "ab": 20 - place for place, letter in enumerate("cdefghij")})
    assert losses(game, "cab") == (["iab", "jab"], 8)
    assert losses(game, "cab", to_beat=2) is None


def test_an_openers_estimate_and_its_cost_add_up_to_its_own_mean():
    game = tilewise.new_game({"cab": 97, "dab": 1, "fab": 1, "gab": 1, "cdf": 0}, guesses=4)
    estimate, cost = estimates(game, ["cab"])[0], cost_of_safety(game, "cab")
    assert cost != 0
    assert estimate + cost == pytest.approx(0.97 * 1 + 0.03 * 3, abs=0.001)
