"""Tilted and turned pictures."""

import numpy as np
import pytest
from PIL import Image

from tests.formats.picture.boards import ROWS, board, read, refusal, reported, scene
from tools.screenshots.drawing import THEMES

LONG = ["saber:02000", "valid:02000", "taunt:02000", "wacky:02010", "kazoo:22222"]


def rotated(image, degrees):
    return image.rotate(degrees, Image.Resampling.BILINEAR, expand=True, fillcolor=THEMES["dark"].page)


@pytest.mark.parametrize("degrees", [-2, -1.5, -1, 1, 1.5, 2, -33, 180, 97])
def test_a_tilted_or_turned_board_is_read_whole(degrees):
    reading = read(rotated(board(LONG, tile=44, key_width=None), degrees))
    assert reported(reading) == {"rows": LONG, "doubtful": [], "warnings": []}


def test_a_photo_taken_at_a_slant_is_read():
    image = board(LONG, tile=44, margin=1.5)
    slanted = image.transform(
        image.size, Image.Transform.AFFINE, (1, 0.1, -20, -0.06, 1, 10), Image.Resampling.BILINEAR
    )
    assert reported(read(slanted))["rows"] == LONG


def test_a_turned_board_in_another_language_is_read():
    rows = ["tuoli:10100", "kotka:02222"]
    assert reported(read(rotated(board(rows, tile=36, key_width=None), 90)))["rows"] == rows


def test_a_win_in_one_on_its_side_is_not_five_ms():
    assert reported(read(rotated(board(["geese:22222"], tile=40), 90)))["rows"] == ["geese:22222"]


@pytest.mark.parametrize("degrees", [90, 180])
def test_a_turned_empty_board_is_no_game(degrees):
    assert refusal(rotated(board([], tile=36, margin=2), degrees)).code == "no_board"


def test_the_transform_takes_the_picture_to_the_box():
    image = board()
    reading = read(rotated(image, 90))
    left, top = scene().box(0, 0)[:2]
    corner = np.array([top, image.width - left, 1]) @ np.reshape(reading.transform, (3, 2))
    assert reported(reading)["rows"] == ROWS
    assert np.allclose(corner, reading.boxes[0][:2], atol=2)
