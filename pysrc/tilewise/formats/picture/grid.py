"""The board on a lattice: which of its places hold coloured tiles.

Places are judged by their edges, not their blobs, since a toast or a scribble joins tiles into one blob.
"""

from dataclasses import dataclass

import numpy as np

from tilewise.arrays import Flags
from tilewise.formats.picture.lattice import Lattice
from tilewise.formats.picture.raster import Pixels, Shades, luma, median
from tilewise.game.settings import MAX_ROWS
from tilewise.words.spelling import MAX_LENGTH

LEAST_CONTRAST = 7
_REACH = (MAX_LENGTH + 2, MAX_ROWS + 2)
_ALONG = np.linspace(-0.32, 0.32, 6)
_INSIDE, _DEEPER = 0.38, 0.3
FILLED, _TRACE, _CLEAR = 0.45, 0.25, 0.75
# Where a hollow tile's line, its bare inside and its letter are looked for, in tiles from its centre.
_OUTLINE, _WITHIN, _MIDDLE = np.linspace(0.44, 0.54, 9), np.array([_INSIDE]), np.linspace(-0.2, 0.2, 7)
_JUMPING = 0.65
_TILTED = 12
USUAL_ROWS = 6
_LEAST_VISIBLE = (0.3, 0.2)


@dataclass(frozen=True, eq=False)
class Grid:
    """The entered rows of a board: their centres in pixels, a tile's (width, height) and the page's colour.

    `clarity` is the share of the tiles' edges that can be seen.
    `partial` says that there are signs of more tiles: cut off, covered or part of another board.
    `hollow` says that the board's grey tiles are only outlined, and have the page's colour.
    """

    columns: Shades
    rows: Shades
    size: Shades
    background: Shades
    clarity: float
    partial: bool
    hollow: bool = False

    @property
    def box(self) -> tuple[int, ...]:
        """The left, top, right and bottom of all the tiles."""
        first, last = (np.array([self.columns[end], self.rows[end]]) for end in (0, -1))
        return tuple(round(edge) for edge in [*(first - self.size / 2), *(last + self.size / 2)])

    @property
    def strength(self) -> float:
        """A rank among grids, which grows with the area of the tiles and with their clarity."""
        return float((self.clarity - FILLED) * len(self.columns) * len(self.rows) * self.size.prod())


def find_grid(pixels: Pixels, lattice: Lattice, length: int) -> "Grid | None":
    """Return the block of coloured tiles on a lattice, if it has one. It is expected to be `length` wide."""
    columns, rows = (_centres(lattice, axis, pixels.shape[1 - axis]) for axis in (0, 1))
    background = _background(pixels, lattice)
    upright, level = (_edges(pixels, lattice, (columns, rows), background, axis) for axis in (0, 1))
    tiles = _tiles(upright, level)
    if not (tiles > FILLED).any():
        return None
    across, down = _block(tiles)
    # An outlined letter below the filled tiles is still being typed. Among or above them it has been played.
    hollow = _outlined_letters(pixels, lattice, (columns, rows), background) & (tiles < FILLED)
    hollow[down.stop :] = False
    if hollow.any():
        tiles = np.maximum(tiles, hollow)
        across, down = _block(tiles)
    across = _narrow(_widen(across, lattice, columns), tiles[down].mean(axis=0), length)
    # A winning row that is jumping has lost the gaps above and below its tiles, but not those between them.
    below = upright[down.stop : min(down.stop + 1, down.start + USUAL_ROWS), across]
    if below.size and below.mean() > _JUMPING:
        down = slice(down.start, down.stop + 1)
    clarity = float(tiles[down, across].mean())
    beside = rows[[row for row in (down.start - 1, down.stop) if 0 <= row < len(rows)]]
    # In a tilted picture the far rows slip off the lattice.
    slipped = _edges(pixels, lattice, (columns[across], beside), background, 0, _TILTED).mean(axis=1) > _CLEAR
    partial = _is_partial(tiles, across, down, slipped=bool(slipped.any()))
    return Grid(
        columns[across],
        rows[down],
        lattice.size,
        background,
        clarity,
        partial,
        bool(hollow[down, across].any()),
    )


