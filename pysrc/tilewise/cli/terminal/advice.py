"""Asking for advice and showing it, for the commands that suggest words."""

from collections.abc import Sequence

from tilewise.cli.terminal.output import echo, print_table
from tilewise.coach.advice.plausible import last_used
from tilewise.coach.advice.summary import ESTIMATE_NOTE, words_left_text
from tilewise.game.game import Game
from tilewise.messages import fine_percent
from tilewise.solver.advice import Suggestion
from tilewise.solver.best.proof.running import Opener
from tilewise.words.english import original_answers
from tilewise.words.spelling import capital

_SCORES = {
    "guesses": ("Guesses", "{:.4f}"),
    "bits": ("Bits", "{:.3f}"),
    "share": ("Rules out", "{:.2%}"),
    "words": ("Largest group", "{:,.0f}"),
    "percent": ("Score", "{:.4f}%"),
    "points": ("Points", "{:.5g}"),
}


def print_suggestions(
    game: Game, suggestions: Sequence[Suggestion], unit: str, tests: Sequence[str] = ()
) -> None:
    """Print ranked words, with a tick on each that is one of the original answers."""
    title, form = _SCORES[unit]
    originals = original_answers()
    columns = {
        ">#": [str(each.rank) for each in suggestions],
        "Word": [capital(each.word) for each in suggestions],
        f">{title}": ["~" * each.estimate + form.format(each.score) for each in suggestions],
        ">Words out": [f"{each.score * _mean_count(game):,.1f}" for each in suggestions if unit == "share"],
        "Tests": [" ".join(capital(letters)) for letters in tests],
        ">Total": [f"{each.total:,}" for each in suggestions if isinstance(each, Opener) and each.total],
        ">At most": [str(each.worst or "") for each in suggestions],
        ">Chance": [
            fine_percent(each.chance) * each.possible for each in suggestions if not game.rules.adversarial
        ],
        "Original": ["✓" * (each.word in originals) for each in suggestions],
        "Used": [(last_used(game.words, each.word) or "") * each.possible for each in suggestions],
    }
    filled = {header: cells for header, cells in columns.items() if any(cells)}
    print_table(list(filled), list(zip(*filled.values(), strict=True)))
    if any(each.estimate for each in suggestions):
        echo(ESTIMATE_NOTE, style="dim")


def _mean_count(game: Game) -> float:
    return sum(len(board.fitting) for board in game.open_boards) / len(game.open_boards)


def print_candidates(game: Game) -> None:
    """Say how many words are left on each board, and name the likeliest."""
    for number, board in enumerate(game.each_board, 1):
        echo((f"Board {number}: " if game.boards > 1 else "") + words_left_text(board))
