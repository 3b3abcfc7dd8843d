"""Choose a language's words, weigh each by its frequency and its form, and mark those that any game would accept.

The makers of games pick words that most people know, and prefer a headword to a plural or a verb's form. There are
no past answers to fit to, so the numbers here are judgements.
"""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from tilewise.words.languages import LENGTH, Language
from tools.languages.hunspell import Form
from tools.languages.lemmas import headword_of
from tools.languages.sources import crude_words, forms_of
from tools.wordlists.sources import frequencies

# Half of all people are taken to know a word of this Zipf frequency.
_HALF_KNOWN, _SPREAD = 2.8, 0.45
_EVERYDAY_ZIPF = 3
_UNLISTED, _ONLY_IN_SECOND_DICTIONARY, _DERIVED, _WITH_PRONOUN, _FOREIGN = 0.04, 0.25, 0.2, 0.02, 0.1
# A word that is this much commoner in English is a loan or, if no dictionary has it, only a quotation.
_ENGLISH_GAP = 0.7
# A word that no dictionary has is given no higher frequency than this.
_UNLISTED_ZIPF = 2.0
_ROMAN_NUMERAL = re.compile("m*(c[md]|d?c*)(x[cl]|l?x*)(i[xv]|v?i*)")
_NOTHING = "(?!)"


@dataclass(frozen=True)
class Taste:
    """What a language's games pick, beside a well-known headword with a weight of 1.

    `inflected` is the weight of another form, `in_s` that of one that ends in -s, and `conjugated` that of a form of
    an `infinitive` that is no `participle`. `obscure` is that of a headword that is never seen. A word that no
    dictionary has is taken from a Zipf frequency of `unlisted_from`. A dictionary that `derives_nouns` lists CASA
    as a form of CASO, so the second dictionary says what is a headword. A word is a loan if its Zipf frequency in
    English is higher by `loan_gap`.

    The other patterns match whole words. A `derived` word is one in its own right, which a printed dictionary would
    list. A verb `with_pronoun` is none, though some dictionaries list it. Few games take a word that is spelt in a
    `foreign` way.
    """

    inflected: float = 0.22
    in_s: float = 0.12
    conjugated: float = 0.03
    obscure: float = 0.03
    unlisted_from: float = 2.7
    loan_gap: float = _ENGLISH_GAP
    unseen_forms: bool = True
    derives_nouns: bool = False
    infinitive: str = _NOTHING
    participle: str = _NOTHING
    derived: str = _NOTHING
    with_pronoun: str = _NOTHING
    foreign: str = _NOTHING

    def share_of(self, word: str, *, is_listed_headword: bool, headword: str | None) -> float:
        """Return the weight of a well-known word of this form. The second dictionary gives its `headword`."""
        if headword != word and re.fullmatch(self.with_pronoun, word):
            return _WITH_PRONOUN
        share = self._share_of_form(word, headword)
        if is_listed_headword or headword == word:
            # Where the two dictionaries disagree, the weight lies between their opinions.
            share = 1 if is_listed_headword and headword in (word, None) else math.sqrt(share)
        return share * (_FOREIGN if re.fullmatch(self.foreign, word) else 1)

    def _share_of_form(self, word: str, headword: str | None) -> float:
        if re.fullmatch(self.derived, word):
            return _DERIVED
        is_verb = headword != word and re.fullmatch(self.infinitive, headword or "")
        if is_verb and not re.fullmatch(self.participle, word):
            return self.conjugated
        return self.in_s if word.endswith("s") else self.inflected


TASTES = {
    "es": Taste(
        with_pronoun="(ser|dar|ver|oír|ir|haz|pon|ten|ven|[dsv][ae]d|d[aeiéí]|[sv][eé]|[áéíóú].[ae]|.[áé][ae])"
        "(me|te|se|nos|os|l[aeo]s?)",
        foreign=".*[kw].*",
    ),
    # Its games take a verb's infinitive and its past participle, and few other forms.
    "fr": Taste(infinitive=".*(er|ir|re)", participle=".*(é|ée|ie|ue|i|u|és|ées|ies|ues|us)"),
    # Its dictionary is small, and leaves out many loans. A name has a capital as a noun does, but English has it too.
    "de": Taste(inflected=0.3, in_s=0.1, unlisted_from=2.2, derives_nouns=True, loan_gap=-0.7),
    # Its own words end in a plain vowel.
    "it": Taste(
        inflected=0.35,
        derives_nouns=True,
        with_pronoun="(far|dar|dir|fam|dam|dim|dil|dic|usa|ama)(mi|ti|ci|vi|si|ne|l[aeio])",
        foreign=".*[jkwxy].*|.*[^aeiou]",
    ),
    # Brazil's dictionary conjugates thousands of verbs that nobody uses.
    "pt": Taste(obscure=0.02, unseen_forms=False, foreign=".*[kwy].*"),
    # Every noun has a genitive in -s.
    "sv": Taste(in_s=0.05),
    # Its frequencies stop at 3, so well-known words are unseen too. Its lexicon leaves out ÇAYCI and TELLİ.
    "tr": Taste(
        inflected=0.02,
        in_s=0.02,
        obscure=0.55,
        unseen_forms=False,
        derived=".*(l[ıiuü]k?|[cç][ıiuüae]|s[ıiuü]z|[ıiuü]ş|m[ae])",
    ),
}


