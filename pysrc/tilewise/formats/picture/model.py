"""The letter model: a small neural network that names the letter in a window, part of which may be hidden.

`tools/screenshots/train.py` makes its file. A layer is stored as int8 weights, then a scale and a
bias for each output, as float32. The whole is deflated, because static hosts send a `.bin` file as it is.
"""

import zlib
from functools import cache
from itertools import pairwise
from pathlib import Path

import numpy as np

from tilewise.formats.picture.raster import Shades

ALPHABET = "abcdefghijklmnopqrstuvwxyz"
NO_LETTER = len(ALPHABET)
WINDOW_HEIGHT, WINDOW_WIDTH, CAP_HEIGHT = 20, 24, 14
LAYER_SIZES = (2 * WINDOW_HEIGHT * WINDOW_WIDTH, 160, 128, NO_LETTER + 1)
MODEL_PATH = Path(__file__).with_name("letters.bin")


def features(ink: Shades, hidden: Shades) -> Shades:
    """Turn windows [tiles, y, x] into the network's input. Both run from 0 to 1."""
    return np.stack([ink * (1 - hidden), hidden], axis=1).reshape(len(ink), -1)


def log_shares(scores: Shades) -> Shades:
    """Shift log weights so that the weights along the last axis add up to 1."""
    shifted = scores - scores.max(axis=-1, keepdims=True)
    shares: Shades = shifted - np.log(np.exp(shifted).sum(axis=-1, keepdims=True))
    return shares


def letter_scores(ink: Shades, hidden: Shades) -> Shades:
    """Return log chances [tiles, letters and NO_LETTER] for windows [tiles, y, x]."""
    *inner, (last_weights, last_bias) = load_layers()
    signal = features(ink, hidden)
    for weights, bias in inner:
        signal = np.maximum(signal @ weights + bias, 0)
    return log_shares(signal @ last_weights + last_bias)


@cache
def load_layers() -> list[tuple[Shades, Shades]]:
    """Read each layer's weights and bias."""
    data, offset, layers = zlib.decompress(MODEL_PATH.read_bytes()), 0, []
    for inputs, outputs in pairwise(LAYER_SIZES):
        steps = np.frombuffer(data, np.int8, inputs * outputs, offset).reshape(inputs, outputs)
        scale, bias = np.frombuffer(data, "<f4", 2 * outputs, offset + steps.size).reshape(2, outputs)
        offset += steps.size + scale.nbytes + bias.nbytes
        layers.append((steps * scale, bias))
    return layers
