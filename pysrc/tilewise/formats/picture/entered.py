"""Which rows of a grid were played, and whether a dialog or a banner may hide more.

Many clones fill their empty tiles and the row being typed as well.
"""

from dataclasses import replace
from itertools import pairwise

import numpy as np

from tilewise.arrays import Flags
from tilewise.formats.picture.grid import LEAST_CONTRAST, USUAL_ROWS, Grid, colours_at
from tilewise.formats.picture.model import Model
from tilewise.formats.picture.raster import Pixels, Shades, distance, luma
from tilewise.formats.picture.tiles import Tiles, look_at

_SAME_FILL = 12
# A typed row's fill differs from the grey above it by this share of that grey's contrast with the page.
_OTHER_GREY = 0.35
_UNREADABLE = 0.85
_PROBES = np.linspace(-0.2, 0.2, 9)

_DOWN = np.linspace(-0.3, 0.3, 5)
_COVERED_SHARE = 0.4


def entered_runs(pixels: Pixels, grid: Grid, model: Model) -> list[Tiles]:
    """Return each run of played rows, from the top. Boards that stand one above another make several."""
    # One empty row is enough to show how such a row looks.
    count = np.flatnonzero(written_rows(pixels, grid)).max(initial=0) + 2
    whole = look_at(pixels, replace(grid, rows=grid.rows[:count]), model)
    played = _played(whole)
    # A win ends a board.
    breaks = np.flatnonzero((played[1:] != played[:-1]) | whole.won[:-1]) + 1
    runs = [slice(*ends) for ends in pairwise([0, *breaks.tolist(), len(played)]) if played[ends[0]]]
    return [_without_cut_rows(_look_again(pixels, whole, run)) for run in runs]


def written_rows(pixels: Pixels, grid: Grid) -> Flags:
    """Say at a glance which rows are not plainly empty."""
    xs = grid.columns[:, None, None] + _PROBES * grid.size[0]
    ys = grid.rows[:, None, None, None] + _PROBES[:, None] * grid.size[1]
    written: Flags = (np.ptp(luma(colours_at(pixels, xs, ys)[0]), axis=(2, 3)) > _SAME_FILL).any(axis=1)
    return written


def _played(tiles: Tiles) -> Flags:
    played: Flags = tiles.surfaces.inked.sum(axis=1) > 1
    for row in np.flatnonzero(played & ~tiles.surfaces.coloured.any(axis=1)):
        is_last = row + 1 == len(played) or not played[row + 1]
        played[row] = not (is_last and _is_typed(tiles, int(row)))
    return played


def _is_typed(tiles: Tiles, row: int) -> bool:
    """Say whether a last row without yellow or green is unfinished, or lacks the grey of a played tile."""
    surfaces = tiles.surfaces
    fills = surfaces.fills[row]
    if not surfaces.inked[row, -1] and tiles.hidden[row, -1] < _UNREADABLE:
        return True
    greys = surfaces.fills[:row][(surfaces.grey & surfaces.inked)[:row]]
    if len(greys):
        allowed = max(_SAME_FILL, _OTHER_GREY * float(distance(greys[-1], tiles.grid.background)))
        return bool(distance(fills[:, None], greys).min() > allowed)
    empty = surfaces.fills[row + 1 : row + 2]
    return bool(len(empty) and distance(fills, empty[0]).max() < _SAME_FILL / 2)


def _look_again(pixels: Pixels, whole: Tiles, run: slice) -> Tiles:
    """Read a run by itself, so that the other rows do not mislead the palette."""
    rows, surfaces = whole.grid.rows, whole.surfaces
    if len(rows[run]) == len(rows):
        return whole
    beside = [row for row in (run.start - 1, run.stop) if 0 <= row < len(rows)]
    colours = surfaces.fills[run][surfaces.coloured[run]]
    # A row that has the board's colours but no letters has been painted over.
    painted = (distance(surfaces.fills[beside][:, :, None], colours) < _SAME_FILL).any(axis=(1, 2))
    partial = whole.grid.partial or bool((painted & ~_played(whole)[beside]).any())
    return look_at(pixels, replace(whole.grid, rows=rows[run], partial=partial), whole.model)


def _without_cut_rows(tiles: Tiles) -> Tiles:
    """Leave out the outer rows whose letters are cut off."""
    shown = np.flatnonzero(tiles.hidden.mean(axis=1) < _UNREADABLE)
    if len(shown) in {0, len(tiles.hidden)}:
        return tiles
    kept = tiles.rows(slice(shown[0], shown[-1] + 1))
    return replace(kept, grid=replace(kept.grid, partial=True))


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
