"""Views of a picture: as it is, turned by quarters, and straightened by the tilt of its edges."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache

import numpy as np

from tilewise.formats.picture.blobs import find_blobs
from tilewise.formats.picture.raster import Pixels, Shades, luma, resample

_STRAIGHTENED_PIXELS = 1_000_000

_SAMPLED_PIXELS, _EDGE_POINTS, _LEAST_POINTS = 400_000, 5000, 200
_LEAST_EDGE = 12
# All in degrees.
_COARSE = np.arange(-45, 45, 1.0)
_FINE = np.arange(-3, 3.01, 0.125)
_LEVEL, _DISTINCT = 0.3, 4
# A photo has other straight things in it, such as the table, so the second direction is tried as well.
_MOST_TILTS, _LEAST_SHARE = 2, 0.25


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
    for axes in _find_tilts(pixels):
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


def _find_tilts(pixels: Pixels) -> list[Shades]:
    """Return matrices [2, 2] that would make the picture's main lines upright and level, best first.

    The two kinds of line are fitted apart, since in a photo taken at a slant they are not square.
    """
    points = _edge_points(pixels)
    if points.shape[1] < _LEAST_POINTS:
        return []
    tilts = []
    for peak in _peaks(_sharpness(points, _COARSE) + _sharpness(points, _COARSE + 90)):
        near = peak + _FINE
        angles = np.array([near[_sharpness(points, near + turn).argmax()] for turn in (0, 90)])
        if np.abs(angles).max() > _LEVEL:
            tilts.append(_directions(angles + np.array([0, 90])))
    return tilts


def _edge_points(pixels: Pixels) -> Shades:
    """Return [(x, y), points] where the brightness changes fastest."""
    stride = math.ceil(math.sqrt(pixels.shape[0] * pixels.shape[1] / _SAMPLED_PIXELS))
    bright = luma(pixels[::stride, ::stride, :3].astype(np.float32))
    change = np.hypot(bright[1:-1, 2:] - bright[1:-1, :-2], bright[2:, 1:-1] - bright[:-2, 1:-1])
    ys, xs = np.nonzero(change > _LEAST_EDGE)
    points = np.stack([xs, ys]).astype(np.float64)[:, :: len(xs) // _EDGE_POINTS + 1]
    # Whole coordinates line up by themselves at 0 and 45 degrees, so spread them evenly within their pixels.
    spread: Shades = points + np.outer([0.7549, 0.5698], np.arange(points.shape[1])) % 1
    return spread


def _directions(degrees: Shades) -> Shades:
    return np.stack([np.cos(np.radians(degrees)), np.sin(np.radians(degrees))], axis=1)


def _sharpness(points: Shades, degrees: Shades) -> Shades:
    """Measure how tightly the points bunch when they are projected on each direction."""
    scores = []
    for along in _directions(degrees) @ points:
        counts = np.convolve(np.bincount((along - along.min()).astype(np.intp)), [1, 2, 1])
        scores.append(np.square(counts[3:] - counts[:-3], dtype=np.float64).sum())
    return np.array(scores)


def _peaks(scores: Shades) -> list[float]:
    """Return the coarse angles that stand out, and are not the flank of a better one."""
    heights = scores - scores.min()
    peaks: list[float] = []
    for index in np.argsort(-heights):
        apart = all(abs((_COARSE[index] - peak + 45) % 90 - 45) > _DISTINCT for peak in peaks)
        if apart and heights[index] > _LEAST_SHARE * heights.max():
            peaks.append(float(_COARSE[index]))
    return peaks[:_MOST_TILTS]
