"""Regenerate `wordlists/languages/` from its pinned sources: `python -m tools.languages [CODE...]`."""

import sys

from tilewise.words.languages import LANGUAGES, Language
from tools.languages.openers import best_openers
from tools.languages.sources import notices
from tools.languages.weights import scores_of
from tools.wordlists.files import write_lines

_WEIGHT_UNIT = 10_000


def write_list(language: Language) -> None:
    """Write a language's words, their scores in whole numbers, and its openers."""
    scores = scores_of(language)
    rows = (
        f"{round(100 * each.zipf)} {max(1, round(_WEIGHT_UNIT * each.weight))} {each.is_everyday:d}"
        for each in scores.values()
    )
    write_lines(f"languages/{language.code}.txt", list(scores))
    write_lines(f"languages/{language.code}-scores.txt", ["frequency weight everyday", *rows])
    write_lines(f"languages/{language.code}-openers.txt", best_openers(language.code))


def main() -> None:
    """Write every file."""
    for code in sys.argv[1:] or LANGUAGES:
        write_list(LANGUAGES[code])
    for name, notice in notices().items():
        write_lines(f"licences/{name}.txt", [line.rstrip() for line in notice.splitlines()])


if __name__ == "__main__":
    main()
