"""WordNet: the meanings of words, and the irregular inflections."""

import re
from dataclasses import dataclass
from functools import cache

from tools.wordlists.packages import WINK_LEXICON, WORDNET

PARTS_OF_SPEECH = {"noun": "noun", "verb": "verb", "adj": "adjective", "adv": "adverb"}
"""WordNet's name for each part of speech, and ours."""

_PART_OF_KEY = {"1": "noun", "2": "verb", "3": "adj", "4": "adv", "5": "adj"}
_MODALS = ("could", "would")  # WordNet knows CAN and WILL only as other verbs.
# The usage labels "disparagement", "ethnic slur" and "obscenity", as the pointers that lead to them.
_CRUDE_USAGE = re.compile(";u (06730109|06731706|07139048)")
_CRUDE_GLOSS = re.compile(
    r"(offensive|obscene|vulgar|derogatory|disparaging)( \w+){0,2} (term|name|word)s?\b|ethnic slur|vulgar slang"
    r"|\((offensive|obscene|vulgar|derogatory)\b|(slang|informal|street) (term|name)s? for (sex|a penis)"
)


@dataclass(frozen=True)
class Meaning:
    """One sense of a word.

    `topic` is the number of WordNet's file for it, such as animals or food. `uses` counts it in a tagged corpus,
    and `rank` is its place among the word's senses of that part of speech. An `instance` is one person or place.
    """

    part: str
    topic: int
    gloss: str
    uses: int
    rank: int
    crude: bool
    instance: bool


@cache
def meanings() -> dict[str, list[Meaning]]:
    """Return the meanings of each word. Names keep their capitals."""
    found: dict[str, list[Meaning]] = {}
    for part in PARTS_OF_SPEECH:
        for line in WORDNET.read(f"dict/data.{part}").decode().splitlines():
            if not line.startswith(" "):
                for word, meaning in _synset(part, line):
                    found.setdefault(word, []).append(meaning)
    return found


@cache
def irregular_stems() -> dict[str, list[tuple[str, str]]]:
    """Return the stems of forms such as WOKEN and GEESE, each with its part of speech."""
    found: dict[str, list[tuple[str, str]]] = {}
    for part in ("noun", "verb", "adj"):
        script = WINK_LEXICON.read(f"src/wn-{PARTS_OF_SPEECH[part]}-exceptions.js").decode()
        for form, stem in re.findall(r"^exceptions\.(\w+) = '?([a-z]+)", script, re.MULTILINE):
            if form not in _MODALS:
                found.setdefault(form, []).append((stem, part))
    return found


def _synset(part: str, line: str) -> list[tuple[str, Meaning]]:
    fields, _, gloss = line.partition("|")
    offset, topic, _kind, size, *rest = fields.split()
    words = [word.partition("(")[0] for word in rest[: 2 * int(size, 16) : 2]]
    crude, instance = bool(_CRUDE_USAGE.search(fields) or _CRUDE_GLOSS.search(gloss)), " @i " in fields
    return [
        (word, Meaning(part, int(topic), gloss, *_usage()[word.lower(), part, offset], crude, instance))
        for word in words
    ]


@cache
def _usage() -> dict[tuple[str, str, str], tuple[int, int]]:
    """Return the uses and the rank of each sense, by word, part of speech and synset."""
    lines = (
        line.replace("%", " ").split() for line in WORDNET.read("dict/index.sense").decode().splitlines()
    )
    return {
        (word, _PART_OF_KEY[key[0]], offset): (int(uses), int(rank))
        for word, key, offset, rank, uses in lines
    }
