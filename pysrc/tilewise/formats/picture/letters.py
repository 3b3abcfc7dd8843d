"""Letters: each cell's ink is brought to the size and place that the model knows, and scored."""

import numpy as np

from tilewise.arrays import Flags, Indices
from tilewise.formats.picture.alphabet import BELOW, OVER, UNDER, find_marks
from tilewise.formats.picture.cells import CELL
from tilewise.formats.picture.model import (
    CAP_HEIGHT,
    LETTERS,
    WINDOW_HEIGHT,
    WINDOW_WIDTH,
    Model,
    letter_scores,
)
from tilewise.formats.picture.raster import Shades, grow, median, resample

_MARGIN = CELL // 12
_CEDILLA_BASES = {LETTERS.signs.index("c"), LETTERS.signs.index("s")}
_USUAL_CAP = 0.41 * CELL
_CAP_RANGE = (0.2 * CELL, 0.82 * CELL)


def read_letters(ink: Shades, hidden: Flags, stretch: float, model: Model) -> tuple[Shades, Shades, Indices]:
    """Return the model's log chances [tiles, letters and NO_LETTER], and each letter's hidden share and mark.

    `stretch` is a tile's width over its height. Letters keep their shape in a tile that is not square.
    """
    cap, centres = _place(ink * ~hidden, hidden)
    half_height, half_width = (
        cap / CAP_HEIGHT * side / 2 for side in (WINDOW_HEIGHT, WINDOW_WIDTH / stretch)
    )
    windows = []
    for layers, (x, y) in zip(np.stack([ink * ~hidden, hidden], axis=1), centres, strict=True):
        band = resample(layers, 1, y - half_height, y + half_height, WINDOW_HEIGHT)
        windows.append(resample(band, 2, x - half_width, x + half_width, WINDOW_WIDTH))
    shown, unknown = np.stack(windows, axis=1)
    marks = find_marks(ink * ~hidden, centres, cap, stretch)
    shown = shown / np.maximum(1 - unknown, 1e-3)
    scores = (
        _unmarked_scores(shown, unknown, marks) if model is LETTERS else letter_scores(shown, unknown, model)
    )
    return scores, unknown[:, 3:-3, 6:-6].mean(axis=(1, 2)), marks


def _unmarked_scores(ink: Shades, hidden: Shades, marks: Indices) -> Shades:
    """Score the letters without their marks. What hangs below is a mark only on C and S: Q needs its tail."""
    ink[marks != BELOW, OVER] = 0
    scores = letter_scores(ink, hidden)
    if len(tailed := np.flatnonzero(marks == BELOW)):
        ink[tailed, UNDER] = 0
        bare = letter_scores(ink[tailed], hidden[tailed])
        cedilla = np.array([letter in _CEDILLA_BASES for letter in bare.argmax(axis=1)])
        scores[tailed[cedilla]] = bare[cedilla]
    return scores


def _place(ink: Shades, hidden: Flags) -> tuple[float, Shades]:
    """Return the height of the board's capitals, and each letter's centre [tiles, (x, y)].

    A letter that is whole and of the usual height is centred on itself. The others go where most letters are.
    """
    inner = ink[:, _MARGIN:-_MARGIN, _MARGIN:-_MARGIN]
    (left, right), (top, bottom) = (_extent(inner.max(axis=axis)) + _MARGIN for axis in (1, 2))
    heights, centres = bottom - top, np.stack([left + right, top + bottom], axis=1) / 2
    plausible = (heights > _CAP_RANGE[0]) & (heights < _CAP_RANGE[1])
    touched = (grow(hidden, 2, 0) & (ink > 0.5)).sum(axis=(1, 2)) > 2
    measured = plausible & ~touched if (plausible & ~touched).any() else plausible
    if not measured.any():
        return _USUAL_CAP, np.full_like(centres, CELL / 2)
    # Stray ink makes a letter taller by any amount, so the true height is the commonest and not the median.
    apart = np.abs(heights[measured, None] - heights[measured]) / _USUAL_CAP
    commonest = heights[measured][(np.exp(-((apart / 0.07) ** 2)).sum(axis=1) / heights[measured]).argmax()]
    whole = measured & (np.abs(heights - commonest) < 0.1 * commonest)
    cap, usual = float(median(heights[whole])), np.tile(median(centres[whole]), (len(ink), 1))
    usual[whole, 1] = centres[whole, 1]
    return cap, usual


def _extent(profiles: Shades) -> Shades:
    """Return [(start, stop), tiles]: where each profile first and last crosses a half, between samples."""
    tiles, ends = np.arange(len(profiles)), []
    for profile in (profiles, profiles[:, ::-1]):
        first = (profile > 0.5).argmax(axis=1)
        inked, before = profile[tiles, first], profile[tiles, (first - 1).clip(0)]
        ends.append(first + 0.5 - ((inked - 0.5) / np.maximum(inked - before, 1e-3)).clip(0, 1))
    return np.stack([ends[0], profiles.shape[1] - ends[1]])