def tile_map(pixels: Pixels, lattice: Lattice, background: Shades) -> tuple[Shades, Shades, Shades]:
    """Return a lattice's columns and rows in pixels, and how like a tile each place [rows, columns] is."""
    columns, rows = (_centres(lattice, axis, pixels.shape[1 - axis]) for axis in (0, 1))
    upright, level = (_edges(pixels, lattice, (columns, rows), background, axis) for axis in (0, 1))
    return columns, rows, _tiles(upright, level)


def _tiles(upright: Shades, level: Shades) -> Shades:
    """The keyboard's rows can line up with a lattice, but not its columns as well."""
    tiles: Shades = np.minimum((upright + level) / 2, np.minimum(upright * 1.25, level + 0.35))
    return tiles


def colours_at(pixels: Pixels, xs: Shades, ys: Shades) -> tuple[Shades, Flags]:
    """Return the colours at some points, and which of the points are in the picture."""
    height, width = pixels.shape[:2]
    colours = pixels[ys.clip(0, height - 1).astype(np.intp), xs.clip(0, width - 1).astype(np.intp), :3]
    return colours.astype(np.float32), (xs >= 0) & (xs < width) & (ys >= 0) & (ys < height)


def _centres(lattice: Lattice, axis: int, extent: int) -> Shades:
    """Return the centres along one axis of the places that are far enough inside the picture."""
    centres: Shades = lattice.origin[axis] + lattice.pitch[axis] * np.arange(-_REACH[axis], _REACH[axis] + 1)
    margin = (0.5 - _LEAST_VISIBLE[axis]) * lattice.size[axis]
    inside: Flags = (centres > -margin) & (centres < extent + margin)
    return centres[inside]


