"""Choose a language's words, and weigh each by its frequency and its form.

The makers of games pick words that most people know, and prefer a headword to a plural or a verb's form. There are
no past answers to fit to, so the numbers here are judgements.
"""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from tilewise.words.languages import LENGTH, Language
from tools.languages.hunspell import Form
from tools.languages.sources import forms_of
from tools.wordlists.sources import frequencies

# Half of all people are taken to know a word of this Zipf frequency.
_HALF_KNOWN, _SPREAD = 2.8, 0.45
_UNLISTED, _RESPELT, _DERIVED = 0.04, 0.4, 0.2
# A word that is this much commoner in English is a quotation, not a loan.
_ENGLISH_GAP = 0.7
# A word that no dictionary has is given no higher frequency, so that it is not offered as an everyday guess.
_UNLISTED_ZIPF = 2.0
_ROMAN_NUMERAL = re.compile("m*(c[md]|d?c*)(x[cl]|l?x*)(i[xv]|v?i*)")
_WITHOUT_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ß": "ss"})


@dataclass(frozen=True)
class Taste:
    """What a language's games pick, beside a well-known headword with a weight of 1.

    `inflected` is the weight of another form, and `in_s` that of one that ends in -s. `obscure` is that of a headword
    that is never seen. A word that no dictionary has is taken from a Zipf frequency of `unlisted_from`.
    `derived` matches the endings that make a new word, which a printed dictionary would list.
    """

    inflected: float = 0.22
    in_s: float = 0.12
    obscure: float = 0.03
    unlisted_from: float = 2.7
    unseen_forms: bool = True
    derived: str | None = None

    def is_derived(self, form: Form) -> bool:
        """Say whether a form is a word in its own right."""
        return self.derived is not None and re.search(self.derived, form.word) is not None

    def share_of(self, form: Form) -> float:
        """Return the weight of a well-known word of this form."""
        if form.is_headword:
            return 1
        if self.is_derived(form):
            return _DERIVED
        return self.in_s if form.word.endswith("s") else self.inflected


TASTES = {
    # Its dictionary is small, and leaves out many loans.
    "de": Taste(inflected=0.3, in_s=0.1, unlisted_from=2.2),
    # Its dictionary derives CASA from CASO, so many a noun counts as inflected.
    "it": Taste(inflected=0.5),
    # Brazil's dictionary conjugates thousands of verbs that nobody uses.
    "pt": Taste(obscure=0.02, unseen_forms=False),
    # Every noun has a genitive in -s.
    "sv": Taste(in_s=0.05),
    # Its frequencies stop at 3, so well-known words are unseen too. Its lexicon leaves out ÇAYCI and TELLİ.
    "tr": Taste(
        inflected=0.02,
        in_s=0.02,
        obscure=0.55,
        unseen_forms=False,
        derived="(l[ıiuü]k?|[cç][ıiuüae]|s[ıiuü]z|[ıiuü]ş|m[ae])$",
    ),
}


@dataclass(frozen=True, order=True)
class Score:
    """A word's weight, and the Zipf frequency that its list gives it."""

    weight: float
    zipf: float


def scores_of(language: Language) -> dict[str, Score]:
    """Return a language's words, with their accents, in order."""
    # A foreign accent would need a key of its own for the sake of one word.
    native = replace(language.spelling(), keep=language.kept + language.folded)
    keys = set(language.keys + language.folded) - {" "}
    found: dict[str, Score] = {}
    listed = list(_listed(language))
    for written, score in (*listed, *_unlisted(language, [word for word, _score in listed])):
        word = native.spell(written)
        if len(word) == LENGTH and set(word) <= keys:
            found[word] = max(score, found.get(word, score))
    return dict(sorted(found.items()))


def _listed(language: Language) -> Iterator[tuple[str, Score]]:
    taste, spell = TASTES.get(language.code, Taste()), language.spelling("keep").spell
    zipfs = frequencies(language.code)
    for form in forms_of(language.code):
        word = spell(form.word)
        # wordfreq writes ß as ss.
        zipf = zipfs.get(word.replace("ß", "ss"), 0.0)
        is_wanted = zipf or (
            (form.is_headword or taste.unseen_forms or taste.is_derived(form))
            and not _ROMAN_NUMERAL.fullmatch(word)
        )
        if is_wanted and _is_common_word(form.word, language):
            yield from _spellings(word, Score(taste.share_of(form) * _known(zipf, taste), zipf), language)


def _unlisted(language: Language, listed: list[str]) -> Iterator[tuple[str, Score]]:
    """Yield the common words that the dictionaries lack, but not one of theirs with its accents left off."""
    taste, bare = TASTES.get(language.code, Taste()), language.spelling("fold").spell
    english, known = frequencies(), {bare(word).replace("ı", "i") for word in listed}
    for word, zipf in frequencies(language.code).items():
        is_common = zipf >= taste.unlisted_from and english.get(word, 0) < zipf + _ENGLISH_GAP
        if is_common and not (word.isascii() and word in known):
            yield word, Score(_UNLISTED * taste.inflected * _known(zipf, taste), _UNLISTED_ZIPF)


def _is_common_word(word: str, language: Language) -> bool:
    """Say whether a word is no name or abbreviation. In German a noun has a capital too."""
    return word.islower() or (language.code == "de" and word.istitle())


def _known(zipf: float, taste: Taste) -> float:
    return taste.obscure + (1 - taste.obscure) / (1 + math.exp((_HALF_KNOWN - zipf) / _SPREAD))


def _spellings(word: str, score: Score, language: Language) -> Iterator[tuple[str, Score]]:
    """Some German games write KAESE for Käse, and most write GROSS for groß."""
    yield word, score
    if language.code == "de" and not word.isascii():
        respelt = Score(_RESPELT * score.weight, min(score.zipf, _UNLISTED_ZIPF))
        yield from ((other, respelt) for other in (word.replace("ß", "ss"), word.translate(_WITHOUT_UMLAUTS)))
