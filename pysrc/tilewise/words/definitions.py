"""What English words mean, from WordNet.

After its heading, a line of `definitions-N.txt` holds a word and its senses, commonest first, between tabs. A sense
is a letter of `PARTS` and a text. `=nv rose` stands for the noun and verb senses of the stem ROSE.
"""

from dataclasses import dataclass
from functools import lru_cache

from tilewise.words.data import data_path
from tilewise.words.manifest import LENGTHS

HEADING = "tilewise definitions 1"
PARTS = {"n": "noun", "v": "verb", "a": "adjective", "r": "adverb"}
STEM = "="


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
    _heading, *lines = data_path(f"definitions-{length}.txt").read_bytes().decode().splitlines()
    return dict(line.split("\t", 1) for line in lines)
