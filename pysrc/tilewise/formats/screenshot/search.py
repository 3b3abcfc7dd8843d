"""Choosing the board among everything in a picture that is laid out like one."""

import math
from collections.abc import Iterator

from tilewise.errors import TilewiseError
from tilewise.formats.screenshot.grid import Grid, find_grid
from tilewise.formats.screenshot.lattice import find_lattices
from tilewise.formats.screenshot.raster import Pixels
from tilewise.formats.screenshot.tiles import Tiles, look_at
from tilewise.rules.rows import MAX_ROWS
from tilewise.rules.words import MAX_LENGTH, MIN_LENGTH

# Most boards show in a coarse copy. The finer ones are for a small board in a large picture.
_SEARCHED_PIXELS = (250_000, 1_000_000, 4_000_000)
_SHARP_TILE = 22
_PENS = (3, 7)
_MOST_LATTICES, _MOST_GRIDS = 12, 4
_LEAST_LEGIBLE = 0.5


def find_board(pixels: Pixels, length: int) -> tuple[Tiles, bool]:
    """Return the largest board with `length` tiles a row, and whether the picture shows more than one."""
    area = pixels.shape[0] * pixels.shape[1]
    strides = sorted({math.ceil(math.sqrt(area / most)) for most in _SEARCHED_PIXELS}, reverse=True)
    seen: list[Tiles] = []
    for stride, pen in [(stride, 0) for stride in strides] + [(strides[0], pen) for pen in _PENS]:
        found = [look_at(pixels, grid) for grid in _grids(pixels, stride, pen)]
        boards = [tiles for tiles in found if _is_board(tiles) and len(tiles.grid.columns) == length]
        if boards and (pen or stride == strides[-1] or boards[0].grid.size.min() >= _SHARP_TILE * stride):
            return boards[0], len(boards) > 1
        seen += found
    raise _refusal(seen, length)


def _grids(pixels: Pixels, stride: int, pen: int) -> Iterator[Grid]:
    """Yield the grids that could be boards, the largest first and none over another."""
    found = (find_grid(pixels, lattice) for lattice in find_lattices(pixels, stride, pen)[:_MOST_LATTICES])
    grids = [
        grid
        for grid in found
        if grid and MIN_LENGTH <= len(grid.columns) <= MAX_LENGTH and len(grid.rows) <= MAX_ROWS
    ]
    kept: list[Grid] = []
    for grid in sorted(grids, key=lambda grid: -grid.strength):
        if len(kept) < _MOST_GRIDS and not any(_overlap(grid, other) for other in kept):
            kept.append(grid)
            yield grid


def _overlap(one: Grid, other: Grid) -> bool:
    reach = (one.size + other.size) * 0.4
    spans = ((one.columns, other.columns, reach[0]), (one.rows, other.rows, reach[1]))
    return all(ours[0] - near < theirs[-1] and theirs[0] - near < ours[-1] for ours, theirs, near in spans)


def _is_board(tiles: Tiles) -> bool:
    return bool(tiles.legible.mean() >= _LEAST_LEGIBLE) and not tiles.is_keyboard


def _refusal(seen: list[Tiles], length: int) -> TilewiseError:
    grids = [tiles for tiles in seen if not tiles.is_keyboard]
    if widths := [len(tiles.grid.columns) for tiles in grids if _is_board(tiles)]:
        message = f"The board in the picture has {widths[0]} letters a row, but this game has {length}."
        return TilewiseError("wrong_length", message, length=widths[0])
    if any(len(tiles.grid.columns) == length for tiles in grids):
        message = "The tiles in the picture have no letters that can be read. Use a sharp screenshot of the game itself."
        return TilewiseError("no_letters", message)
    return TilewiseError("no_board", "The picture shows no Wordle board with an entered row.")
