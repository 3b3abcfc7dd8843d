"""Ink: which pixels of a cell belong to its letter, and which are hidden by a toast or a scribble."""

import numpy as np

from tilewise.arrays import Flags, Indices
from tilewise.formats.picture.cells import CELL, Cells
from tilewise.formats.picture.colours import Colours
from tilewise.formats.picture.raster import Shades, distance, grow, luma, median, thick_parts

_CENTRE = slice(CELL // 4, -CELL // 4)
# Half the height and width of a box that fits in no letter.
_COVER = (13, 20)
_PEN_TINT = 60
_THICKEST_VEIL = 0.88
_GRAINS = 3


def separate_ink(cells: Cells, colours: Colours, background: Shades) -> tuple[Shades, Flags]:
    """Return the ink [tiles, y, x], from 0 on the tile to 1 on the letter, and the hidden pixels."""
    fills = colours.fills[:, None, None]
    tolerance = np.maximum((0.3 * distance(fills, background)).clip(6, 22), _GRAINS * cells.grain)
    covered = _covers((distance(cells.colours, fills) > tolerance) | cells.unseen) & ~cells.unseen
    pixels, veiled = _lift_veils(cells.colours, colours.fills, covered, background)
    hidden = cells.unseen | (covered & ~veiled) | foreign_hue(pixels, fills, _PEN_TINT)
    hidden |= grow(veiled, 1, 1) & grow(~veiled, 1, 1)
    brighter = luma(pixels) - luma(fills)
    ink = brighter / _contrasts(brighter * ~(hidden | veiled), colours.kinds)[:, None, None]
    # A dark pen, or the text of a toast that has been lifted.
    beyond = (ink < -0.25) | (veiled & (ink > 1.3))
    return ink.clip(0, 1), hidden | beyond | grow(beyond & veiled, 1, 1)


def _covers(foreign: Flags) -> Flags:
    """Find toasts: parts that are too thick for a letter, given that they may go on outside the cell."""
    height, width = _COVER
    # The edges of a toast's text have the tile's own colour, in hairlines that must not break it up.
    solid = ~thick_parts(~foreign, 1, 1)
    padded = np.pad(solid, ((0, 0), (height, height), (width, width)), constant_values=True)
    covers = thick_parts(padded, height, width)[:, height:-height, width:-width]
    # Under a fading toast, a letter can have just the tile's colour.
    across = covers[..., :height] & covers[..., -height:]
    return covers | across.all(axis=2, keepdims=True)


def _lift_veils(pixels: Shades, fills: Shades, covered: Flags, background: Shades) -> tuple[Shades, Flags]:
    """Undo a fading toast, and say where that was done. A toast is white on a dark page, else black."""
    lifted, veiled = pixels.copy(), np.zeros_like(covered)
    toast = 250 if luma(background) < 128 else 5
    for tile in np.flatnonzero(covered.any(axis=(1, 2))):
        cover, fill = median(pixels[tile, covered[tile]]), fills[tile]
        opacity = float(luma(cover - fill) / (toast - luma(fill) + 1e-3))
        if 0 < opacity < _THICKEST_VEIL and distance(cover, fill + opacity * (toast - fill)) < 8:
            lifted[tile, covered[tile]] = (pixels[tile, covered[tile]] - opacity * toast) / (1 - opacity)
            veiled[tile] = covered[tile]
    return lifted, veiled


def foreign_hue(pixels: Shades, fills: Shades, least: float) -> Flags:
    """Find coloured pen: pixels whose tint is no mix of the tile's and a letter's, which has none."""
    # Smoothing along a line cancels the coloured fringes that some screens give to letters.
    smooth = (pixels + np.roll(pixels, 1, axis=2) + np.roll(pixels, -1, axis=2)) / 3
    (red, blue), (fill_red, fill_blue) = (
        (rgb[..., 0] - rgb[..., 1], rgb[..., 2] - rgb[..., 1]) for rgb in (smooth, fills)
    )
    share = ((red * fill_red + blue * fill_blue) / (fill_red**2 + fill_blue**2 + 1)).clip(0, 1.2)
    foreign: Flags = np.maximum(np.abs(red - share * fill_red), np.abs(blue - share * fill_blue)) > least
    return foreign


def _contrasts(brighter: Shades, kinds: Indices) -> Shades:
    """Return how much brighter than its tile each letter is. Some colours have dark letters."""
    ordered = np.sort(brighter[:, _CENTRE, _CENTRE].reshape(len(brighter), -1), axis=1)
    tail = ordered.shape[1] // 30
    light, dark = ordered[:, -tail], -ordered[:, tail]
    votes = (light > 2.5 * dark + 8).astype(np.float32) - (dark > 2.5 * light + 8)
    usual = 0.5 if votes.sum() >= 0 else -0.5
    contrasts = np.zeros(len(kinds), np.float32)
    for kind in set(kinds.tolist()):
        alike = kinds == kind
        side, peaks = (1, light) if votes[alike].sum() + usual > 0 else (-1, dark)
        strong = peaks[alike & (peaks >= 0.4 * peaks[alike].max())]
        contrasts[alike] = side * max(
            float(median(strong)) if len(strong) else 0, 0.2 * float(median(np.maximum(light, dark))), 12
        )
    return contrasts
