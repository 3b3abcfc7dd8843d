"""The colour of each tile. The palette is learnt from the board itself, so no theme's exact colours are assumed."""

import colorsys
from dataclasses import dataclass

import numpy as np

from tilewise.formats.screenshot.cells import Cells
from tilewise.formats.screenshot.grid import LEAST_CONTRAST
from tilewise.formats.screenshot.model import log_shares
from tilewise.formats.screenshot.raster import Shades, distance, luma, middle
from tilewise.rules.arrays import Flags, Indices

# The first three are a pattern's digits.
_GREY, _YELLOW, _GREEN, _BLANK, _OTHER = range(5)
_USUAL_HUES = {_YELLOW: (24, 74), _GREEN: (74, 185)}
_HIGH_CONTRAST_HUES = {_YELLOW: (185, 250), _GREEN: (5, 45)}
_ONLY_HIGH_CONTRAST = ((5, 33), (185, 250))
_TINTED, _BLUE_TINTED = 0.16, 0.42
_SAME = 12
_TOAST_CONTRAST, _TOAST_TILES = 0.72, 3
_LEAST_SHARE = 0.02


@dataclass(frozen=True, eq=False)
class Colours:
    """For each tile: `scores` are log chances of grey, yellow and green; `fills` its own RGB; `kinds` groups alike."""

    scores: Shades
    fills: Shades
    kinds: Indices


def read_colours(cells: Cells, background: Shades) -> Colours:
    """Let every pixel vote for the palette's colour that it matches, so that a sliver of a covered tile is enough."""
    count = len(cells.colours)
    samples = cells.colours[:, 1::3, 1::3].reshape(count, -1, 3)
    seen = ~cells.unseen[:, 1::3, 1::3].reshape(count, -1)
    commonest = np.stack([_commonest(tile[shown] if shown.any() else tile) for tile, shown in zip(samples, seen, strict=True)])
    own_kinds = _kinds(commonest, background)
    matches = _matches(samples, commonest, own_kinds, background) & seen[:, None]
    shares = matches.mean(axis=2)
    matched = shares.max(axis=1) > _LEAST_SHARE
    kinds = np.where(matched, shares.argmax(axis=1), own_kinds)
    fills = [middle(samples[tile, matches[tile, kinds[tile]]]) if matched[tile] else commonest[tile] for tile in range(count)]
    hint = _LEAST_SHARE / 4 * (own_kinds[:, None] == np.arange(3))
    return Colours(log_shares(3 * np.log(shares + hint + 0.004)), np.stack(fills), kinds)


def _commonest(colours: Shades) -> Shades:
    """Return the colour that most of `colours` [n, 3] are close to."""
    close = distance(colours[:: len(colours) // 24 | 1, None], colours) < _SAME
    return middle(colours[close[close.sum(axis=1).argmax()]])


def _kinds(fills: Shades, background: Shades) -> Indices:
    """Name each colour by its hue as it differs from the page's, which dimming and colour profiles hardly move."""
    apart, contrast = fills - background, distance(fills, background)
    hues = np.array([360 * colorsys.rgb_to_hsv(*(colour - colour.min() + 1))[0] for colour in apart])
    # Many clones have a slate blue for grey.
    least_tint = np.where(_between(hues, _HIGH_CONTRAST_HUES[_YELLOW]), _BLUE_TINTED, _TINTED)
    tinted = np.ptp(apart, axis=1) > np.maximum(least_tint * contrast, 0.14 * contrast.max()) + 2
    high_contrast = tinted & (_between(hues, _ONLY_HIGH_CONTRAST[0]) | _between(hues, _ONLY_HIGH_CONTRAST[1]))
    kinds = np.where(tinted, _OTHER, _GREY)
    for kind, span in (_HIGH_CONTRAST_HUES if 2 * high_contrast.sum() > tinted.sum() else _USUAL_HUES).items():
        kinds[tinted & _between(hues, span)] = kind
    page = float(luma(background))
    toast = ~tinted & (np.abs(luma(fills) - page) > _TOAST_CONTRAST * max(page, 255 - page))
    kinds[toast & (toast.sum() <= _TOAST_TILES)] = _OTHER
    kinds[contrast < max(LEAST_CONTRAST, 0.07 * contrast.max())] = _BLANK
    return kinds


def _between(hues: Shades, span: tuple[int, int]) -> Flags:
    return (hues >= span[0]) & (hues < span[1])


def _matches(samples: Shades, fills: Shades, kinds: Indices, background: Shades) -> Flags:
    """Return [tiles, colours, samples]: which samples have the board's grey, yellow and green."""
    palette = {kind: _commonest(fills[kinds == kind]) for kind in (_GREY, _YELLOW, _GREEN) if (kinds == kind).any()}
    matches = np.zeros((len(samples), 3, samples.shape[1]), np.bool_)
    for kind, colour in palette.items():
        others = np.stack([background, *(other for other in palette.values() if other is not colour)])
        matches[:, kind] = distance(samples, colour) < min(0.4 * float(distance(others, colour).min()), 26)
    return matches
