"""What the pixels alone say about the tiles of a grid."""

from dataclasses import dataclass, replace

import numpy as np

from tilewise.arrays import Flags, Indices
from tilewise.formats.picture.cells import cut_cells
from tilewise.formats.picture.colours import GREEN_KIND, read_colours
from tilewise.formats.picture.grid import Grid
from tilewise.formats.picture.ink import separate_ink
from tilewise.formats.picture.letters import read_letters
from tilewise.formats.picture.model import ALPHABET, NO_LETTER
from tilewise.formats.picture.raster import Pixels, Shades
from tilewise.formats.picture.surfaces import Surfaces, read_surfaces

_LEGIBLE, _SURE = np.log(0.9), np.log(0.99)


@dataclass(frozen=True, eq=False)
class Tiles:
    """Log chances [rows, columns, letters or colours], and each letter's hidden share and mark [rows, columns]."""

    grid: Grid
    letters: Shades
    colours: Shades
    hidden: Shades
    marks: Indices
    surfaces: Surfaces

    @property
    def legible(self) -> Flags:
        """Flags [rows, columns] for the tiles that show a letter."""
        flags: Flags = self.letters[..., :NO_LETTER].max(axis=2) > _LEGIBLE
        return flags

    @property
    def spellings(self) -> list[str]:
        """Each row's letters as they look, without their marks."""
        return [
            "".join(ALPHABET[letter] for letter in row)
            for row in self.letters[..., :NO_LETTER].argmax(axis=2)
        ]

    @property
    def won(self) -> Flags:
        """Flags for the rows that are all green."""
        flags: Flags = (self.colours[..., GREEN_KIND] > _SURE).all(axis=1)
        return flags

    def rows(self, kept: slice) -> "Tiles":
        """Return some of the rows."""
        grid = replace(self.grid, rows=self.grid.rows[kept])
        scores = (self.letters[kept], self.colours[kept], self.hidden[kept])
        return Tiles(grid, *scores, self.marks[kept], self.surfaces.rows(kept))


def look_at(pixels: Pixels, grid: Grid) -> Tiles:
    """Score the letter and colour of every tile."""
    cells = cut_cells(pixels, grid)
    colours = read_colours(cells, grid.background)
    ink, unknown = separate_ink(cells, colours, grid.background)
    letters, hidden, marks = read_letters(ink, unknown, grid.size[0] / grid.size[1])
    shape = len(grid.rows), len(grid.columns)
    scores = letters.reshape(*shape, -1), colours.scores.reshape(*shape, -1), hidden.reshape(shape)
    return Tiles(grid, *scores, marks.reshape(shape), read_surfaces(cells, colours, shape))
