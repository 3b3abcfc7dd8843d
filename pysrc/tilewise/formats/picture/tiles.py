"""What the pixels alone say about the tiles of a grid: each one's letter, colour and surface.

The surface tells a played tile from other square things.
"""

from dataclasses import dataclass, replace

import numpy as np

from tilewise.arrays import Flags, Indices
from tilewise.formats.picture.cells import CELL, PATCHES, Cells, cut_cells
from tilewise.formats.picture.colours import (
    GREEN_KIND,
    GREY_KIND,
    NERDLE_PALETTE,
    WORDLE_PALETTE,
    YELLOW_KIND,
    Colours,
    read_colours,
)
from tilewise.formats.picture.grid import Grid
from tilewise.formats.picture.ink import foreign_hue, separate_ink
from tilewise.formats.picture.letters import read_letters
from tilewise.formats.picture.model import LETTERS, NO_LETTER, Model
from tilewise.formats.picture.raster import Pixels, Shades, distance, luma

_CENTRE = slice(CELL // 5, -CELL // 5)
# The patches just inside a tile's edges, but for its corners, which may be round.
_RIM = np.zeros((PATCHES, PATCHES), np.bool_)
_RIM[[1, -2], 3:-3] = _RIM[3:-3, [1, -2]] = True
_INK_CONTRAST, _INK_SHARE = 18, 0.02
_EVEN, _SOLID_SHARE = 30, 0.75
_LETTER_TINT, _TINTED_SHARE = 30, 0.85

_LEGIBLE, _SURE = np.log(0.9), np.log(0.99)


@dataclass(frozen=True, eq=False)
class Surfaces:
    """Each field is [rows, columns]. `fills` adds RGB, and is the commonest colour of the tile.

    A tile is `solid` if that colour runs all round its rim, `inked` if something is written in its middle,
    and `tinted_ink` if that writing has a colour of its own.
    """

    fills: Shades
    grey: Flags
    coloured: Flags
    solid: Flags
    inked: Flags
    tinted_ink: Flags

    def rows(self, kept: slice) -> "Surfaces":
        """Return some of the rows."""
        return Surfaces(*(values[kept] for values in vars(self).values()))


def _read_surfaces(cells: Cells, colours: Colours, shape: tuple[int, int]) -> Surfaces:
    """Describe the tiles of a grid with `shape` rows and columns."""
    fills, kinds = colours.own_fills[:, None, None], colours.own_kinds
    even = (distance(cells.patches, fills) < _EVEN) | cells.unseen_patches
    solid = even[:, _RIM].mean(axis=1) > _SOLID_SHARE
    centres = cells.colours[:, _CENTRE, _CENTRE]
    inked = (np.abs(luma(centres) - luma(fills)) > _INK_CONTRAST).mean(axis=(1, 2)) > _INK_SHARE
    # A pen's stroke is tinted too, but it runs over the rim.
    tinted = _has_tinted_ink(centres, fills) & even[:, _RIM].all(axis=1)
    flags = (kinds == GREY_KIND, (kinds == YELLOW_KIND) | (kinds == GREEN_KIND), solid, inked, tinted & inked)
    return Surfaces(fills.reshape(*shape, 3), *(each.reshape(shape) for each in flags))


def _has_tinted_ink(centres: Shades, fills: Shades) -> Flags:
    contrast = distance(centres, fills)
    ink = contrast >= 0.7 * contrast.max(axis=(1, 2), keepdims=True)
    tinted = (foreign_hue(centres, fills, _LETTER_TINT) & ink).sum(axis=(1, 2))
    flags: Flags = tinted > _TINTED_SHARE * ink.sum(axis=(1, 2))
    return flags


@dataclass(frozen=True, eq=False)
class Tiles:
    """Log chances [rows, columns, letters or colours], and each letter's hidden share and mark [rows, columns]."""

    grid: Grid
    letters: Shades
    colours: Shades
    hidden: Shades
    marks: Indices
    surfaces: Surfaces
    model: Model

    @property
    def legible(self) -> Flags:
        """Flags [rows, columns] for the tiles that show a letter."""
        flags: Flags = self.letters[..., :NO_LETTER].max(axis=2) > _LEGIBLE
        return flags

    @property
    def spellings(self) -> list[str]:
        """Each row's letters as they look, without their marks."""
        return [
            "".join(self.model.signs[letter] for letter in row)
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
        return Tiles(grid, *scores, self.marks[kept], self.surfaces.rows(kept), self.model)


def look_at(pixels: Pixels, grid: Grid, model: Model) -> Tiles:
    """Score the letter and colour of every tile."""
    cells = cut_cells(pixels, grid)
    colours = read_colours(cells, grid, WORDLE_PALETTE if model is LETTERS else NERDLE_PALETTE)
    ink, unknown = separate_ink(cells, colours, grid.background)
    letters, hidden, marks = read_letters(ink, unknown, grid.size[0] / grid.size[1], model)
    shape = len(grid.rows), len(grid.columns)
    scores = letters.reshape(*shape, -1), colours.scores.reshape(*shape, -1), hidden.reshape(shape)
    return Tiles(grid, *scores, marks.reshape(shape), _read_surfaces(cells, colours, shape), model)
