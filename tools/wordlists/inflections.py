"""Telling true inflections (ROSES, BAKED) from their look-alikes (CHAOS, TWEED)."""

from tools.wordlists.sources import frequencies, spelling_dictionary
from tools.wordlists.wordnet import meanings


def stems(word: str, ending: str) -> list[str]:
    """Return the words that could give `word` by the spelling rules for an ending such as -s, -ed or -ing."""
    stem = word.removesuffix(ending)
    if stem == word or len(stem) < 2:
        return []
    if ending == "s":
        return [] if stem[-1] == "s" else [stem, *stems(word, "es")]
    undoubled = [stem[:-1]] if stem[-1] == stem[-2] else []
    return [stem, stem + "e", *undoubled, *([stem[:-1] + "y"] if stem[-1] == "i" else [])]


def inflects(word: str, ending: str, *parts_of_speech: str) -> bool:
    """Say whether a word is an ending on a dictionary word of one of these parts of speech."""
    senses = (sense for stem in stems(word, ending) for sense in meanings().get(stem, ()))
    return any(sense.part in parts_of_speech for sense in senses)


def has_stem(word: str, ending: str) -> bool:
    """Say whether a word is an ending on any dictionary word."""
    return any(stem in spelling_dictionary() for stem in stems(word, ending))


def inflected_frequency(word: str) -> float:
    """Return the frequency of a word's commonest inflection. Names and foreign words seldom have one."""
    stem = word[:-1] + "i" if word.endswith("y") else word.removesuffix("e")
    forms = (word + "s", stem + "es", stem + "ed", word.removesuffix("e") + "ing", stem + "est")
    return max(frequencies().get(form, 0.0) for form in forms)
