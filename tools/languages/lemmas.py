"""A second opinion on which words are dictionary forms: simplemma's table from each form to its headword."""

import lzma
import sys
from functools import cache
from importlib import import_module

from tilewise.words.languages import LENGTH
from tools.wordlists.packages import Package

SIMPLEMMA = Package(
    "pypi", "simplemma", "2.0.0", "db33b15f5aed6485a748ce34d1f510ca760af2633289ab9a8493e2afa785c352"
)


@cache
def headword_of(code: str) -> dict[str, str]:
    """Map each short form to its headword, in lower case. A capital marks a name, but for German's nouns."""
    packed = lzma.decompress(SIMPLEMMA.read(f"simplemma/strategies/dictionaries/data/{code}.plzma"))
    # Only simplemma's own code can unpack its data.
    sys.path.append(str(SIMPLEMMA.fetch()))
    table = import_module("simplemma.strategies.dictionaries.frontcode")._decode_stream(packed)
    pairs = ((form.decode(), lemma.decode()) for form, lemma in table.items())
    found: dict[str, str] = {}
    for form, lemma in pairs:
        if len(form) <= LENGTH and (form.islower() or (code == "de" and form.istitle())):
            word = form.lower()
            found[word] = word if found.get(word) == word else lemma.lower()
    return found
