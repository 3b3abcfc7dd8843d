"""Views of a picture: as it is, turned by quarters, and straightened."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache

import numpy as np

from tilewise.formats.picture.blobs import find_blobs
from tilewise.formats.picture.raster import Pixels, Shades, resample
from tilewise.formats.picture.tilt import find_tilts

_STRAIGHTENED_PIXELS = 1_000_000


@dataclass(frozen=True, eq=False)
class View:
    """`matrix` takes the picture's (x, y, 1) to the view's.

    `blobs(stride, pen)` gives the boxes of `find_blobs` in every `stride`th pixel. They are costly to find,
    so a turned view takes them from the view that it was turned from.
    """

    pixels: Pixels
    matrix: Shades
    blobs: Callable[[int, int], Shades]


def view_of(pixels: Pixels, matrix: "Shades | None" = None) -> View:
    """Return a view that looks for its own blobs."""

    @cache
    def blobs(stride: int, pen: int) -> Shades:
        return find_blobs(pixels[stride // 2 :: stride, stride // 2 :: stride], pen) * stride

    return View(pixels, np.eye(3) if matrix is None else matrix, blobs)


def turns(view: View) -> Iterator[View]:
    """Yield the view turned by one, two and three quarters."""
    for _ in range(3):
        view = _turned(view)
        yield view


def straightened(pixels: Pixels) -> Iterator[View]:
    """Yield a level view for each tilt that the picture's edges suggest. A level picture has none."""
    for axes in find_tilts(pixels):
        small, scale = _shrunk(pixels)
        corners = axes @ (np.array([[0, 1, 0, 1], [0, 0, 1, 1]]) * np.array(small.shape[1::-1])[:, None])
        matrix = np.vstack([np.column_stack([axes * scale, -corners.min(axis=1)]), [0, 0, 1]])
        yield view_of(_warp(small, axes, corners), matrix)


def _turned(view: View) -> View:
    width = view.pixels.shape[1]

    def blobs(stride: int, pen: int) -> Shades:
        x, y, wide, high = view.blobs(stride, pen).T
        return np.stack([y, width - x, high, wide], axis=1)

    return View(np.rot90(view.pixels), np.array([[0, 1, 0], [-1, 0, width], [0, 0, 1]]) @ view.matrix, blobs)


def _shrunk(pixels: Pixels) -> tuple[Shades, float]:
    height, width = pixels.shape[:2]
    scale = (_STRAIGHTENED_PIXELS / (height * width)) ** 0.5
    if scale >= 1:
        return pixels[..., :3].astype(np.float32), 1
    rows, columns = int(height * scale), int(width * scale)
    shorter = resample(pixels[..., :3], 0, 0, rows / scale, rows)
    return resample(shorter, 1, 0, columns / scale, columns), scale


def _warp(colours: Shades, axes: Shades, corners: Shades) -> Pixels:
    """Draw the picture on new axes, by bilinear interpolation. Its edges repeat outwards."""
    (a, b), (c, d) = axes.tolist()
    across, down = (np.arange(ends.min(), ends.max(), dtype=np.float32) + 0.5 for ends in corners)
    height, width = colours.shape[:2]
    xs = ((d * across - b * down[:, None]) / (a * d - b * c) - 0.5).clip(0, width - 1.001)
    ys = ((a * down[:, None] - c * across) / (a * d - b * c) - 0.5).clip(0, height - 1.001)
    flat, first = colours.reshape(-1, 3), ys.astype(np.intp) * width + xs.astype(np.intp)
    right, lower = xs[..., None] % 1, ys[..., None] % 1
    top, bottom = (
        flat.take(start, axis=0) * (1 - right) + flat.take(start + 1, axis=0) * right
        for start in (first, first + width)
    )
    warped: Pixels = (top + (bottom - top) * lower + 0.5).astype(np.uint8)
    return warped
