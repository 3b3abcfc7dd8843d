"""Only played rows of a real board are read."""

from random import Random

import pytest
from PIL import Image, ImageDraw

from tests.formats.picture.boards import ROWS, board, read, refusal, reported, rows_of, scene
from tools.screenshots import mishaps
from tools.screenshots.drawing import CLONE_THEMES, THEMES, font

SQUARE = ["heart", "ember", "abuse", "resin", "trend"]


def crossword(page, cell, line, ink, width):
    image = Image.new("RGB", (360, 360), page)
    pen = ImageDraw.Draw(image)
    pen.rectangle((30, 30, 329 + width, 329 + width), line)
    for row, word in enumerate(SQUARE):
        for column, letter in enumerate(word.upper()):
            x, y = 30 + 60 * column, 30 + 60 * row
            pen.rectangle((x + width, y + width, x + 59, y + 59), cell)
            pen.text((x + 31, y + 31), letter, ink, font("libre-franklin", 32), "mm")
    return image


@pytest.mark.parametrize(
    "style",
    [
        ("white", "white", "black", "black", 2),
        ("#222", "white", "#222", "black", 5),
        ("#d8d2c4", "#d8d2c4", "#333", "#223", 4),
        ("#121212", "#585863", "#121212", "white", 2),
    ],
)
def test_a_crossword_is_no_game(style):
    assert refusal(crossword(*style)).code == "no_board"


@pytest.mark.parametrize("rows", [ROWS, ["crate:02001"]])
def test_a_clone_that_colours_its_letters_is_refused(rows):
    error = refusal(board(rows, theme="coloured letters", tile=44))
    assert (error.code, "colours its letters" in error.message) == ("no_board", True)


@pytest.mark.parametrize("theme", CLONE_THEMES)
@pytest.mark.parametrize("typed", ["bre", "breed"])
def test_filled_tiles_that_were_not_played_are_left_out(theme, typed):
    reading = read(board(ROWS[:2], theme=theme, typed=typed, tile=40))
    assert reported(reading) == {"rows": ROWS[:2], "doubtful": [], "warnings": []}


@pytest.mark.parametrize("theme", CLONE_THEMES)
def test_a_last_row_of_greys_is_played(theme):
    rows = ["crate:02001", "folks:00000"]
    assert rows_of(board(rows, theme=theme, tile=40)) == rows


@pytest.mark.parametrize(("theme", "typed"), [("white empty tiles", "crane"), ("dark boards", "cra")])
def test_filled_tiles_alone_are_no_game(theme, typed):
    assert refusal(board([], theme=theme, typed=typed, tile=36)).code == "no_board"


def test_words_that_are_nearly_runs_of_keys_are_words():
    rows = ["alert:20222", "avert:22222"]
    assert rows_of(board(rows)) == rows


@pytest.mark.parametrize("seed", range(4))
def test_a_row_under_a_dialog_is_warned_of(seed):
    layout = {"theme": ["light", "dark"][seed % 2], "tile": 44}
    reading = reported(read(mishaps.dialog(board(**layout), scene(**layout), Random(seed))))
    assert reading["rows"] == ROWS[:2]
    assert "a row may be missing" in reading["warnings"][0]


def test_a_first_row_under_a_banner_is_warned_of():
    image, layout = board(), scene()
    ImageDraw.Draw(image).rectangle((*layout.box(-0.3, 0)[:2], *layout.box(0, 4)[2:]), THEMES["dark"].text)
    reading = reported(read(image))
    assert reading["rows"] == ROWS[1:]
    assert "a row may be missing" in reading["warnings"][0]
