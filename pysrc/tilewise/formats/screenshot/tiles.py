"""What the pixels alone say about the tiles of a grid."""

from dataclasses import dataclass, replace

import numpy as np

from tilewise.arrays import Flags
from tilewise.feedback.patterns import GREEN
from tilewise.formats.screenshot.cells import cut_cells
from tilewise.formats.screenshot.colours import read_colours
from tilewise.formats.screenshot.grid import Grid
from tilewise.formats.screenshot.ink import separate_ink
from tilewise.formats.screenshot.letters import read_letters
from tilewise.formats.screenshot.model import ALPHABET, NO_LETTER
from tilewise.formats.screenshot.raster import Pixels, Shades

_KEYBOARDS = "qwertyuiop asdfghjkl zxcvbnm azertyuiop qsdfghjklm wxcvbn qwertzuiop yxcvbnm"
_LEGIBLE, _SURE = np.log(0.9), np.log(0.99)
_UNREADABLE = 0.85


@dataclass(frozen=True, eq=False)
class Tiles:
    """Log chances [rows, columns, letters or colours], and each letter's hidden share [rows, columns]."""

    grid: Grid
    letters: Shades
    colours: Shades
    hidden: Shades

    @property
    def legible(self) -> Flags:
        """Flags [rows, columns] for the tiles that show a letter."""
        flags: Flags = self.letters[..., :NO_LETTER].max(axis=2) > _LEGIBLE
        return flags

    @property
    def spellings(self) -> list[str]:
        """Each row's letters as they look."""
        return [
            "".join(ALPHABET[letter] for letter in row)
            for row in self.letters[..., :NO_LETTER].argmax(axis=2)
        ]

    @property
    def is_keyboard(self) -> bool:
        """Whether half the rows spell a run of keys, give or take one."""
        return 2 * sum(map(_is_run_of_keys, self.spellings)) >= len(self.spellings)


def entered(tiles: Tiles) -> Tiles:
    """Leave out whatever looks like a row below a win, and outer rows whose letters are cut off."""
    won = np.flatnonzero((tiles.colours[..., int(GREEN)] > _SURE).all(axis=1))
    count = int(won[0]) + 1 if len(won) else len(tiles.colours)
    shown = np.flatnonzero(tiles.hidden[:count].mean(axis=1) < _UNREADABLE)
    kept = slice(shown[0], shown[-1] + 1) if len(shown) else slice(0, count)
    rows = tiles.grid.rows[kept]
    grid = replace(tiles.grid, rows=rows, partial=tiles.grid.partial or len(rows) < count)
    return Tiles(grid, tiles.letters[kept], tiles.colours[kept], tiles.hidden[kept])


def _is_run_of_keys(letters: str) -> bool:
    runs = (_KEYBOARDS[start:] for start in range(len(_KEYBOARDS)))
    return any(
        sum(map(str.__eq__, letters, run)) >= max(min(len(letters), 4), len(letters) * 0.7) for run in runs
    )


def look_at(pixels: Pixels, grid: Grid) -> Tiles:
    """Score the letter and colour of every tile."""
    cells = cut_cells(pixels, grid)
    colours = read_colours(cells, grid.background)
    ink, unknown = separate_ink(cells, colours, grid.background)
    letters, hidden = read_letters(ink, unknown, grid.size[0] / grid.size[1])
    shape = len(grid.rows), len(grid.columns)
    return Tiles(grid, letters.reshape(*shape, -1), colours.scores.reshape(*shape, -1), hidden.reshape(shape))
