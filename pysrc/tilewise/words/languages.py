"""The languages other than English: one row each, and the loader of their lists."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from tilewise.errors import TilewiseError
from tilewise.messages import say
from tilewise.words.data import data_path
from tilewise.words.prior import with_floor
from tilewise.words.spelling import Spelling
from tilewise.words.word_list import Source, WordList

ENGLISH = Source.language
LENGTH = 5
ACCENT_RULES = ("usual", "keep", "fold", "spell")
_SPELT_OUT_WEIGHT = 0.4
"""Of KAESE beside Käse, in a game that keeps the umlauts but has such words too."""


@dataclass(frozen=True)
class Language:
    """`title` is its own name for itself, and `keys` are the rows of its keyboard, with spaces between them.

    Its games usually fold every accent, but for the letters in `kept`. Its other accented letters are `folded`.
    `rules` are those of `ACCENT_RULES` that its games follow.
    """

    code: str
    title: str
    keys: str
    kept: str
    folded: str
    dotless: bool = False
    rules: tuple[str, ...] = ("usual", "keep", "fold")

    def spelling(self, accents: str = "usual") -> Spelling:
        """Return its spelling under one of its `rules`."""
        if accents not in self.rules:
            raise TilewiseError(
                "bad_option", say("Only German games write Ä as AE. Choose another accent rule.")
            )
        keep = self.kept if accents == "usual" else ""
        return Spelling(
            fold=accents != "keep",
            keep=keep,
            dotless=self.dotless,
            ligatures=True,
            spells_out=accents == "spell",
        )


_QWERTY = "qwertyuiop asdfghjkl zxcvbnm"
_ROWS = (
    Language("es", "Español", "qwertyuiop asdfghjklñ zxcvbnm", "ñ", "áéíóúü"),
    Language("fr", "Français", "azertyuiop qsdfghjklm wxcvbn", "", "àâçèéêëîïôû"),
    Language("de", "Deutsch", "qwertzuiopü asdfghjklöä yxcvbnmß", "äöü", "é", rules=ACCENT_RULES),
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
    rows = np.fromstring(lines, np.int32, sep=" ").reshape(-1, 3).astype(float)
    spelt = np.array([word if word.isascii() else spelling.spell(word) for word in written], f"U{2 * LENGTH}")
    # Käse is on the German list because it has five letters where it is spelt out.
    for place in np.flatnonzero(np.strings.str_len(spelt) < LENGTH):
        spelt[place] = LANGUAGES[code].spelling("spell").spell(written[place])
        rows[place] *= 1, _SPELT_OUT_WEIGHT, 0
    fits = np.strings.str_len(spelt) == LENGTH
    words, places = np.unique(spelt[fits], return_inverse=True)
    scores = np.zeros((len(words), 3))
    np.maximum.at(scores, places, rows[fits])
    frequency, weights, everyday = scores.T
    prior = with_floor(weights / weights.sum())
    source = Source(code, code, accents)
    return WordList(
        code,
        tuple(words.tolist()),
        prior,
        frequency / 100,
        spelling=spelling,
        everyday=everyday > 0,
        source=source,
    )


def openers_of(words: WordList) -> list[str]:
    """Return the first guesses that the solver chose for a language's list when it was made. Others have none."""
    if words.name not in LANGUAGES:
        return []
    stored = data_path(f"languages/{words.name}-openers.txt").read_bytes().decode().split()
    return [word for word in dict.fromkeys(map(words.spelling.spell, stored)) if word in words]
