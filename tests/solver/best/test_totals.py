"""Proven totals on `original`, reached by search with the book closed."""

import csv
from pathlib import Path

import pytest

from tilewise.game.game import Game
from tilewise.game.rows import parse_rows
from tilewise.game.settings import Options
from tilewise.solver.best import advise_best
from tilewise.solver.best.forecast import forecast
from tilewise.solver.slices import complete
from tilewise.words.manifest import load_list

LINES = Path(__file__).with_name("optimal.tsv").read_text(encoding="utf-8").splitlines()
LARGE_POSITION = 250
POSITIONS = list(csv.DictReader((line for line in LINES if not line.startswith("#")), delimiter="\t"))


def long(*values):
    """The usual checks prove SALET's totals, which take in every kind of position. Others wait for the long check."""
    return pytest.param(*values, marks=pytest.mark.long)


@pytest.mark.parametrize(
    "case",
    [long(case) if int(case["candidates"]) > LARGE_POSITION else case for case in POSITIONS],
    ids=lambda case: f"{case['rows']} {case['hard']}",
)
def test_a_position_has_its_proven_total(case):
    game = Game(load_list("original"), parse_rows([case["rows"]])).under(hard=case["hard"] == "1")
    advice = complete(advise_best(game, Options(limit=1, book=False)))
    assert len(game.candidates) == int(case["candidates"])
    assert advice.suggestions[0].score * len(game.candidates) == pytest.approx(int(case["total"]))
    assert (advice.proven, advice.win_chance) == (True, 1)


@pytest.mark.parametrize(
    ("opener", "rules", "total"),
    [
        ("salet", {}, 7920),
        ("salet", {"hard": True}, 8122),
        long("reast", {}, 7923),
        long("reast", {"hard": True}, 8134),
        long("crate", {}, 7926),
        ("salet", {"ultra": True}, 8125),
        long("palet", {"hard": True, "guesses": 5}, 8206),
    ],
)
def test_an_opener_has_its_proven_total(opener, rules, total):
    result = complete(forecast(Game(load_list("original")).under(**rules), opener, effort=100))
    assert result.guesses * 2315 == pytest.approx(total)
    assert (result.proven, result.risk) == (True, 0)
