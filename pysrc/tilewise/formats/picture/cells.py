"""Cells: each tile cut out of the picture at one size, wherever the game's animation has moved it."""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from tilewise.arrays import Flags
from tilewise.formats.picture.grid import LEAST_CONTRAST, Grid, colours_at
from tilewise.formats.picture.raster import Pixels, Shades, distance, luma, median, resample

CELL, PATCHES = 48, 16
_SAMPLED = np.linspace(0, CELL - 1, PATCHES).astype(np.intp)
_GRAINY = 3
_TRIM = 0.92
_DOWN = np.linspace(-0.45, 0.55, 51)
_MOVED = 0.4
_THINNEST = 0.06


@dataclass(frozen=True, eq=False)
class Cells:
    """`colours` is [tiles, y, x, 3], row by row. `unseen` marks what is cropped or under a tile."""

    colours: Shades
    unseen: Flags

    @cached_property
    def grain(self) -> float:
        """How much near pixels usually differ: 0 in a screenshot, more in a photo or a dithered GIF."""
        steps = distance(self.colours[:, ::4, 2::4], self.colours[:, ::4, ::4])
        return float(median(steps.ravel()))

    @cached_property
    def patches(self) -> Shades:
        """A coarse copy [tiles, PATCHES, PATCHES, 3]. Averaging evens out grain, but would blur a clean sliver."""
        if self.grain < _GRAINY:
            return self.colours[:, _SAMPLED][:, :, _SAMPLED]
        side = CELL // PATCHES
        means: Shades = self.colours.reshape(-1, PATCHES, side, PATCHES, side, 3).mean(axis=(2, 4))
        return means

    @property
    def unseen_patches(self) -> Flags:
        """Flags for the patches that are unseen."""
        return self.unseen[:, _SAMPLED][:, :, _SAMPLED]


def cut_cells(pixels: Pixels, grid: Grid) -> Cells:
    """Cut out the tiles of a grid. Only the last row can be in motion."""
    width, height = grid.size
    moving = [_span(pixels, grid, x) for x in grid.columns]
    cells = []
    for y in grid.rows:
        for x, (top, bottom) in zip(grid.columns, moving, strict=True):
            if y == grid.rows[-1]:
                cells.append(_cut(pixels, (x, (top + bottom) / 2), (width, bottom - top), math.inf))
            else:
                cells.append(_cut(pixels, (x, y), (width, height), top - 0.03 * height))
    return Cells(np.stack([colours for colours, _ in cells]), np.stack([unseen for _, unseen in cells]))


def _span(pixels: Pixels, grid: Grid, x: float) -> tuple[float, float]:
    """Find the top and bottom of a tile of the last row, which is squashed as it turns and jumps on a win."""
    (width, height), y = grid.size, grid.rows[-1]
    colours, seen = colours_at(pixels, x + width * np.array([[-0.38], [0.38]]), y + height * _DOWN[None])
    contrast = np.abs(luma(colours) - luma(grid.background)).max(axis=0)
    filled = (contrast > np.clip(0.3 * contrast.max(), LEAST_CONTRAST, 20)) | ~seen.any(axis=0)
    covered = _DOWN[filled & (_DOWN < _MOVED + 0.04)]
    if len(covered) < _THINNEST * len(_DOWN) or covered[-1] > _MOVED:
        return y - height / 2, y + height / 2
    bottom = covered[-1] + 0.01
    if filled[0]:
        return y + height * (bottom - 1), y + height * bottom
    half = bottom if bottom > 0 and abs(covered[0] + bottom) < 0.08 else 0.5
    return y - height * half, y + height * half


def _cut(
    pixels: Pixels, centre: tuple[float, float], size: tuple[float, float], floor: float
) -> tuple[Shades, Flags]:
    """Cut out one cell. Whatever lies below `floor` is unseen."""
    patch: Shades | Pixels = pixels[..., :3]
    spans, outside = [], []
    for axis in (0, 1):
        half, extent = size[1 - axis] * _TRIM / 2, pixels.shape[axis]
        start, stop = centre[1 - axis] - half, centre[1 - axis] + half
        first, stride = min(max(int(start) - 1, 0), extent - 1), max(int(half / CELL), 1)
        patch = patch[(slice(None),) * axis + (slice(first, max(int(stop) + 2, first + 1), stride),)]
        spans.append([(end - first - 0.5) / stride + 0.5 for end in (start, stop)])
        samples = start + (np.arange(CELL) + 0.5) * 2 * half / CELL
        outside.append((samples < 0) | (samples > (min(extent, floor) if axis == 0 else extent)))
    colours = resample(resample(patch, 0, spans[0][0], spans[0][1], CELL), 1, spans[1][0], spans[1][1], CELL)
    return colours, outside[0][:, None] | outside[1]
