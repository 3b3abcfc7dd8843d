"""One game, drawn for the tests of the reader, the bridge, the command and the page."""

import io

import numpy as np
import pytest
from PIL import ImageDraw

from tilewise.errors import TilewiseError
from tilewise.formats.picture import read_screenshot
from tilewise.game.rows import parse_rows
from tilewise.serializer import json_value
from tilewise.words.manifest import load_list
from tools.screenshots.drawing import Scene, draw

ROWS = ["crate:02001", "green:02220", "breed:22222"]


def scene(rows=ROWS, **changes):
    return Scene(parse_rows(rows), **changes)


def board(rows=ROWS, **changes):
    return draw(scene(rows, **changes))


def covered(rows, row, column, *, down_to=0.85, colour="white"):
    """Draw a board with the top of one tile under a toast."""
    image, (left, top, right, bottom) = board(rows), scene(rows).box(row, column)
    ImageDraw.Draw(image).rectangle((left - 9, top - 4, right + 9, top + down_to * (bottom - top)), colour)
    return image


def saved(image, kind="PNG", **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def read(image, words=None):
    return read_screenshot(np.asarray(image), words or load_list())


def reported(reading):
    """What the player is told, without the places of the boards."""
    return {name: json_value(getattr(reading, name)) for name in ("rows", "doubtful", "warnings")}


def rows_of(image, words=None):
    return reported(read(image, words))["rows"]


def refusal(image):
    with pytest.raises(TilewiseError) as caught:
        read(image)
    return caught.value
