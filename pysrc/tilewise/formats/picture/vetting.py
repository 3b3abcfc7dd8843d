"""Telling a board from what only looks like one: a keyboard, a title, a crossword, a board on its side."""

from collections.abc import Container

import numpy as np

from tilewise.formats.picture.colours import GREEN_KIND
from tilewise.formats.picture.grid import colours_at
from tilewise.formats.picture.raster import Pixels, distance, luma, median
from tilewise.formats.picture.tiles import Tiles

_KEYBOARDS = "qwertyuiop asdfghjkl zxcvbnm azertyuiop qsdfghjklm wxcvbn qwertzuiop yxcvbnm"
_LEAST_LEGIBLE, _LEGIBLE_WITHOUT_WORDS = 0.5, 0.8
_KEY_SHAPE, _CLEAR_EDGES = 1.12, 0.8
_IN_SIGHT = 0.1
_SAME_COLOUR = 14
_PAPER = 242
# A crossword's lines are at most this share of the pitch. In smaller tiles, blur hides a gap's width.
_RULED, _MEASURABLE = 0.04, 30


def is_board(pixels: Pixels, tiles: Tiles, words: Container[str]) -> bool:
    """Say whether some rows are a game's: solid tiles with letters, and colours that can be read."""
    return (
        has_tiles(tiles, words)
        and _has_letters(tiles, words)
        and not colours_its_letters(tiles)
        and not _is_crossword(pixels, tiles)
    )


def has_tiles(tiles: Tiles, words: Container[str]) -> bool:
    """Say whether a grid is made of solid tiles in a game's colours, and is not part of a keyboard."""
    surfaces = tiles.surfaces
    solid = surfaces.solid & (surfaces.grey | surfaces.coloured)
    # ALERT and AVERT are one key away from AZERT.
    keys = sum(row not in words and _is_run_of_keys(row) for row in tiles.spellings)
    return bool(solid.mean() > 0.3) and 2 * keys < len(solid)


def colours_its_letters(tiles: Tiles) -> bool:
    """Say whether the tiles are all of one colour, and the feedback is in the colours of their letters."""
    fills = tiles.surfaces.fills.reshape(-1, 3)
    return bool(tiles.surfaces.tinted_ink.any() and distance(fills, median(fills)).max() < 2 * _SAME_COLOUR)


def word_share(tiles: Tiles, words: Container[str]) -> float:
    """Return the share of the rows that look like words of the list."""
    return sum(row in words for row in tiles.spellings) / len(tiles.spellings)


def _has_letters(tiles: Tiles, words: Container[str]) -> bool:
    """Rows that spell no word must be plain to see. Bars and turned letters look like one letter repeated,
    and a lone row of tall or ill-fitting tiles is likelier to be keys.
    """
    if tiles.legible.mean() < _LEAST_LEGIBLE:
        return False
    if word_share(tiles, words):
        return True
    width, height = tiles.grid.size
    ill_fitting = tiles.grid.clarity < _CLEAR_EDGES and (~tiles.legible).sum() > 1
    if len(tiles.letters) == 1 and (height > _KEY_SHAPE * width or ill_fitting):
        return False
    varied = np.array([[len(set(row)) > len(row) / 2] for row in tiles.spellings])
    return bool(((tiles.legible | (tiles.hidden > _IN_SIGHT)) & varied).mean() >= _LEGIBLE_WITHOUT_WORDS)


def _is_crossword(pixels: Pixels, tiles: Tiles) -> bool:
    """A crossword has no green, and its cells are paper with lines ruled on it."""
    grid, greys = tiles.grid, tiles.surfaces.fills[tiles.surfaces.grey]
    if (tiles.colours.argmax(axis=2) == GREEN_KIND).any() or not len(greys):
        return False
    grey, pitch = median(greys), grid.columns[1] - grid.columns[0]
    left, top, right, bottom = np.array(grid.box) + 0.3 * pitch * np.array([-1, -1, 1, 1])
    around, seen = colours_at(
        pixels, np.array([left, right, left, right]), np.array([top, top, bottom, bottom])
    )
    is_paper = luma(grey) > _PAPER or ((distance(around, grey) < _SAME_COLOUR / 2) & seen).sum() > 2
    is_ruled = pitch > _MEASURABLE and 1 - grid.size[0] / pitch < _RULED
    return bool(is_paper or (is_ruled and len(grid.rows) > 1))


def _is_run_of_keys(letters: str) -> bool:
    runs = (_KEYBOARDS[start:] for start in range(len(_KEYBOARDS)))
    return any(
        sum(map(str.__eq__, letters, run)) >= max(min(len(letters), 4), len(letters) * 0.7) for run in runs
    )
