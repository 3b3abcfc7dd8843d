from random import Random

import numpy as np
import pytest
from PIL import Image, ImageDraw

from tests.formats.picture.boards import ROWS, board, covered, read, refusal, reported, rows_of, scene
from tilewise.errors import TilewiseError
from tilewise.formats.picture import Doubt, read_screenshot
from tilewise.words.manifest import load_list
from tilewise.words.word_list import WordList
from tools.screenshots.drawing import THEMES
from tools.screenshots.fonts import HELD_OUT_FAMILIES
from tools.screenshots.trials import CONDITIONS, make_trial, outcome

SLOW_CONDITIONS = {
    "filled empty tiles": 2,
    "tilted": 1,
    "turned": 1,
    "2 boards": 2,
    "4 boards": 1,
    "8 boards": 1,
}
PANGRAM = ["waqfs:00000", "vozhd:00000", "blunk:00000", "cimex:00000", "grypt:00000", "jambs:00000"]


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("tile", [22, 62, 190])
def test_every_theme_and_size_is_read_without_doubt(theme, tile):
    assert reported(read(board(theme=theme, tile=tile))) == {"rows": ROWS, "doubtful": [], "warnings": []}


@pytest.mark.parametrize("family", ["libre-franklin", "clear-sans"])
def test_every_letter_is_read_with_no_help_from_the_list(family):
    assert rows_of(board(PANGRAM, family=family), WordList.from_words("one", ["aaaaa"])) == PANGRAM


@pytest.mark.parametrize("family", HELD_OUT_FAMILIES)
def test_fonts_that_the_model_never_saw_are_read(family):
    assert rows_of(board(PANGRAM, family=family)) == PANGRAM


@pytest.mark.parametrize("condition", CONDITIONS)
def test_spoilt_pictures_are_read_and_never_misread_in_silence(condition):
    seeds = range(SLOW_CONDITIONS.get(condition, 6))
    outcomes = [outcome(*make_trial(condition, seed)) for seed in seeds]
    assert "wrong in silence" not in outcomes
    assert sum(each.startswith("right") for each in outcomes) >= (
        5 if condition == "scribbles" else len(seeds)
    )


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("row", ["mould:00000", "least:11111", "breed:22222"])
def test_a_board_of_one_colour_needs_no_other_to_compare_with(theme, row):
    assert rows_of(board([row], theme=theme, tile=40)) == [row]


@pytest.mark.parametrize("theme", ["dark", "light"])
def test_a_typed_row_is_left_out(theme):
    assert reported(read(board(ROWS[:2], theme=theme, typed="breed"))) == {
        "rows": ROWS[:2],
        "doubtful": [],
        "warnings": [],
    }


def test_keys_as_large_as_tiles_are_not_a_row():
    assert rows_of(board(PANGRAM, key_width=0.95, margin=3)) == PANGRAM


def test_a_long_game_is_read_to_its_end():
    assert rows_of(board(PANGRAM * 4, tile=30)) == PANGRAM * 4


def test_a_small_board_is_found_in_a_large_picture():
    desktop = Image.new("RGB", (3000, 1800), "#121213")
    desktop.paste(board(tile=30), (2001, 703))
    reading = read(desktop)
    assert reported(reading)["rows"] == ROWS
    assert np.allclose(reading.boxes[0], (2020, 745, 2180, 840), atol=2)


def test_a_legible_word_off_the_list_is_read_as_it_is():
    assert rows_of(board(["crqne:02001", "oueen:00220"])) == ["crqne:02001", "oueen:00220"]


def test_rows_that_disagree_are_read_as_they_are_with_a_warning():
    reading = reported(read(board(["crate:22001", "breed:22222"])))
    assert reading["rows"] == ["crate:22001", "breed:22222"]
    assert reading["warnings"] == ["No word on the list fits all these rows."]


@pytest.mark.parametrize("rows", [["shake:20202", "snare:22222"], ["shake:20202"]])
def test_a_covered_letter_is_marked(rows):
    assert read(covered(rows, 0, 2)).doubtful == (Doubt(0, 2, letter=True, colour=False),)


@pytest.mark.parametrize("rows", [["stove:22202", "store:22222"], ["stave:22202", "stare:22222"]])
def test_the_other_rows_settle_a_covered_letter(rows):
    assert rows_of(covered(rows, 0, 2)) == rows


