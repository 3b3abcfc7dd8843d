"""Asking for advice and showing it, for the commands that suggest words."""

from collections.abc import Sequence

from tilewise.cli.output import print_table, say
from tilewise.features.wording import capital, counted
from tilewise.lists.english import original_answers
from tilewise.rules.game import Game
from tilewise.solver.advice import Suggestion

_SHOWN_CANDIDATES = 12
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
        f">{title}": [form.format(each.score) for each in suggestions],
        ">Words out": [f"{each.score * _mean_count(game):,.1f}" for each in suggestions if unit == "share"],
        "Tests": [" ".join(capital(letters)) for letters in tests],
        ">At most": [str(each.worst or "") for each in suggestions],
        ">Chance": [
            percent(each.chance) * each.possible for each in suggestions if not game.rules.adversarial
        ],
        "Original": ["✓" * (each.word in originals) for each in suggestions],
    }
    filled = {header: cells for header, cells in columns.items() if any(cells)}
    print_table(list(filled), list(zip(*filled.values(), strict=True)))


def _mean_count(game: Game) -> float:
    return sum(len(board.fitting) for board in game.open_boards) / len(game.open_boards)


def print_candidates(game: Game) -> None:
    """Say how many words are left on each board, and name the likeliest."""
    for number, board in enumerate(game.each_board, 1):
        say((f"Board {number}: " if game.boards > 1 else "") + _words_left(board))


def _words_left(board: Game) -> str:
    if board.won:
        return f"Solved in {len(board.rows)}."
    count, shown = len(board.fitting), board.likeliest[:_SHOWN_CANDIDATES]
    if not board.rows and not board.clues:
        return f"{counted(count, 'possible answer')}."
    likely, rare = (
        " ".join(board.words.spell(shown[board.words.rare[shown] == flag])) for flag in (False, True)
    )
    named = "; ".join(filter(None, [likely, rare and f"rare: {rare}"]))
    return f"{counted(count, 'word')} left: {named}{' …' * (count > len(shown))}"


def percent(chance: float) -> str:
    """Write a chance so that a small one is not 0% and a large one is not 100%."""
    text = f"{chance:.1%}"
    return {"0.0%": "<0.1%", "100.0%": ">99.9%"}.get(text, text) if 1e-12 < chance < 1 - 1e-12 else text


def ending(game: Game) -> str:
    """Say how a game that was played to its end went."""
    if not game.won:
        return f"Not solved in {len(game.rows)} guesses."
    late = f", which is a loss: the game allows {game.guess_limit}" * (game.outcome == "lost")
    return f"Solved in {len(game.rows)}{late}."
