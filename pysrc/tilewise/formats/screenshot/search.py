"""Choosing the board among everything in a picture that is laid out like one."""

import math

from tilewise.errors import TilewiseError
from tilewise.formats.screenshot.grid import Grid, find_grid
from tilewise.formats.screenshot.lattice import find_lattices
from tilewise.formats.screenshot.raster import Pixels
from tilewise.formats.screenshot.tiles import Tiles, entered, look_at
from tilewise.lists.spelling import MAX_LENGTH, MIN_LENGTH
from tilewise.settings import MAX_ROWS

# Most boards show in a coarse copy. The finer ones are for a small board in a large picture.
_SEARCHED_PIXELS = (250_000, 1_000_000, 4_000_000)
_SHARP_TILE = 22
_PENS = (3, 7)
_MOST_LATTICES, _MOST_GRIDS = 12, 3
_LEAST_LEGIBLE = 0.5
_CLEAR_EDGES = 0.85


def find_board(pixels: Pixels, length: int) -> tuple[Tiles, bool]:
    """Return the largest board with `length` tiles a row, and whether the picture shows more than one."""
    area = pixels.shape[0] * pixels.shape[1]
    strides = sorted({math.ceil(math.sqrt(area / most)) for most in _SEARCHED_PIXELS}, reverse=True)
    seen: list[Tiles] = []
    for stride, pen in [(stride, 0) for stride in strides] + [(strides[0], pen) for pen in _PENS]:
        found = [entered(look_at(pixels, grid)) for grid in _grids(pixels, stride, pen, length)]
        boards = [tiles for tiles in found if _is_board(tiles) and len(tiles.grid.columns) == length]
        if boards and (pen or stride == strides[-1] or boards[0].grid.size.min() >= _SHARP_TILE * stride):
            return boards[0], any(_is_rival(tiles.grid, boards[0].grid) for tiles in boards)
        seen += found
    raise _refusal(seen, length)


def _grids(pixels: Pixels, stride: int, pen: int, length: int) -> list[Grid]:
    """Return the few grids that are likeliest to be the board, best first."""
    lattices = find_lattices(pixels, stride, pen)[:_MOST_LATTICES]
    grids = [grid for lattice in lattices if (grid := find_grid(pixels, lattice, length))]
    grids = [grid for grid in grids if MIN_LENGTH <= len(grid.columns) <= MAX_LENGTH]
    grids = [grid for grid in grids if len(grid.rows) <= MAX_ROWS]
    return sorted(grids, key=lambda grid: (len(grid.columns) != length, -grid.strength))[:_MOST_GRIDS]


def _is_rival(other: Grid, board: Grid) -> bool:
    """Say whether a grid is another board: elsewhere in the picture, and not far smaller."""
    spans = zip((other.columns, other.rows), (board.columns, board.rows), board.size * 0.9, strict=True)
    apart = any(ours[0] - near > theirs[-1] or theirs[0] - near > ours[-1] for ours, theirs, near in spans)
    return apart and bool(other.size.min() > 0.5 * board.size.min())


def _is_board(tiles: Tiles) -> bool:
    return bool(tiles.legible.mean() >= _LEAST_LEGIBLE) and not tiles.is_keyboard


def _refusal(seen: list[Tiles], length: int) -> TilewiseError:
    grids = [tiles for tiles in seen if not tiles.is_keyboard]
    if widths := [len(tiles.grid.columns) for tiles in grids if _is_board(tiles)]:
        message = f"The board in the picture has {widths[0]} letters a row, but this game has {length}."
        return TilewiseError("wrong_length", message, length=widths[0])
    if any(len(tiles.grid.columns) == length and tiles.grid.clarity > _CLEAR_EDGES for tiles in grids):
        message = "The tiles in the picture have no legible letters. Use a sharp screenshot of the game."
        return TilewiseError("no_letters", message)
    return TilewiseError("no_board", "The picture shows no Wordle board with an entered row.")