def _background(pixels: Pixels, lattice: Lattice) -> Shades:
    """Find the page's colour in the gaps. Blur mixes them with the tiles, so lean away from those."""
    centres = (lattice.origin + lattice.places * lattice.pitch)[:, None]
    around = np.array([(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y])
    gaps, seen = colours_at(pixels, *(centres + around * lattice.pitch / 2).reshape(-1, 2).T)
    insides, _ = colours_at(pixels, *(centres + around * lattice.size * _INSIDE).reshape(-1, 2).T)
    gaps = gaps[seen] if seen.any() else gaps
    side = 1 if luma(insides).mean() > luma(gaps).mean() else -1
    return median(gaps[np.argsort(side * luma(gaps))[: len(gaps) // 2 + 1]])


def _edges(
    pixels: Pixels,
    lattice: Lattice,
    centres: tuple[Shades, Shades],
    background: Shades,
    axis: int,
    slips: int = 1,
) -> Shades:
    """Return [rows, columns]: how much of a place's two edges across `axis` is a tile beside a gap.

    The gap is looked for in `slips` small steps to each side.
    """

    def contrast(reach: float) -> tuple[Shades, Flags]:
        offsets = [np.repeat([-reach, reach], len(_ALONG)), np.tile(_ALONG, 2) * lattice.size[1 - axis]]
        xs, ys = centres[0][None, :, None] + offsets[axis], centres[1][:, None, None] + offsets[1 - axis]
        colours, seen = colours_at(pixels, xs, ys)
        return np.abs(luma(colours) - luma(background)), seen

    inside, inside_seen = contrast(_INSIDE * lattice.size[axis])
    # An empty tile's blurred outline reaches some way in.
    inside = np.minimum(inside, contrast(_DEEPER * lattice.size[axis])[0])
    half = lattice.pitch[axis] / 2
    slack = max(0.5, 0.015 * half)
    gaps = [contrast(half + slack * step) for step in range(-slips, slips + 1)]
    is_edge = (inside > LEAST_CONTRAST) & (np.min([gap for gap, _ in gaps], axis=0) < 0.75 * inside)
    seen = inside_seen & gaps[slips][1]
    # A crop that leaves no gap on this axis says nothing against a tile.
    shares: Shades = np.where(seen.any(axis=2), (is_edge & seen).sum(axis=2) / seen.sum(axis=2).clip(1), 0.6)
    return shares


def _outlined_letters(
    pixels: Pixels, lattice: Lattice, centres: tuple[Shades, Shades], background: Shades
) -> Flags:
    """Return [rows, columns]: which places have a line all round, the page inside it, and ink in the middle."""

    def stands_out(across: Shades, down: Shades) -> Flags:
        xs = centres[0][None, :, None, None] + across * lattice.size[0]
        ys = centres[1][:, None, None, None] + down * lattice.size[1]
        flags: Flags = np.abs(luma(colours_at(pixels, xs, ys)[0]) - luma(background)) > 2 * LEAST_CONTRAST
        return flags

    found = stands_out(_MIDDLE[:, None], _MIDDLE).any(axis=(2, 3))
    along = _ALONG[:, None]
    for side in (-1, 1):
        for line, inside in (
            ((side * _OUTLINE, along), (side * _WITHIN, along)),
            ((along, side * _OUTLINE), (along, side * _WITHIN)),
        ):
            found &= np.all(stands_out(*line).any(axis=3), axis=2) & ~stands_out(*inside).any(axis=(2, 3))
    outlined: Flags = np.asarray(found)
    return outlined


def _block(tiles: Shades) -> tuple[slice, slice]:
    """Return the columns and rows of the block of places that holds most tiles."""
    best_row = int((tiles - FILLED).clip(0).sum(axis=1).argmax())
    across = _best_span(tiles[best_row])
    for _ in range(2):
        down = _best_span(tiles[:, across].mean(axis=1))
        across = _best_span(tiles[down].mean(axis=0))
    rows = tiles[:, across].mean(axis=1)
    down = _narrow(down, rows, USUAL_ROWS)
    # The keyboard starts right below a full board, and its second row can line up with the columns.
    seventh = down.start + USUAL_ROWS
    return across, slice(down.start, seventh) if seventh < down.stop and rows[seventh] < _CLEAR else down


def _widen(across: slice, lattice: Lattice, columns: Shades) -> slice:
    """Take in the columns that the empty rows show, where a lone row has a tile covered or turning."""
    known = lattice.columns
    first = round((columns[0] - lattice.origin[0]) / lattice.pitch[0])
    start, stop = max(known.start - first, 0), min(known.stop - first, len(columns))
    within = start <= across.start and across.stop <= stop
    return slice(start, stop) if within and stop - start < 2 * (across.stop - across.start) else across


def _narrow(across: slice, tiles: Shades, length: int) -> slice:
    """Give up outer places past `length` that are not clearly tiles: keys, or the chat around a picture."""
    start, stop = across.start, across.stop
    while stop - start > length and min(tiles[start], tiles[stop - 1]) < _CLEAR:
        start, stop = (start + 1, stop) if tiles[start] < tiles[stop - 1] else (start, stop - 1)
    return slice(start, stop)


def _is_partial(tiles: Shades, across: slice, down: slice, *, slipped: bool) -> bool:
    """Say whether the block has traces of a row above it, a tile below it, or several tiles anywhere else."""
    others = tiles.copy()
    others[down, across] = 0
    above, below = others[max(down.start - 1, 0), across], others[min(down.stop, len(tiles) - 1), across]
    has_room = down.stop - down.start != USUAL_ROWS
    return bool(
        (has_room and (slipped or above.mean() > _TRACE or below[0] > _CLEAR)) or (others > 0.9).sum() > 3
    )


def _best_span(tiles: Shades) -> slice:
    """Return the span that gains most over `FILLED`. It may cross a place that is covered."""
    totals = np.concatenate([[0], np.cumsum(tiles - FILLED)])
    stop = int((totals[1:] - np.minimum.accumulate(totals[:-1])).argmax()) + 1
    return slice(int(totals[:stop].argmin()), stop)
