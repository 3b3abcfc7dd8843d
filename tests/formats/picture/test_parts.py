"""The array operations against slow, obvious twins, and the model's file."""

import zlib
from pathlib import Path

import numpy as np
import pytest

from tilewise.formats.picture import model
from tilewise.formats.picture.blobs import _join_runs, find_blobs
from tilewise.formats.picture.raster import grow, median, resample
from tools.screenshots import train


@pytest.mark.parametrize("seed", range(5))
def test_runs_are_joined_as_a_flood_fill_joins_them(seed):
    mask = np.pad(np.random.default_rng(seed).random((20, 20)) < 0.58, 1)
    flooded = np.where(mask, np.arange(mask.size).reshape(mask.shape), mask.size)
    for _ in range(mask.size):
        around = [np.roll(flooded, shift, axis) for shift in (-1, 0, 1) for axis in (0, 1)]
        flooded = np.where(mask, np.min(around, axis=0), mask.size)
    starts, ends = np.flatnonzero(np.diff(mask.ravel())).reshape(-1, 2).T + 1
    assert starts[_join_runs(starts, ends, 22)].tolist() == flooded.ravel()[starts].tolist()


def test_a_pen_line_between_two_squares_is_rubbed_out():
    pixels = np.zeros((40, 80, 3), np.uint8)
    pixels[10:30, 10:30] = pixels[10:30, 40:60] = pixels[18:22] = 200
    assert [20, 20, 20, 20] not in find_blobs(pixels, 0).tolist()
    assert {(20, 20, 20, 20), (50, 20, 20, 20)} <= set(map(tuple, find_blobs(pixels, 3).tolist()))


@pytest.mark.parametrize("reach", [0, 1, 2, 5, 9])
def test_grow_takes_the_largest_value_in_reach(reach):
    values = np.random.default_rng(reach).integers(256, size=(12, 30), dtype=np.uint8)
    expected = [
        [values[max(y - 1, 0) : y + 2, max(x - reach, 0) : x + reach + 1].max() for x in range(30)]
        for y in range(12)
    ]
    assert grow(values, 1, reach).tolist() == expected


def test_resample_averages_areas():
    values = np.random.default_rng(0).random((3, 10))
    assert np.allclose(
        resample(values, 1, 1.5, 9, 3), values.repeat(2, axis=1)[:, 3:18].reshape(3, 3, 5).mean(axis=2)
    )


@pytest.mark.parametrize("count", [1, 2, 7])
def test_middle_is_the_median(count):
    values = np.random.default_rng(count).random((count, 3))
    assert np.allclose(median(values), np.median(values, axis=0))


def test_the_trainer_follows_the_slope_of_its_loss():
    random = np.random.default_rng(0)
    layers = [random.normal(size=shape) for shape in ((5, 6), (7, 3))]
    batch, letters = random.normal(size=(8, 4)), random.integers(3, size=8)
    loss, slopes = train._slopes(layers, batch, letters)
    layers[0][2, 1] += 1e-6
    assert (train._slopes(layers, batch, letters)[0] - loss) / 1e-6 == pytest.approx(
        slopes[0][2, 1], rel=1e-3
    )


def test_the_trainer_writes_what_the_reader_loads():
    packed = b"".join(train.pack(np.vstack(layer)) for layer in model.load_layers(model.LETTERS))
    stored = zlib.decompress(model.LETTERS.path.read_bytes())
    assert np.mean(np.frombuffer(packed, np.uint8) == np.frombuffer(stored, np.uint8)) > 0.99


def test_the_reader_adds_at_most_300_kb():
    page = Path(__file__).resolve().parents[3] / "web/js/features/picture"
    files = [*model.LETTERS.path.parent.glob("*.*"), *page.iterdir()]
    assert sum(file.stat().st_size for file in files) < 300_000
