"""What English words mean.

`definitions-written.txt` has plain definitions of five-letter words, which come first. `definitions-N.txt` has
WordNet's, for words of N letters. After the heading of either, a line holds a word and its senses, commonest first,
between tabs. A sense is a letter of `PARTS` and a text. `=nv rose` stands for the noun and verb senses of the
stem ROSE.
"""

from dataclasses import dataclass
from functools import lru_cache

from tilewise.words.data import read_entries
from tilewise.words.manifest import LENGTHS

HEADING = "tilewise definitions 1"
PARTS = {
    "n": "noun",
    "v": "verb",
    "a": "adjective",
    "r": "adverb",
    "i": "interjection",
    "p": "preposition",
    "o": "pronoun",
    "c": "conjunction",
    "d": "determiner",
}
STEM = "="
WRITTEN, WRITTEN_LENGTH = "definitions-written.txt", 5


@dataclass(frozen=True)
class Sense:
    """One meaning. `of` is the word that `text` defines: the word asked about or, for an inflection, its stem."""

    part: str
    text: str
    of: str


def senses_of(word: str) -> tuple[Sense, ...]:
    """Return the senses of a lower-case word, commonest first: none for a word that the dictionary lacks."""
    if len(word) not in LENGTHS:
        return ()
    entries = _entries(len(word))
    senses: list[Sense] = []
    for kind, text in _fields(entries, word):
        if kind.startswith(STEM):
            own = (field for field in _fields(entries, text) if field[0] in PARTS and field[0] in kind)
            senses += [Sense(PARTS[letter], meaning, text) for letter, meaning in own]
        else:
            senses.append(Sense(PARTS[kind], text, word))
    return tuple(senses)


def _fields(entries: dict[str, str], word: str) -> list[list[str]]:
    return [field.split(" ", 1) for field in entries.get(word, "").split("\t") if field]


@lru_cache(1)
def _entries(length: int) -> dict[str, str]:
    entries = read_entries(f"definitions-{length}.txt")
    written = read_entries(WRITTEN) if length == WRITTEN_LENGTH else {}
    return entries | {word: f"{senses}\t{entries.get(word, '')}" for word, senses in written.items()}
