"""Compare forms of the `nyt` prior by walk-forward log-loss: `python -m tools.wordlists.validate`.

Each puzzle that the editor's taste was not fitted to is predicted from the answers before it, and again with the
last months of them unknown, as on a site whose history is out of date.
"""

import math
from dataclasses import replace
from datetime import date

import numpy as np

from tilewise.arrays import Floats
from tilewise.words.days import day_numbered, puzzle_number
from tilewise.words.english import english_list, vocabulary
from tilewise.words.history import FILES_START, packaged_history
from tilewise.words.prior import Form, Vocabulary, learned_prior

GAPS = (0, 120, 365)
RIVALS = {
    "fade": (0.96, 0.99, 1),
    "least_share": (0.01, 0.06),
    "reach": (12, 100, math.inf),
    "anywhere": (1, 4),
    "doubt": (0, 4, 16),
}


def losses(form: Form, words: Vocabulary, gap: int, since: date = FILES_START) -> Floats:
    """Return the bits of surprise at each answer, when those of the `gap` days before it are unknown."""
    history, chances = packaged_history(), []
    for number in range(puzzle_number(since), len(history.answers)):
        known = history.before(day_numbered(number - gap)).before(day_numbered(number))
        chances.append(learned_prior(known, words, form)[words.index[history.answers[number]]])
    bits: Floats = -np.log2(chances)
    return bits


def main() -> None:
    """Print the log-loss of our form, and how much each rival adds to it."""
    words = vocabulary(packaged_history())
    ours = [losses(Form(), words, gap) for gap in GAPS]
    print(f"Bits an answer on the {len(ours[0])} puzzles since {FILES_START}, with standard errors")
    _print_row("unknown days", [str(gap) for gap in GAPS])
    _print_row("ours", [f"{bits.mean():.3f}" for bits in ours])
    rivals = {
        f"{name} {value:g}": (replace(Form(), **{name: value}), words)
        for name, values in RIVALS.items()
        for value in values
    }
    rivals["no taste"] = Form(), replace(words, appeal=english_list("open", 5).prior)
    for name, rival in rivals.items():
        _print_row(name, [_change(losses(*rival, gap) - bits) for gap, bits in zip(GAPS, ours, strict=True)])


def _change(bits: Floats) -> str:
    return f"{bits.mean():+.3f} ({bits.std(ddof=1) / math.sqrt(len(bits)):.3f})"


def _print_row(name: str, cells: list[str]) -> None:
    print(f"{name:<20}", *(f"{cell:>16}" for cell in cells), flush=True)


if __name__ == "__main__":
    main()
