"""A picture's tilt: the direction from which its edges line up best."""

import math

import numpy as np

from tilewise.formats.picture.raster import Pixels, Shades, luma

_SAMPLED_PIXELS, _EDGE_POINTS, _LEAST_POINTS = 400_000, 5000, 200
_LEAST_EDGE = 12
# All in degrees.
_COARSE = np.arange(-45, 45, 1.0)
_FINE = np.arange(-3, 3.01, 0.125)
_LEVEL, _DISTINCT = 0.3, 4
# A photo has other straight things in it, such as the table, so the second direction is tried as well.
_MOST_TILTS, _LEAST_SHARE = 2, 0.25


def find_tilts(pixels: Pixels) -> list[Shades]:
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
