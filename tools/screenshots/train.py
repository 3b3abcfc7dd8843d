"""Make a model from open fonts: `python -m tools.screenshots.train`. It sees no real screenshot."""

import argparse
import tempfile
import zlib
from itertools import pairwise
from pathlib import Path

import numpy as np

from tilewise.arrays import Indices
from tilewise.formats.picture.model import LETTERS, SYMBOLS, log_shares
from tilewise.formats.picture.raster import Shades
from tools.screenshots.fonts import install_training_fonts
from tools.screenshots.samples import Parts, make_batch, make_parts

SEED = 5
MODELS = {"letters": (LETTERS, 36_000), "symbols": (SYMBOLS, 6_000)}
"""Each model, and its steps of training."""
_BATCH = 256
# A mask has many more lit pixels than a letter, and at full strength it would drown the ink while learning.
_INPUT_SCALE = np.repeat(np.array([1, 0.2], np.float32), LETTERS.layer_sizes[0] // 2)
_RATE, _DECAY, _WARM_UP = 0.002, 0.03, 200


def train(parts: Parts, steps: int, random: np.random.Generator) -> list[Shades]:
    """Run AdamW on fresh samples. Each layer is [inputs + 1, outputs], with the bias in its last row."""
    layers = [
        random.normal(0, inputs**-0.5, (inputs + 1, outputs)).astype(np.float32)
        for inputs, outputs in pairwise(parts.model.layer_sizes)
    ]
    means, squares = [np.zeros_like(layer) for layer in layers], [np.zeros_like(layer) for layer in layers]
    for step in range(steps):
        rate = _RATE * min((step + 1) / _WARM_UP, 1 - step / steps)
        batch, letters = make_batch(parts, _BATCH, random)
        loss, slopes = _slopes(layers, batch * _INPUT_SCALE, letters)
        for layer, slope, mean, square in zip(layers, slopes, means, squares, strict=True):
            # The tiny terms keep idle weights out of the denormal numbers, which are slow.
            mean[:] += 0.1 * (slope + 1e-20 - mean)
            square[:] += 0.01 * (slope * slope + 1e-14 - square)
            layer[:] -= rate * (mean / np.sqrt(square) + _DECAY * layer)
        if step % 1000 == 0:
            print(f"step {step}: loss {loss:.3f}", flush=True)
    layers[0][:-1] *= _INPUT_SCALE[:, None]
    return layers


def _slopes(layers: list[Shades], batch: Shades, letters: Indices) -> tuple[float, list[Shades]]:
    """Return the cross-entropy and its gradient for each layer."""
    signals = [batch]
    for layer in layers[:-1]:
        signals.append(np.maximum(signals[-1] @ layer[:-1] + layer[-1], 0))
    scores, wanted = log_shares(signals[-1] @ layers[-1][:-1] + layers[-1][-1]), (range(len(batch)), letters)
    error = np.exp(scores.clip(-30))
    error[wanted] -= 1
    slopes = []
    for layer, signal in zip(layers[::-1], signals[::-1], strict=True):
        slopes.append(np.vstack([signal.T @ error, error.sum(axis=0)]) / len(batch))
        if signal is not batch:
            error = error @ layer[:-1].T * (signal > 0)
    return -float(scores[wanted].mean()), slopes[::-1]


def pack(layer: Shades) -> bytes:
    """Store a layer as the reader expects it."""
    scale = np.abs(layer[:-1]).max(axis=0) / 127
    steps: bytes = np.round(layer[:-1] / scale).astype(np.int8).tobytes()
    return steps + np.stack([scale, layer[-1]]).astype("<f4").tobytes()


def main() -> None:
    """Train, and write the model's file."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--fonts", type=Path, help="a folder in which to keep the fonts between runs")
    parser.add_argument("--model", choices=MODELS, default="letters")
    parser.add_argument("--steps", type=int)
    parser.add_argument("--output", type=Path)
    options, random = parser.parse_args(), np.random.default_rng(SEED)
    model, steps = MODELS[options.model]
    with tempfile.TemporaryDirectory() as scratch:
        fonts = options.fonts or Path(scratch)
        install_training_fonts(fonts)
        parts = make_parts(fonts, model, random)
    layers = train(parts, options.steps or steps, random)
    (options.output or model.path).write_bytes(zlib.compress(b"".join(map(pack, layers)), 9))


if __name__ == "__main__":
    main()
