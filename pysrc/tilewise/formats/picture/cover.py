"""Rows that a dialog or a banner may hide."""

import numpy as np

from tilewise.formats.picture.grid import LEAST_CONTRAST, USUAL_ROWS, Grid, colours_at
from tilewise.formats.picture.raster import Pixels, Shades, distance
from tilewise.formats.picture.tiles import Tiles

_DOWN = np.linspace(-0.3, 0.3, 5)
_COVERED_SHARE = 0.4


def may_hide_rows(pixels: Pixels, tiles: Tiles) -> bool:
    """Say whether something lies over the place of the next row, or of a row before the first."""
    grid = tiles.grid
    if len(grid.rows) == USUAL_ROWS:
        return False
    step = grid.size[1] + grid.columns[1] - grid.columns[0] - grid.size[0]
    above, below = grid.rows[0] - step, grid.rows[-1] + step
    # A header is as wide as the screen, but the page shows beside a banner.
    banner = _is_covered(pixels, grid, above) and _page_shows_beside(pixels, grid, above)
    return banner or (not tiles.won[-1] and _is_covered(pixels, grid, below))


def _is_covered(pixels: Pixels, grid: Grid, y: float) -> bool:
    """A cover is not the page's colour and, unlike a row of tiles, runs on across the gaps."""
    gaps, ys = (grid.columns[1:] + grid.columns[:-1])[:, None] / 2, y + grid.size[1] * _DOWN
    reach = 0.25 * grid.size[0]
    left, right = (colours_at(pixels, gaps + side * reach, ys)[0] for side in (-1, 1))
    across, seen = colours_at(pixels, gaps + np.linspace(-reach, reach, 21)[:, None, None], ys)
    contrast = np.minimum(distance(left, grid.background), distance(right, grid.background))
    flat = distance(across, left).max(axis=0) < 0.3 * contrast
    return bool(((contrast > LEAST_CONTRAST) & flat & seen[0]).mean() > _COVERED_SHARE)


def _page_shows_beside(pixels: Pixels, grid: Grid, y: float) -> bool:
    ends: Shades = grid.columns[[0, -1]] + grid.size[0] * np.array([-0.6, 0.6])
    colours, seen = colours_at(pixels, ends, np.full(2, y))
    return bool(((distance(colours, grid.background) <= LEAST_CONTRAST) & seen).all())
