"""The colour of each tile. The palette is learnt from the board, so no exact colours are assumed."""

import colorsys
from dataclasses import dataclass

import numpy as np

from tilewise.arrays import Flags, Indices
from tilewise.formats.picture.cells import Cells
from tilewise.formats.picture.grid import LEAST_CONTRAST, Grid
from tilewise.formats.picture.model import log_shares
from tilewise.formats.picture.raster import Shades, distance, luma, median

# The first three are a pattern's digits.
GREY_KIND, YELLOW_KIND, GREEN_KIND, _BLANK, _OTHER = range(5)
_HIGH_CONTRAST_HUES = {GREEN_KIND: (5, 45)}
_ORANGE_HUES, _BLUE_HUES = (5, 33), (185, 270)
_TINTED, _VIVID = 0.16, 0.42
_SAME, _CLEAR_TINT = 12, 40
_TOAST_CONTRAST = 0.72
_LEAST_SHARE = 0.02


@dataclass(frozen=True)
class Palette:
    """A game's hues for each kind of tile, how many tiles its toast can hide, and whether any other hue is grey."""

    hues: dict[int, tuple[int, int]]
    toast_tiles: int
    tinted_greys: bool = False


WORDLE_PALETTE = Palette({YELLOW_KIND: (24, 74), GREEN_KIND: (74, 185)}, toast_tiles=3)
# Its misplaced tiles are purple, and its absent ones an olive black, as dark as a toast.
NERDLE_PALETTE = Palette({YELLOW_KIND: (270, 355), GREEN_KIND: (74, 185)}, toast_tiles=0, tinted_greys=True)


@dataclass(frozen=True, eq=False)
class Colours:
    """For each tile: log chances of grey, yellow and green, its RGB, and a number shared by its like.

    `own_fills` and `own_kinds` go by the tile's commonest colour alone, be that in the palette or not.
    """

    scores: Shades
    fills: Shades
    kinds: Indices
    own_fills: Shades
    own_kinds: Indices


def read_colours(cells: Cells, grid: Grid, palette: Palette) -> Colours:
    """Let each pixel vote for the colour that it matches, so that a sliver of a covered tile is enough."""
    count, background = len(cells.colours), grid.background
    samples = cells.patches.reshape(count, -1, 3)
    seen = ~cells.unseen_patches.reshape(count, -1)
    tiles = zip(samples, seen | ~seen.any(axis=1, keepdims=True), strict=True)
    commonest = np.stack([_own_colour(tile[shown], background) for tile, shown in tiles])
    own_kinds = _kinds(commonest, background, palette)
    if grid.hollow:
        own_kinds[own_kinds == _BLANK] = GREY_KIND
    matches = _matches(samples, commonest, own_kinds, grid) & seen[:, None]
    shares = matches.mean(axis=2)
    matched = shares.max(axis=1) > _LEAST_SHARE
    kinds = np.where(matched, shares.argmax(axis=1), own_kinds)
    fills = [
        median(samples[tile, matches[tile, kinds[tile]]]) if matched[tile] else commonest[tile]
        for tile in range(count)
    ]
    hint = _LEAST_SHARE / 4 * (own_kinds[:, None] == np.arange(3))
    return Colours(
        log_shares(3 * np.log(shares + hint + 0.004)), np.stack(fills), kinds, commonest, own_kinds
    )


def _own_colour(samples: Shades, background: Shades) -> Shades:
    """Return a tile's commonest colour or, if that is a toast's, a clear tint that shows around it."""
    commonest = _commonest(samples)
    tinted = samples[np.ptp(samples - commonest, axis=1) > _CLEAR_TINT]
    is_toast = _like_toast(commonest, background) and np.ptp(commonest) < _SAME
    return _commonest(tinted) if is_toast and len(tinted) > 2 * _LEAST_SHARE * len(samples) else commonest


def _like_toast(colours: Shades, background: Shades) -> Flags:
    """Say which colours are nearly as far from the page's brightness as can be."""
    page = float(luma(background))
    extreme: Flags = np.abs(luma(colours) - page) > _TOAST_CONTRAST * max(page, 255 - page)
    return extreme


def _commonest(colours: Shades) -> Shades:
    """Return the colour that most of `colours` [n, 3] are close to."""
    close = distance(colours[:: len(colours) // 24 | 1, None], colours) < _SAME
    return median(colours[close[close.sum(axis=1).argmax()]])


def _kinds(fills: Shades, background: Shades, palette: Palette) -> Indices:
    """Name each colour by the hue of its difference from the page, which dimming and profiles hardly move."""
    page, contrast = float(luma(background)), distance(fills, background)
    # A filter tints a light page in proportion to brightness. A dark page is too dark to show that.
    tints = fills - background * (luma(fills)[:, None] / page if page > 127 else 1)
    hues = np.array([360 * colorsys.rgb_to_hsv(*(tint - tint.min() + 1))[0] for tint in tints])
    strengths = np.ptp(tints, axis=1)
    tinted = strengths > np.maximum(_TINTED * contrast, 0.15 * strengths.max()) + 2
    if palette.tinted_greys:
        tinted &= np.any([_between(hues, span) for span in palette.hues.values()], axis=0)
    blank = contrast < np.clip(0.1 * median(contrast), LEAST_CONTRAST, _SAME)
    toast = ~tinted & _like_toast(fills, background)
    toast &= toast.sum() <= palette.toast_tiles
    warm = tinted & ~_between(hues, _BLUE_HUES)
    blue = _blues(fills, tints, contrast, ~warm & ~blank & ~toast)
    orange = warm & _between(hues, _ORANGE_HUES)
    high_contrast = blue.sum() + orange.sum() > (warm & ~orange).sum()
    kinds = np.where(warm | toast, _OTHER, GREY_KIND)
    for kind, span in (_HIGH_CONTRAST_HUES if high_contrast else palette.hues).items():
        kinds[warm & _between(hues, span)] = kind
    kinds[blue] = YELLOW_KIND if high_contrast else _OTHER
    kinds[blank] = _BLANK
    return kinds


def _blues(fills: Shades, tints: Shades, contrast: Shades, cool: Flags) -> Flags:
    """Tell high contrast's blue from the slate grey of many clones: it is vivid, or paler and bluer."""
    if not cool.any():
        return cool
    blueness, bright = tints[:, 2] - tints[:, 0], luma(fills)
    darkest = np.flatnonzero(cool)[bright[cool].argmin()]
    vivid = np.minimum(blueness, fills[:, 2] - fills[:, 0]) > _VIVID * contrast
    paler = (bright > bright[darkest] + 0.2 * contrast[darkest]) & (
        blueness > blueness[darkest] + 0.1 * contrast + 4
    )
    blue: Flags = cool & (vivid | paler)
    return blue


def _between(hues: Shades, span: tuple[int, int]) -> Flags:
    return (hues >= span[0]) & (hues < span[1])


def _matches(samples: Shades, fills: Shades, kinds: Indices, grid: Grid) -> Flags:
    """Return [tiles, colours, samples]: which samples have the board's grey, yellow and green."""
    palette = {
        kind: _commonest(fills[kinds == kind])
        for kind in (GREY_KIND, YELLOW_KIND, GREEN_KIND)
        if (kinds == kind).any()
    }
    matches = np.zeros((len(samples), 3, samples.shape[1]), np.bool_)
    for kind, colour in palette.items():
        others = [other for other in palette.values() if other is not colour]
        others += [] if grid.hollow and kind == GREY_KIND else [grid.background]
        reach = min([26, *(0.4 * float(distance(other, colour)) for other in others)])
        matches[:, kind] = distance(samples, colour) < reach
    return matches
