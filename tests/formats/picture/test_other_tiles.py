"""Boards whose tiles are not Wordle's: Nerdle's, hollow ones, and rows far apart."""

import pytest

from tests.formats.picture.boards import board, read, reported
from tilewise.api.games import new_game
from tilewise.feedback.wordle import pattern_of
from tilewise.game.rows import Row
from tools.screenshots.drawing import Scene, draw
from tools.screenshots.fonts import HELD_OUT_FAMILIES


@pytest.mark.parametrize("theme", ["nerdle", "dark nerdle"])
@pytest.mark.parametrize("family", HELD_OUT_FAMILIES)
@pytest.mark.parametrize("played", [1, 4])
def test_nerdle(theme, family, played):
    guesses = ["48-32=16", "9*8-7=65", "10+20=30", "126/7=18"][:played]
    rows = [Row(guess, pattern_of(guess, "126/7=18")) for guess in guesses]
    image = draw(Scene(rows, theme, family, tile=44, rounding=0.1, stretch=0.85, key_width=None))
    reading = reported(read(image, new_game(game="nerdle").words))
    assert (reading["rows"], reading["warnings"]) == (list(map(str, rows)), [])


@pytest.mark.parametrize(
    "rows", [["cloud:00000", "brain:02222", "train:22222"], ["stair:01221", "cloud:00000", "brain:02222"]]
)
def test_hollow_tiles_are_grey(rows):
    reading = reported(read(board(rows, theme="hollow")))
    assert (reading["rows"], reading["doubtful"]) == (rows, [])


def test_rows_may_be_far_apart():
    assert reported(read(board(["mound:02010"], gap=0.5, key_width=None)))["rows"] == ["mound:02010"]