@dataclass(frozen=True, order=True)
class Score:
    """A word's weight, the Zipf frequency that its list gives it, and whether it is safe to advise as a test word."""

    weight: float
    zipf: float
    is_everyday: bool = False


def scores_of(language: Language) -> dict[str, Score]:
    """Return, in order and with their accents, the words that have five letters under one of a language's rules."""
    # A foreign accent would need a key of its own for the sake of one word.
    native = replace(language.spelling(), keep=language.kept + language.folded)
    keys = set(language.keys + language.folded) - {" "}
    found: dict[str, Score] = {}
    listed = list(_listed(language))
    for written, score in (*listed, *_unlisted(language, {word for word, _score in listed})):
        word = native.spell(written)
        if set(word) <= keys and any(
            len(language.spelling(rule).spell(word)) == LENGTH for rule in language.rules
        ):
            found[word] = max(score, found.get(word, score))
    return dict(sorted(found.items()))


def _listed(language: Language) -> Iterator[tuple[str, Score]]:
    taste, spell = TASTES.get(language.code, Taste()), language.spelling("keep").spell
    zipfs, headwords = frequencies(language.code), headword_of(language.code)
    forms = list(forms_of(language.code))
    # A word that is also a name owes its frequency to that. Games leave out crude words.
    unsafe = {spell(form.word) for form in forms if not _is_common_word(form.word, language)}
    unsafe |= crude_words(language.code)
    for form in forms:
        word = spell(form.word)
        # wordfreq writes ß as ss.
        zipf = zipfs.get(word.replace("ß", "ss"), 0.0)
        if _is_common_word(form.word, language) and (zipf or _may_be_unseen(form, taste)):
            headword = headwords.get(word)
            is_headword = form.is_headword or (taste.derives_nouns and headword == word)
            share = taste.share_of(word, is_listed_headword=is_headword, headword=headword)
            is_safe = (
                is_headword and headword == word and word not in unsafe and _is_native(word, zipf, taste)
            )
            score = Score(share * _known(zipf, taste), zipf, is_safe and zipf >= _EVERYDAY_ZIPF)
            yield word, score
            # Most German games write GROSS for groß, even where they keep the umlauts.
            if "ß" in word and not (swiss := word.replace("ß", "ss")).isascii():
                yield swiss, Score(0.4 * score.weight, min(zipf, _UNLISTED_ZIPF))


def _is_native(word: str, zipf: float, taste: Taste) -> bool:
    return frequencies().get(word, 0) < zipf + taste.loan_gap and not re.fullmatch(taste.foreign, word)


def _may_be_unseen(form: Form, taste: Taste) -> bool:
    """Say whether a form is wanted even if the frequencies have never seen it."""
    is_wanted = form.is_headword or taste.unseen_forms or re.fullmatch(taste.derived, form.word)
    return bool(is_wanted) and not _ROMAN_NUMERAL.fullmatch(form.word.lower())


def _unlisted(language: Language, listed: set[str]) -> Iterator[tuple[str, Score]]:
    """Yield the words in use that the first dictionaries lack, but not one of theirs with its accents left off."""
    taste, bare = TASTES.get(language.code, Taste()), language.spelling("fold").spell
    english, known = frequencies(), {bare(word).replace("ı", "i") for word in listed}
    headwords = headword_of(language.code)
    for word, zipf in frequencies(language.code).items():
        if word in listed:
            continue
        if word in headwords:
            share = taste.share_of(word, is_listed_headword=headwords[word] == word, headword=headwords[word])
            yield (
                word,
                Score(_ONLY_IN_SECOND_DICTIONARY * share * _known(zipf, taste), min(zipf, _UNLISTED_ZIPF)),
            )
        elif zipf >= taste.unlisted_from and english.get(word, 0) < zipf + _ENGLISH_GAP and word not in known:
            yield word, Score(_UNLISTED * taste.inflected * _known(zipf, taste), _UNLISTED_ZIPF)


def _is_common_word(word: str, language: Language) -> bool:
    """Say whether a word is no name or abbreviation. In German a noun has a capital too."""
    return word.islower() or (language.code == "de" and word.istitle())


def _known(zipf: float, taste: Taste) -> float:
    return taste.obscure + (1 - taste.obscure) / (1 + math.exp((_HALF_KNOWN - zipf) / _SPREAD))
