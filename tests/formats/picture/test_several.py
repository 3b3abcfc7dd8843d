"""Several boards in one picture."""

import pytest
from PIL import ImageDraw

from tests.formats.picture.boards import read, reported, scene
from tilewise.formats.picture import Doubt
from tools.screenshots.drawing import draw_boards

QUORDLE = [
    "adieu:22010/11010/00020/11010",
    "other:01010/00010/11020/00010",
    "plead:10211/22222/00100/01121",
    "comet:00012//22222/10010",
]
LAYOUT = {"theme": "light boards", "tile": 30, "stretch": 1.65, "gap": 0.13, "letter": 0.72, "typed": "ade"}


def quordle(across=2, apart=0.35, **changes):
    return draw_boards(scene(QUORDLE, **LAYOUT | changes), across, 6, apart)


def on_boards(*boards):
    rows = [(row[:5], row[6:].split("/")) for row in QUORDLE]
    return [f"{guess}:{'/'.join(patterns[board] for board in boards)}" for guess, patterns in rows]


@pytest.mark.parametrize(("across", "apart"), [(2, 0.35), (2, 0.13), (4, 0.2), (1, 1), (3, 0.5)])
def test_boards_are_read_left_to_right_and_then_down(across, apart):
    assert reported(read(quordle(across, apart))) == {"rows": QUORDLE, "doubtful": [], "warnings": []}


def test_a_dithered_picture_is_read():
    assert reported(read(quordle().convert("P").convert("RGB")))["rows"] == QUORDLE


@pytest.mark.parametrize(("top", "bottom", "shown"), [(0, 0.62, (0, 1)), (0.2, 1, (2, 3))])
def test_boards_that_are_cut_off_are_left_out_with_a_warning(top, bottom, shown):
    image = quordle()
    reading = reported(read(image.crop((0, top * image.height, image.width, bottom * image.height))))
    assert reading["rows"] == on_boards(*shown)
    assert "A board that is only partly in the picture was left out." in reading["warnings"]


def test_the_other_boards_show_a_covered_letter():
    image = quordle()
    left, top, right, bottom = scene(QUORDLE, **LAYOUT).box(1, 2)
    ImageDraw.Draw(image).rectangle((left, top, right, bottom), "black")
    reading = read(image)
    assert reported(reading)["rows"] == QUORDLE
    assert reading.doubtful == (Doubt(1, 2, letter=False, colour=True, board=0),)
