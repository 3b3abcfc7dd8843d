"""Several boards in one picture, as in Quordle: tiles of one size, in blocks that spell the same guesses."""

from collections.abc import Container
from dataclasses import replace

import numpy as np

from tilewise.arrays import Flags
from tilewise.formats.picture.entered import entered_runs, written_rows
from tilewise.formats.picture.grid import FILLED, LEAST_CONTRAST, Grid, colours_at, tile_map
from tilewise.formats.picture.lattice import Lattice, like_sized, neighbour_pitch
from tilewise.formats.picture.model import Model
from tilewise.formats.picture.raster import Pixels, Shades, distance, median
from tilewise.formats.picture.tiles import Tiles
from tilewise.formats.picture.vetting import is_board

_MOST_SEEDS = 150
_CLEAR_ROW = 0.6
_AGREEING = 0.8


def find_boards(
    pixels: Pixels, blobs: Shades, like: Grid, length: int, words: Container[str], model: Model
) -> tuple[list[Tiles], list[Tiles]]:
    """Return the boards of one game that have the tiles of `like`, left to right and then down.

    Also return the other boards: those that have lost their first rows, and those of other games.
    """
    centres = blobs[like_sized(blobs[:, 2:], like.size), :2]
    pitch = neighbour_pitch(centres, like.size)
    if pitch is None:
        return [], []
    grids = _blocks(pixels, centres, like, pitch, length)
    if [len(grid.rows) for grid in grids] == [len(like.rows)]:
        return [], []
    runs = [run for grid in grids for run in entered_runs(pixels, grid, model)]
    boards = [run for run in runs if is_board(pixels, run, words)]
    if len(boards) < 2:
        return [], boards
    known = max(boards, key=lambda one: (len(one.letters), sum(same_guesses(one, other) for other in boards)))
    alike = [run for run in runs if same_guesses(known, run)]
    others = [board for board in boards if board not in alike]
    return _in_reading_order(alike + _overlooked(pixels, alike, known)), others


def same_guesses(one: Tiles, other: Tiles) -> bool:
    """Say whether two boards begin with the same rows, as far as both can be read."""
    rows = min(len(one.letters), len(other.letters))
    legible = one.legible[:rows] & other.legible[:rows]
    same = one.letters[:rows].argmax(axis=2) == other.letters[:rows].argmax(axis=2)
    return bool(legible.mean() > 0.3 and same[legible].mean() >= _AGREEING)


def _blocks(pixels: Pixels, centres: Shades, like: Grid, pitch: Shades, length: int) -> list[Grid]:
    """Find the block of tiles around each blob, from the left. Boards need not share a lattice."""
    rims, _ = colours_at(pixels, centres[:, 0] - 0.38 * like.size[0], centres[:, 1])
    # An empty outline has the page's colour, and starts no block.
    filled = centres[distance(rims, like.background) > LEAST_CONTRAST]
    waiting = filled[np.argsort(filled[:, 0], kind="stable")]
    blocks: list[Grid] = []
    for _ in range(_MOST_SEEDS):
        waiting = waiting[~_taken(blocks, *waiting.T)]
        if not len(waiting):
            break
        lattice = Lattice(_settled(waiting[0], centres, pitch), pitch, like.size, np.zeros((1, 2)))
        waiting = waiting[(np.abs(waiting - waiting[0]) > like.size / 2).any(axis=1)]
        if block := _block_at(pixels, lattice, like, length, blocks):
            blocks.append(block)
    return blocks


def _taken(blocks: list[Grid], xs: Shades, ys: Shades) -> Flags:
    taken = np.zeros(np.broadcast(xs, ys).shape, np.bool_)
    for left, top, right, bottom in (block.box for block in blocks):
        taken |= (xs > left) & (xs < right) & (ys > top) & (ys < bottom)
    return taken


def _settled(seed: Shades, centres: Shades, pitch: Shades) -> Shades:
    """Move a blob's centre to where its near neighbours put it."""
    places = (centres - seed) / pitch
    errors = places - np.round(places)
    near = ((np.abs(places) < 2.5) & (np.abs(errors) < 0.08)).all(axis=1)
    origin: Shades = seed + median(errors[near]) * pitch
    return origin


def _block_at(pixels: Pixels, lattice: Lattice, like: Grid, length: int, found: list[Grid]) -> "Grid | None":
    """Return the first `length` free columns at a lattice's origin, with all the rows that they fill there."""
    columns, rows, tiles = tile_map(pixels, lattice, like.background)
    tiles[_taken(found, columns, rows[:, None])] = 0
    column, row = np.abs(columns - lattice.origin[0]).argmin(), np.abs(rows - lattice.origin[1]).argmin()
    if tiles[row, column] <= FILLED:
        return None
    span = _run_at(tiles[_run_at(tiles[:, column] > FILLED, int(row))].mean(axis=0) > FILLED, int(column))
    across = slice(span.start, span.start + length)
    fullness = tiles[:, across].mean(axis=1)
    if not column < across.stop <= span.stop or fullness[row] < _CLEAR_ROW:
        return None
    down = _run_at(fullness > FILLED, int(row))
    clarity = float(fullness[down].mean())
    block = replace(like, columns=columns[across], rows=rows[down], clarity=clarity, partial=False)
    return _one_board(pixels, block, int(row) - down.start)


def _one_board(pixels: Pixels, block: Grid, row: int) -> Grid:
    """Keep the board that holds `row`. Where letters follow an empty row, the next board has begun."""
    written = written_rows(pixels, block)
    boards = np.cumsum(np.append(False, written[1:] & ~written[:-1]))
    return replace(block, rows=block.rows[boards == boards[row]])


def _run_at(flags: Flags, index: int) -> slice:
    """Return the run of set flags that holds `index`, which is empty if that flag is not set."""
    unset = np.flatnonzero(~np.pad(flags, 1)) - 1
    return slice(int(unset[unset <= index].max()) + 1, int(unset[unset >= index].min()))


def _overlooked(pixels: Pixels, boards: list[Tiles], known: Tiles) -> list[Tiles]:
    """Look in the gaps of the boards' layout. A board with pale greys alone may have left no blob."""
    corners = np.array([_corner(board) for board in boards])
    lefts, tops = (_distinct(corners[:, axis], known.grid.size[axis]) for axis in (0, 1))
    found = []
    for corner in (np.array([left, top]) for top in tops for left in lefts):
        if (np.abs(corners - corner) > known.grid.size).any(axis=1).all():
            x, y = corner - _corner(known)
            grid = replace(known.grid, columns=known.grid.columns + x, rows=known.grid.rows + y)
            found += [run for run in entered_runs(pixels, grid, known.model)[:1] if same_guesses(known, run)]
    return found


def _corner(board: Tiles) -> Shades:
    return np.array([board.grid.columns[0], board.grid.rows[0]])


def _distinct(values: Shades, apart: float) -> Shades:
    ordered = np.sort(values)
    distinct: Shades = ordered[np.diff(ordered, prepend=-np.inf) > apart]
    return distinct


def _in_reading_order(boards: list[Tiles]) -> list[Tiles]:
    """Sort boards by their places. Of two at one place, the longer stays."""
    corners, size = np.array([_corner(board) for board in boards]), boards[0].grid.size
    column, line = (
        np.searchsorted(_distinct(corners[:, axis], size[axis]), corners[:, axis], "right") for axis in (0, 1)
    )
    by_length = sorted(range(len(boards)), key=lambda index: len(boards[index].letters))
    placed = {(line[index], column[index]): boards[index] for index in by_length}
    return [placed[place] for place in sorted(placed)]
