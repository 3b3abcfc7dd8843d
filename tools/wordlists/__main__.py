"""Regenerate `wordlists/` from its pinned sources: `python -m tools.wordlists`. The history is left alone."""

import re

from tilewise.words.manifest import LENGTHS
from tools.wordlists import scores, sources
from tools.wordlists.definitions import definition_lines
from tools.wordlists.files import write_lines
from tools.wordlists.notices import notices

# As many senses as keep a file near 400 KB gzipped. The other lengths have more words that WordNet knows.
_SENSES, _SENSES_AT_OTHER_LENGTHS = 5, 1


def english_words(length: int) -> list[str]:
    """Return SCOWL's words of a length, in American and British spelling, without names and possessives."""
    known = sources.spelling_dictionary().union(sources.scowl_levels("english", "american", "british"))
    return sorted(filter(re.compile(f"[a-z]{{{length}}}").fullmatch, known))


def main() -> None:
    """Write every file."""
    for name, words in sources.game_lists().items():
        write_lines(f"{name}.txt", words)
    _write_scores("guesses", scores.five_letter_columns())
    write_lines("definitions-5.txt", definition_lines(sources.game_lists()["guesses"], _SENSES))
    for length in LENGTHS:
        if length != 5:
            words = english_words(length)
            write_lines(f"english-{length}.txt", words)
            _write_scores(f"english-{length}", scores.other_length_columns(words))
            write_lines(f"definitions-{length}.txt", definition_lines(words, _SENSES_AT_OTHER_LENGTHS))
    for name, notice in notices().items():
        write_lines(f"licences/{name}.txt", notice)


def _write_scores(stem: str, columns: dict[str, list[int]]) -> None:
    rows = (" ".join(map(str, row)) for row in zip(*columns.values(), strict=True))
    write_lines(f"{stem}-scores.txt", [" ".join(columns), *rows])


if __name__ == "__main__":
    main()
