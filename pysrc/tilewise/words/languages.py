"""The languages other than English: one row each, and the loader of their lists."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from tilewise.words.data import data_path
from tilewise.words.prior import with_floor
from tilewise.words.spelling import Spelling
from tilewise.words.word_list import Source, WordList

ENGLISH = Source.language
LENGTH = 5
ACCENT_RULES = ("usual", "keep", "fold")
EVERYDAY_ZIPF = 3
# Games seldom pick a lighter form, such as a Turkish word with a suffix, and many refuse it as a guess.
_LEAST_EVERYDAY_WEIGHT = 0.06


@dataclass(frozen=True)
class Language:
    """`title` is its own name for itself, and `keys` are the rows of its keyboard, with spaces between them.

    Its games usually fold every accent, but for the letters in `kept`. Its other accented letters are `folded`.
    """

    code: str
    title: str
    keys: str
    kept: str
    folded: str
    dotless: bool = False

    def spelling(self, accents: str = "usual") -> Spelling:
        """Return its spelling under one of `ACCENT_RULES`."""
        keep = self.kept if accents == "usual" else ""
        return Spelling(fold=accents != "keep", keep=keep, dotless=self.dotless, ligatures=True)


_QWERTY = "qwertyuiop asdfghjkl zxcvbnm"
_ROWS = (
    Language("es", "Español", "qwertyuiop asdfghjklñ zxcvbnm", "ñ", "áéíóúü"),
    Language("fr", "Français", "azertyuiop qsdfghjklm wxcvbn", "", "àâçèéêëîïôû"),
    Language("de", "Deutsch", "qwertzuiopü asdfghjklöä yxcvbnmß", "äöü", "é"),
    Language("pt", "Português", _QWERTY, "", "áâãçéêíóôõú"),
    Language("it", "Italiano", _QWERTY, "", "àèéìòù"),
    Language("nl", "Nederlands", _QWERTY, "", "èéêëïöü"),
    Language("sv", "Svenska", "qwertyuiopå asdfghjklöä zxcvbnm", "åäö", "é"),
    Language("tr", "Türkçe", "ertyuıopğü asdfghjklşi zcvbnmöç", "çğöşü", "âîû", dotless=True),
)
LANGUAGES = {language.code: language for language in _ROWS}


@lru_cache(4)
def language_list(code: str, accents: str) -> WordList:
    """Return a language's list. Words that the accent rule makes alike are one, with the highest of their scores."""
    spelling = LANGUAGES[code].spelling(accents)
    written = data_path(f"languages/{code}.txt").read_bytes().decode().split()
    _heading, _, lines = data_path(f"languages/{code}-scores.txt").read_bytes().partition(b"\n")
    spelt = [word if word.isascii() else spelling.spell(word) for word in written]
    words, places = np.unique(spelt, return_inverse=True)
    scores = np.zeros((len(words), 2))
    np.maximum.at(scores, places, np.fromstring(lines, np.int32, sep=" ").reshape(-1, 2))
    frequency, weights = scores.T
    prior = with_floor(weights / weights.sum())
    everyday = (frequency >= 100 * EVERYDAY_ZIPF) & (weights >= _LEAST_EVERYDAY_WEIGHT * weights.max())
    source = Source(code, code, accents)
    return WordList(
        code,
        tuple(words.tolist()),
        prior,
        frequency / 100,
        spelling=spelling,
        everyday=everyday,
        source=source,
    )


def openers_of(words: WordList) -> list[str]:
    """Return the first guesses that the solver chose for a language's list when it was made. Others have none."""
    if words.name not in LANGUAGES:
        return []
    stored = data_path(f"languages/{words.name}-openers.txt").read_bytes().decode().split()
    return [word for word in dict.fromkeys(map(words.spelling.spell, stored)) if word in words]
