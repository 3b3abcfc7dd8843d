"""The numbers that describe a word to the models."""

import math
import re
from collections import Counter
from collections.abc import Callable, Sequence

import numpy as np

from tilewise.arrays import Floats
from tools.wordlists import sources
from tools.wordlists.inflections import has_stem, inflected_frequency, inflects
from tools.wordlists.wordnet import PARTS_OF_SPEECH, meanings

Traits = dict[str, float]

_OTHER_LANGUAGES = ("de", "es", "fr")
_LABELS = {
    "insult": re.compile("offensive|obscene|vulgar|derogatory|disparaging|ethnic slur"),
    "dated": re.compile("archaic|obsolete|formerly"),
    "regional": re.compile("British|Scottish|Scotland|Australia"),
}


def familiarity(word: str) -> Traits:
    """Describe how well a word is known, as an ordinary American word and not as a name."""
    zipf = sources.frequencies().get(word, 0.0)
    level = sources.scowl_levels("english", "american").get(word, 80)
    abroad = sum(sources.frequencies(language).get(word, 0.0) for language in _OTHER_LANGUAGES)
    spoken = sources.spoken_counts()
    return {
        **{f"frequency over {knee}": max(0.0, zipf - knee) for knee in (0, 1.5, 2, 2.5, 3, 4)},
        **{f"level {size}": level <= size for size in sources.SCOWL_LEVELS},
        "in a large dictionary": word in sources.spelling_dictionary(),
        "British": level == 80 and word in sources.scowl_levels("british"),
        "also a name": word.title() in sources.spelling_dictionary(),
        "frequency as a name": zipf * (word.title() in sources.spelling_dictionary()),
        "frequency outside SCOWL": zipf * (level == 80),
        "frequency abroad": abroad / len(_OTHER_LANGUAGES),
        "frequency of inflections": inflected_frequency(word),
        "spoken": math.log10(1 + spoken.get(word, 0)),
        "spoken with a capital": math.log10(1 + spoken.get(word.title(), 0)),
        "senses": math.log1p(len(meanings().get(word, ()))),
    }


def form(word: str) -> Traits:
    """Describe what kind of word it is: inflected, offensive, a noun and so on."""
    senses = meanings().get(word, [])
    parts = {sense.part for sense in senses}
    plural = has_stem(word, "s")
    return {
        "ends in s": word.endswith("s") and not word.endswith(("ss", "us")),
        "plural": plural,
        "plural with no sense of its own": plural and not senses,
        "ends in ed": word.endswith("ed") and not word.endswith("eed"),
        "past tense": inflects(word, "ed", "verb"),
        "past tense in ied": word.endswith("ied"),
        "participle": inflects(word, "ing", "verb"),
        "comparative": inflects(word, "er", "adj") or inflects(word, "est", "adj"),
        "doer": inflects(word, "er", "verb"),
        "adverb in ly": inflects(word, "ly", "adj"),
        "adjective in y": inflects(word, "y", "noun", "verb"),
        "no sense of its own": not senses,
        **{part: part in parts for part in PARTS_OF_SPEECH},
        "obscene": word in sources.obscenities(),
        **{f"offends {rating}": sources.offensiveness().get(word, -1) >= rating for rating in range(3)},
        **{name: any(label.search(sense.gloss) for sense in senses) for name, label in _LABELS.items()},
    }


def is_taboo(word: str) -> bool:
    """Say whether a word is listed as obscene, or is both rated and defined as an insult."""
    insults = any(_LABELS["insult"].search(sense.gloss) for sense in meanings().get(word, ()))
    return word in sources.obscenities() or (insults and sources.offensiveness().get(word, 0) > 0)


def meaning(word: str) -> Traits:
    """Describe what a word is about, as the share of its senses in each of WordNet's topics."""
    topics = Counter(sense.topic for sense in meanings().get(word, ()))
    return {f"topic {topic}": count / topics.total() for topic, count in topics.items()}


def spelling(word: str) -> Traits:
    """Describe a word's letters, its ends and its pairs of letters."""
    marked = f"^{word}$"
    return {
        **{f"has {letter}": 1 for letter in word},
        **{f"pair {marked[start : start + 2]}": 1 for start in range(len(word) + 1)},
        f"starts {word[:2]}": 1,
        f"ends {word[-2:]}": 1,
        "repeated letters": len(word) - len(set(word)),
    }


def table(words: Sequence[str], describe: Callable[[str], Traits]) -> Floats:
    """Return [words, traits], with the traits in the order of their names."""
    described = [describe(word) for word in words]
    column = {name: number for number, name in enumerate(sorted(set().union(*described)))}
    values = np.zeros((len(words), len(column)))
    for row, traits in zip(values, described, strict=True):
        row[[column[name] for name in traits]] = list(traits.values())
    return values
