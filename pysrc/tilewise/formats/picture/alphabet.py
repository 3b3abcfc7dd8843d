"""From the shapes and marks that the reader sees to the letters of a word list.

The model knows letters without marks, so the mark of an Ñ, Ä or Ç is found and rubbed out first.
"""

import unicodedata
from collections.abc import Container
from dataclasses import dataclass

import numpy as np

from tilewise.arrays import Indices
from tilewise.formats.picture.model import CAP_HEIGHT, LETTERS, NO_LETTER, SYMBOLS, WINDOW_HEIGHT, Model
from tilewise.formats.picture.raster import Shades, resample
from tilewise.words.word_list import WordList

NO_MARK, ABOVE, TWO_DOTS, BELOW = range(4)
_MARGIN = (WINDOW_HEIGHT - CAP_HEIGHT) // 2
# The lines of the model's window that only a mark reaches. Round letters and blur reach the next one.
OVER, UNDER = slice(0, _MARGIN - 1), slice(1 - _MARGIN, None)
# Where marks lie, in capital heights from the middle of a letter: sideways, and up or down.
_REACH, _NEAR, _FAR = 0.35, 0.62, 0.86
_ACROSS = 14
_LEAST_INK = 0.3
# The chance of seeing each mark (across) on a letter that has each mark (down).
_SEEN = np.log(
    [
        [1, 0.002, 0.002, 0.002],
        [0.005, 1, 0.05, 0.001],
        [0.005, 0.05, 1, 0.001],
        [0.02, 0.001, 0.001, 1],
    ]
)
_DIAERESIS, _COMBINING_ABOVE = "\u0308", 230


@dataclass(frozen=True, eq=False)
class Alphabet:
    """The list's letters, then the rest of its model's signs, each with its capital and that capital's shape."""

    letters: str
    capitals: list[str]
    shapes: Indices
    model: Model

    @classmethod
    def of(cls, words: WordList) -> "Alphabet":
        """Return the letters that a picture of a game with this list may show."""
        model = SYMBOLS if words.spelling.equations else LETTERS
        letters = "".join(dict.fromkeys(words.alphabet + model.signs))
        # Where there is a dotless i, the other keeps its dot as a capital. To the model, ß is a B.
        unusual = {"ß": "B"} | ({"i": "İ"} if "\u0131" in letters else {})
        capitals = [unusual.get(letter) or letter.upper() for letter in letters]
        return cls(letters, capitals, np.array([_shape_of(capital, model) for capital in capitals]), model)

    def scores(self, shapes: Shades, marks: Indices) -> Shades:
        """Turn a row's log chances [slots, shapes] and its marks into log chances [slots, letters]."""
        scores: Shades = shapes[:, self.shapes] + _mark_scores(marks, self.capitals, self.shapes)
        return scores

    def bare(self, text: str) -> str:
        """Spell text as the model sees it: A to Z without marks, and a question mark for other scripts."""
        shapes = "".join("?" if shape == NO_LETTER else self.model.signs[shape] for shape in self.shapes)
        return text.translate(str.maketrans(self.letters, shapes))

    def bare_words(self, words: WordList) -> Container[str]:
        """Return the list's words as the model would see them."""
        return words if words.alphabet.isascii() else set(self.bare(" ".join(words.words)).split())


def find_marks(ink: Shades, centres: Shades, cap: float, stretch: float) -> Indices:
    """Name the mark on each letter, given its centre and the height of capitals in the ink [tiles, y, x]."""
    reach = _REACH * cap / stretch
    marks = []
    for tile, (x, y) in zip(ink, centres, strict=True):
        column = resample(tile, 1, x - reach, x + reach, _ACROSS)
        over = resample(column, 0, y - _FAR * cap, y - _NEAR * cap, 4).max(axis=0)
        under = resample(column, 0, y + _NEAR * cap, y + _FAR * cap, 4).max(axis=0)
        marks.append(_mark_in(over, under))
    return np.array(marks)


def _mark_in(over: Shades, under: Shades) -> int:
    if over.max() < _LEAST_INK:
        return BELOW if under.max() > _LEAST_INK else NO_MARK
    valleys = np.minimum(np.maximum.accumulate(over), np.maximum.accumulate(over[::-1])[::-1]) - over
    return TWO_DOTS if valleys.max() > 0.4 * over.max() else ABOVE


def _shape_of(letter: str, model: Model) -> int:
    """Return the model's output for a letter, whatever its mark."""
    base = unicodedata.normalize("NFD", letter.upper()).lower()
    return model.signs.index(base[0]) if base[0] in model.signs and not base[1:].isalpha() else NO_LETTER


def _mark_scores(seen: Indices, capitals: list[str], shapes: Indices) -> Shades:
    """Return log chances [tiles, capitals] of the marks seen.

    A mark only chooses among capitals of one shape, so É is read as E where the list has no É.
    """
    scores = _SEEN[[_mark_of(capital) for capital in capitals]][:, seen].T
    best: Shades = np.where(shapes[:, None] == shapes, scores[:, None], -np.inf).max(axis=2)
    relative: Shades = scores - best
    return relative


def _mark_of(capital: str) -> int:
    mark = unicodedata.normalize("NFD", capital)[1:2]
    if not mark or not unicodedata.combining(mark):
        return NO_MARK
    if mark == _DIAERESIS:
        return TWO_DOTS
    return ABOVE if unicodedata.combining(mark) == _COMBINING_ABOVE else BELOW
