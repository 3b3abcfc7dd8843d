"""Screenshots of a game."""

import numpy as np

from tilewise.api import arguments
from tilewise.errors import TilewiseError
from tilewise.formats.picture.model import LETTERS, load_layers
from tilewise.formats.picture.reading import (
    MAX_PICTURE_BYTES,
    MAX_PIXELS,
    Doubt,
    Reading,
    check_size,
    read_screenshot,
)
from tilewise.game.availability import require
from tilewise.game.game import Game
from tilewise.messages import say

__all__ = [
    "MAX_PICTURE_BYTES",
    "MAX_PIXELS",
    "Doubt",
    "Reading",
    "check_size",
    "prepare_reader",
    "read_picture",
]


def prepare_reader() -> None:
    """Load the model of letters, so that the first picture need not wait for it."""
    load_layers(LETTERS)


def read_picture(game: Game, pixels: bytes, width: int, height: int, *, channels: int = 4) -> Reading:
    """Read the rows in a picture, given as RGBA or RGB bytes line by line, with the game's word list."""
    words = arguments.game_of(game).words
    require(words, "pictures")
    width, height = arguments.whole("width", width), arguments.whole("height", height)
    check_size(width, height)
    if width < 0 or len(pixels) != channels * width * height:
        raise TilewiseError(
            "bad_request",
            say("The buffer does not hold {width} x {height} pixels.", width=width, height=height),
        )
    return read_screenshot(np.frombuffer(pixels, np.uint8).reshape(height, width, channels), words)
