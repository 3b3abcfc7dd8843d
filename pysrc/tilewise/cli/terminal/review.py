"""Working out a review and showing it, for `review` and for the end of a practice game."""

from collections.abc import Sequence

from rich.text import Text

from tilewise.api import Game
from tilewise.api.review import Move, Review, review
from tilewise.cli.terminal.output import echo, print_table, tiles, worded
from tilewise.cli.terminal.progress import watched

_NAMED = 8


def review_of(game: Game, answers: Sequence[str] = (), pool: str | None = None) -> Review:
    """Review a game behind a progress bar."""
    return watched("Reviewing", review.sliced(game, answers, pool=pool))


def print_review(result: Review) -> None:
    """Print the headline, the rows with their scores, what each row teaches, and the solver's game."""
    game = result.game
    _print_sentence(game, result.headline, style="bold")
    if result.typical:
        echo(result.typical.sentence, *result.typical.reasons)
    if result.note:
        _print_sentence(game, result.note)
    echo()
    rows: list[list[str | Text]] = [[tiles(move.row, game), *_figures(move)] for move in result.moves]
    totals = ["The game", "", "", _score(result.skill), _score(result.luck)]
    print_table(["Row", ">Before", ">After", ">Skill", ">Luck"], [*rows, totals])
    echo()
    for number, move in enumerate(result.moves, 1):
        _print_sentence(game, move.sentence, lead=f"{number}. {game.words.show(move.guess)}: ")
        if move.lesson:
            _print_sentence(game, move.lesson.text, lead="   ")
        for words in filter(None, move.words):
            more = ["…"] if len(words) > _NAMED else []
            echo("   Left:", *map(game.words.show, words[:_NAMED]), *more, style="dim")
    echo()
    _print_solver(result)


def _print_sentence(game: Game, sentence: str, lead: str = "", style: str | None = None) -> None:
    echo(lead + worded(game, sentence), style=style)


def _figures(move: Move) -> list[str]:
    skill = f"~{move.skill}" if move.estimate and move.skill is not None else _score(move.skill)
    return [f"{move.likely_before:,}", f"{move.likely_after:,}", skill, _score(move.luck)]


def _score(score: int | None) -> str:
    return "-" if score is None else str(score)


def _print_solver(result: Review) -> None:
    if (solver := result.solver_counts) is None:
        echo("Name the word with --answer to see the solver's own game.")
        return
    if solver.outcome == "won":
        echo(f"The solver's own game, won in {len(solver.rows)}", style="bold")
    else:
        echo("The solver's own game, which it lost", style="bold")
    print_table(
        ["Row", ">After"], [[tiles(each.row, result.game), f"{each.likely_after:,}"] for each in solver.rows]
    )
