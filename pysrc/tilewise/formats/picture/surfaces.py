"""What a tile's surface is like, whatever its letter. That tells a played tile from other square things."""

from dataclasses import dataclass

import numpy as np

from tilewise.arrays import Flags
from tilewise.formats.picture.cells import CELL, PATCHES, Cells
from tilewise.formats.picture.colours import GREEN_KIND, GREY_KIND, YELLOW_KIND, Colours
from tilewise.formats.picture.ink import foreign_hue
from tilewise.formats.picture.raster import Shades, distance, luma

_CENTRE = slice(CELL // 5, -CELL // 5)
# The patches just inside a tile's edges, but for its corners, which may be round.
_RIM = np.zeros((PATCHES, PATCHES), np.bool_)
_RIM[[1, -2], 3:-3] = _RIM[3:-3, [1, -2]] = True
_INK_CONTRAST, _INK_SHARE = 18, 0.02
_EVEN, _SOLID_SHARE = 30, 0.75
_LETTER_TINT, _TINTED_SHARE = 30, 0.85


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


def read_surfaces(cells: Cells, colours: Colours, shape: tuple[int, int]) -> Surfaces:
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
