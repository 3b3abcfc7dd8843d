"""The models: small neural networks that name the letter or symbol in a window, part of which may be hidden.

`tools/screenshots/train.py` makes their files. A layer is stored as int8 weights, then a scale and a
bias for each output, as float32. The whole is deflated, because static hosts send a `.bin` file as it is.
"""

import zlib
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np

from tilewise.formats.picture.raster import Shades

NO_LETTER = -1
"""A model's last output is for a window that shows none of its signs."""
WINDOW_HEIGHT, WINDOW_WIDTH, CAP_HEIGHT = 20, 24, 14


class Model(NamedTuple):
    """The signs that a network knows, the sizes of its inner layers, and its file."""

    signs: str
    inner_sizes: tuple[int, ...]
    path: Path

    @property
    def layer_sizes(self) -> tuple[int, ...]:
        """The sizes from the input to the output."""
        return (2 * WINDOW_HEIGHT * WINDOW_WIDTH, *self.inner_sizes, len(self.signs) + 1)


LETTERS = Model("abcdefghijklmnopqrstuvwxyz", (160, 128), Path(__file__).with_name("letters.bin"))
SYMBOLS = Model("0123456789+-*/=", (48, 48), Path(__file__).with_name("symbols.bin"))


def features(ink: Shades, hidden: Shades) -> Shades:
    """Turn windows [tiles, y, x] into the network's input. Both run from 0 to 1."""
    return np.stack([ink * (1 - hidden), hidden], axis=1).reshape(len(ink), -1)


def log_shares(scores: Shades) -> Shades:
    """Shift log weights so that the weights along the last axis add up to 1."""
    shifted = scores - scores.max(axis=-1, keepdims=True)
    shares: Shades = shifted - np.log(np.exp(shifted).sum(axis=-1, keepdims=True))
    return shares


def letter_scores(ink: Shades, hidden: Shades, model: Model = LETTERS) -> Shades:
    """Return log chances [tiles, the model's signs and NO_LETTER] for windows [tiles, y, x]."""
    *inner, (last_weights, last_bias) = load_layers(model)
    signal = features(ink, hidden)
    for weights, bias in inner:
        signal = np.maximum(signal @ weights + bias, 0)
    return log_shares(signal @ last_weights + last_bias)


@cache
def load_layers(model: Model) -> list[tuple[Shades, Shades]]:
    """Read each layer's weights and bias."""
    data, offset, layers = zlib.decompress(model.path.read_bytes()), 0, []
    for inputs, outputs in pairwise(model.layer_sizes):
        steps = np.frombuffer(data, np.int8, inputs * outputs, offset).reshape(inputs, outputs)
        scale, bias = np.frombuffer(data, "<f4", 2 * outputs, offset + steps.size).reshape(2, outputs)
        offset += steps.size + scale.nbytes + bias.nbytes
        layers.append((steps * scale, bias))
    return layers
