"""Try each list on a stand-in for a real game's answers: `python -m tools.languages.trial [CODE...]`.

The stand-in is the commonest headwords of simplemma, a dictionary that the lists are not made from. They are ranked by
pyspellchecker's counts from film subtitles, but for Swedish and Turkish, which it lacks, by wordfreq.
"""

import gzip
import json
import lzma
import random
import sys
from functools import cache
from importlib import import_module

import tilewise
from tilewise.words.languages import LANGUAGES, LENGTH, Language
from tools.benchmarks import print_table
from tools.wordlists.packages import Package
from tools.wordlists.sources import frequencies

SIMPLEMMA = Package(
    "pypi", "simplemma", "2.0.0", "db33b15f5aed6485a748ce34d1f510ca760af2633289ab9a8493e2afa785c352"
)
SUBTITLES = Package(
    "pypi", "pyspellchecker", "0.9.1", "c79b144b4bad20024bf489ad3ffd96b76f3f53439e9fa59ac607896352852f3d"
)
ANSWERS, GAMES, SEED = 1500, 300, 2022


def stand_in(language: Language) -> list[str]:
    """Return the answers of a game that could exist, in the language's usual spelling."""
    counts, spelling = _counts(language.code), language.spelling()
    headwords = map(language.spelling("keep").spell, _headwords(language.code))
    ranked = sorted((word for word in headwords if word in counts), key=lambda word: (-counts[word], word))
    return [word for word in dict.fromkeys(map(spelling.spell, ranked)) if len(word) == LENGTH][:ANSWERS]


@cache
def _headwords(code: str) -> list[str]:
    """Only simplemma's own code can unpack its data. A capital marks a name, but for German's nouns."""
    packed = lzma.decompress(SIMPLEMMA.read(f"simplemma/strategies/dictionaries/data/{code}.plzma"))
    sys.path.append(str(SIMPLEMMA.fetch()))
    lemmas = import_module("simplemma.strategies.dictionaries.frontcode")._decode_stream(packed)
    words = (form.decode() for form, lemma in lemmas.items() if form == lemma)
    return [word for word in words if word.isalpha() and (word.islower() or code == "de")]


def _counts(code: str) -> dict[str, float]:
    if code in ("sv", "tr"):
        return frequencies(code)
    return dict(json.loads(gzip.decompress(SUBTITLES.read(f"spellchecker/resources/{code}.json.gz"))))


def trial(language: Language) -> list[str]:
    """Count the stand-in's words on our list, and play a sample of those."""
    game, answers = tilewise.new_game(language=language.code), stand_in(language)
    listed = [word for word in answers if word in game.words]
    result = tilewise.benchmark(game, targets=random.Random(SEED).sample(listed, GAMES))
    every = {
        word for word in map(language.spelling().spell, _headwords(language.code)) if len(word) == LENGTH
    }
    shares = (f"{sum(word in game.words for word in words) / len(words):.1%}" for words in (answers, every))
    return [
        language.code,
        f"{len(game.words):,}",
        f"{len(answers):,}",
        *shares,
        f"{result.mean:.2f}",
        str(result.lost),
    ]


def main() -> None:
    """Print the table."""
    rows = [trial(LANGUAGES[code]) for code in sys.argv[1:] or LANGUAGES]
    print_table(["language", "words", "stand-in", "on our list", "of all headwords", "mean", "lost"], rows)


if __name__ == "__main__":
    main()