def test_the_other_rows_settle_a_covered_colour():
    rows = ["might:01000", "folio:22222"]
    reading = read(covered(rows, 0, 1, down_to=1.03))
    assert reported(reading)["rows"] == rows
    assert reading.doubtful == (Doubt(0, 1, letter=True, colour=True),)


@pytest.mark.parametrize("guess", ["stale", "stole", "style"])
def test_the_feet_of_a_letter_choose_among_words(guess):
    rows = [f"{guess}:00000"]
    assert rows_of(covered(rows, 0, 2, down_to=0.48)) == rows


@pytest.mark.parametrize("lifts", [(0.2, -0.08, 0.48, 0.25, 0), (0.15, 0.12, 0.15, 0.42, 0.15)])
def test_tiles_in_mid_bounce_are_followed(lifts):
    assert rows_of(board(lifts=dict(enumerate(lifts)))) == ROWS


@pytest.mark.parametrize("stretch", [0.7, 1.55])
def test_letters_keep_their_shape_in_tiles_that_are_not_square(stretch):
    assert (
        rows_of(board(PANGRAM, stretch=stretch, letter=0.45), WordList.from_words("one", ["aaaaa"]))
        == PANGRAM
    )


def test_a_row_whose_letters_are_cut_off_is_left_out_with_a_warning():
    image = board()
    reading = reported(read(image.crop((0, scene().box(0.62, 0)[1], *image.size))))
    assert reading["rows"] == ROWS[1:]
    assert "a row may be missing" in reading["warnings"][0]


def test_a_row_that_has_barely_begun_to_turn_gets_a_warning():
    image, layout = board(), scene()
    ImageDraw.Draw(image).rectangle((*layout.box(2, 2)[:2], *layout.box(2, 4)[2:]), THEMES["dark"].page)
    reading = reported(read(image))
    assert reading["rows"] == ROWS[:2]
    assert "a row may be missing" in reading["warnings"][0]


def test_of_two_boards_the_larger_is_read_with_a_warning():
    both = Image.new("RGB", (800, 700), "#121213")
    both.paste(board(["mould:00000", "night:00000"], tile=50), (0, 0))
    both.paste(board(), (380, 17))
    reading = reported(read(both))
    assert reading["rows"] == ROWS
    assert "more than one board" in reading["warnings"][0]


@pytest.mark.parametrize("row", ["cat:012", "planet:012010", "background:0120120120"])
def test_other_lengths_are_read_with_their_list_and_named_without_it(row):
    assert rows_of(board([row]), WordList.from_words("one", [row.split(":")[0]])) == [row]
    assert refusal(board([row])).details == {"length": row.index(":")}


@pytest.mark.parametrize("theme", ["dark", "light"])
def test_an_empty_board_and_its_keyboard_are_no_game(theme):
    assert refusal(board([], theme=theme, typed="crane", margin=2, key_width=0.8)).code == "no_board"


def test_tiles_without_letters_are_refused():
    assert refusal(board(letter=0.02, key_width=None)).code == "no_letters"


def test_the_limit_is_checked_before_any_work():
    with pytest.raises(TilewiseError, match="40 megapixels"):
        read_screenshot(np.broadcast_to(np.uint8(0), (5001, 8000, 3)), load_list())


@pytest.mark.parametrize(
    "pixels", [np.zeros((9, 9), np.uint8), np.zeros((9, 9, 3)), np.zeros((0, 9, 3), np.uint8)]
)
def test_other_arrays_are_refused(pixels):
    assert refusal(pixels).code == "bad_picture"


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("seed", range(40))
def test_any_picture_gives_rows_or_a_refusal(seed):
    random = Random(seed)
    image = board(tile=random.uniform(8, 40), theme=random.choice(list(THEMES)), gap=random.uniform(0, 0.4))
    for _ in range(random.choice([0, 3, 30])):
        x, y = random.randrange(image.width), random.randrange(image.height)
        ImageDraw.Draw(image).rectangle(
            (x, y, x + random.randrange(60), y + random.randrange(60)), random.getrandbits(24)
        )
    size = [random.choice([1, 2, side // 2, side, side]) for side in image.size]
    try:
        reading = read(image.crop((0, 0, *size)))
    except TilewiseError as error:
        code = error.code
    else:
        code = None if all(len(row.guess) == len(row.pattern) == 5 for row in reading.played) else "bad rows"
    assert code in {None, "no_board", "no_letters", "wrong_length"}


def test_noise_is_no_board():
    assert (
        refusal(np.random.default_rng(1).integers(256, size=(300, 300, 3), dtype=np.uint8)).code == "no_board"
    )
