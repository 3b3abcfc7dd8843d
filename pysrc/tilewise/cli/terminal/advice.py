"""Show ranked words, and the words that are left."""

from collections.abc import Sequence

from tilewise.api import Game, fine_percent
from tilewise.api.advice import Suggestion
from tilewise.api.summary import ESTIMATE_NOTE, last_used, words_left_text
from tilewise.cli.terminal.output import echo, print_table

_SCORES = {
    "guesses": ("Guesses", "{:.4f}"),
    "bits": ("Bits", "{:.3f}"),
    "share": ("Rules out", "{:.2%}"),
    "words": ("Largest group", "{:,.0f}"),
    "percent": ("Score", "{:.4f}%"),
    "points": ("Points", "{:.5g}"),
}


def print_suggestions(game: Game, suggestions: Sequence[Suggestion], unit: str) -> None:
    """Print ranked words, with a tick on each that is one of the original answers. An empty column is left out."""
    (title, form), show = _SCORES[unit], game.words.show
    totals = (getattr(each, "total", None) for each in suggestions)
    columns = {
        ">#": [str(each.rank) for each in suggestions],
        "Word": [show(each.word) for each in suggestions],
        f">{title}": ["~" * each.estimate + form.format(each.score) for each in suggestions],
        ">Words out": [f"{each.score * _mean_count(game):,.1f}" for each in suggestions if unit == "share"],
        "Tests": [" ".join(map(show, getattr(each, "tests", ""))) for each in suggestions],
        ">Total": [f"{total:,}" for total in totals if total],
        ">At most": [str(each.worst or "") for each in suggestions],
        ">Chance": [
            fine_percent(each.chance) * each.possible for each in suggestions if not game.rules.adversarial
        ],
        "Original": ["✓" * each.original for each in suggestions],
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
        echo(*[f"Board {number}:"] * (game.boards > 1), words_left_text(board))
