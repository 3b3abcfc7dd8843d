"""Patches that could be tiles: solid, square or oblong, and brighter or darker than all around them."""

import numpy as np

from tilewise.arrays import Flags, Indices
from tilewise.formats.picture.raster import Pixels, Shades, thick_parts

# Close together at both ends, where a dimmed tile differs little from the page.
_LEVELS = (8, 13, 19, 27, 37, 48, 64, 85, 110, 140, 170, 200, 218, 230, 241)
_SMALLEST = 9
_LEAST_FILL = 0.6
# Games of several boards have wide tiles. A blob as tall as that would be two tiles that have run together.
_MOST_STRETCH = np.array([2.4, 1.7])
_MOST_RUNS = 120_000


def find_blobs(pixels: Pixels, pen: int) -> Shades:
    """Return boxes [blobs, (centre x, centre y, width, height)]. A tile shows at several levels.

    Lines up to twice `pen` pixels wide, which would join tiles into one blob, are rubbed out first.
    """
    red, green, blue = (pixels[..., channel].astype(np.uint16) for channel in range(3))
    bright = ((red * 77 + green * 150 + blue * 29) >> 8).astype(np.uint8)
    mask = np.zeros((bright.shape[0], bright.shape[1] + 2), np.bool_)
    boxes = []
    for shades in (thick_parts(bright, pen, pen), thick_parts(~bright, pen, pen)):
        for level in _LEVELS:
            np.greater(shades, level, out=mask[:, 1:-1])
            boxes.append(_square_boxes(mask))
    return np.concatenate(boxes)


def _square_boxes(mask: Flags) -> Shades:
    """Measure the tile-like connected parts of a mask, whose first and last columns must be empty."""
    flat, stride = mask.ravel(), mask.shape[1]
    starts, ends = np.flatnonzero(flat[1:] != flat[:-1]).reshape(-1, 2).T
    # Single pixels are noise or thin lines, which would join one tile to the next.
    starts, ends = starts[ends - starts > 1], ends[ends - starts > 1]
    if not 0 < len(starts) <= _MOST_RUNS:
        return np.zeros((0, 4))
    parts = _join_runs(starts, ends, stride)
    order = np.argsort(parts, kind="stable")
    firsts = np.flatnonzero(np.diff(parts[order], prepend=-1))
    (rows, lefts), lengths = np.divmod(starts[order], stride), (ends - starts)[order]
    left, top = np.minimum.reduceat(lefts, firsts), rows[firsts]
    width = np.maximum.reduceat(lefts + lengths, firsts) - left
    height = np.maximum.reduceat(rows, firsts) + 1 - top
    solid = np.add.reduceat(lengths, firsts) >= _LEAST_FILL * width * height
    kept = solid & (np.minimum(width, height) >= _SMALLEST)
    corners, sizes = np.stack([left, top], axis=1)[kept], np.stack([width, height], axis=1)[kept]
    boxes = _uncrop(corners, sizes, np.array([stride - 2, len(mask)]))
    square: Flags = (boxes[:, 2:] <= _MOST_STRETCH * boxes[:, :1:-1]).all(axis=1)
    return boxes[square]


def _uncrop(corners: Indices, sizes: Indices, extent: Indices) -> Shades:
    """Return centres and sizes. A tile that the picture's edge has cut is taken to be square."""
    before, after = corners == 0, corners + sizes == extent
    cut_off = (sizes[:, ::-1] - sizes).clip(0) * (before | after) * (sizes[:, ::-1] < 2.2 * sizes)
    boxes: Shades = np.hstack([corners + sizes / 2 + cut_off * (after * 0.5 - before * 0.5), sizes + cut_off])
    return boxes


def _join_runs(starts: Indices, ends: Indices, stride: int) -> Indices:
    """Label each run with the first run of its connected part.

    Of two runs that touch, one is the leftmost neighbour of the other, so those links are enough.
    """
    links = []
    for shift in (-stride, stride):
        leftmost = np.searchsorted(ends, starts + shift, "right").clip(max=len(starts) - 1)
        touching = np.flatnonzero((starts[leftmost] < ends + shift) & (ends[leftmost] > starts + shift))
        links.append(np.stack([touching, leftmost[touching]]))
    pairs, parts = np.concatenate(links, axis=1), np.arange(len(starts))
    while pairs.size:
        parts[np.maximum(*pairs)] = np.minimum(*pairs)
        while not np.array_equal(roots := parts[parts], parts):
            parts = roots
        pairs = parts[pairs]
        pairs = pairs[:, pairs[0] != pairs[1]]
    return parts
