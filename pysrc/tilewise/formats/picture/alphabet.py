"""From the shapes and marks that the reader sees to the letters of a word list."""

from collections.abc import Container
from dataclasses import dataclass

import numpy as np

from tilewise.arrays import Indices
from tilewise.formats.picture.marks import mark_scores, shape_of
from tilewise.formats.picture.model import ALPHABET, NO_LETTER
from tilewise.formats.picture.raster import Shades
from tilewise.words.word_list import WordList


@dataclass(frozen=True, eq=False)
class Alphabet:
    """The list's letters, then the rest of A to Z, each with its capital and that capital's shape."""

    letters: str
    capitals: list[str]
    shapes: Indices

    @classmethod
    def of(cls, words: WordList) -> "Alphabet":
        """Return the letters that a picture of a game with this list may show."""
        letters = "".join(dict.fromkeys(words.alphabet + ALPHABET))
        # Where there is a dotless i, the other keeps its dot as a capital. To the model, ß is a B.
        unusual = {"ß": "B"} | ({"i": "İ"} if "\u0131" in letters else {})
        capitals = [unusual.get(letter) or letter.upper() for letter in letters]
        return cls(letters, capitals, np.array([shape_of(capital) for capital in capitals]))

    def scores(self, shapes: Shades, marks: Indices) -> Shades:
        """Turn a row's log chances [slots, shapes] and its marks into log chances [slots, letters]."""
        scores: Shades = shapes[:, self.shapes] + mark_scores(marks, self.capitals)
        return scores

    def bare(self, text: str) -> str:
        """Spell text as the model sees it: A to Z without marks, and a question mark for other scripts."""
        shapes = "".join("?" if shape == NO_LETTER else ALPHABET[shape] for shape in self.shapes)
        return text.translate(str.maketrans(self.letters, shapes))

    def bare_words(self, words: WordList) -> Container[str]:
        """Return the list's words as the model would see them."""
        return words if words.alphabet.isascii() else set(self.bare(" ".join(words.words)).split())
