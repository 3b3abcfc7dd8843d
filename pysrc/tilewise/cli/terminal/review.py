"""Working out a review and showing it, for `review` and for the end of a practice game."""

from collections.abc import Sequence

from tilewise.api import Game
from tilewise.api.review import Move, Review, review
from tilewise.api.summary import ending
from tilewise.cli.terminal.output import echo, print_table, tiles
from tilewise.cli.terminal.progress import progress
from tilewise.words.spelling import capital

_NAMED = 8


def review_of(game: Game, answers: Sequence[str] = (), pool: str = "all") -> Review:
    """Review a game behind a progress bar."""
    work = review.sliced(game, answers, pool=pool)
    with progress("Reviewing", len(game.rows)) as done:
        try:
            while True:
                if so_far := next(work):
                    done(sum(bool(move.sentence) for move in so_far.moves))
        except StopIteration as end:
            result: Review = end.value
            return result


def print_review(result: Review) -> None:
    """Print a line, a sentence and the plausible words left for each row, the totals, and then the solver's game."""
    if result.note:
        echo(result.note + "\n")
    headers = ["Row", ">Before", ">After", ">Cost", ">Skill", ">Luck"]
    print_table(headers, [[tiles(move.row), *_figures(move)] for move in result.moves])
    echo()
    for number, move in enumerate(result.moves, 1):
        echo(f"{number}. {move.sentence}")
        for words in filter(None, move.words):
            echo(f"   Left: {_some(words)}", style="dim")
    scores = [
        f"{name} {score}."
        for name, score in (("Skill", result.skill), ("Luck", result.luck))
        if score is not None
    ]
    outcome = "Not finished yet." if result.game.outcome == "playing" else ending(result.game)
    echo("\n" + " ".join([outcome, *scores]), style="bold")
    _print_solver(result)


def _figures(move: Move) -> list[str]:
    judgement = move.judgement
    cost = "-" if judgement.cost is None else f"{'~' * judgement.estimate}{judgement.cost:.2f}"
    scores = ["-" if score is None else str(score) for score in (judgement.skill, move.luck)]
    return [f"{move.likely_before:,}", f"{move.likely_after:,}", cost, *scores]


def _some(words: Sequence[str]) -> str:
    return capital(" ".join(words[:_NAMED])) + " …" * (len(words) > _NAMED)


def _print_solver(result: Review) -> None:
    if result.solver is None or result.solver_counts is None:
        echo("Name the word with --answer to see the solver's own game.")
        return
    against = (
        "the adversary" if result.game.rules.adversarial else capital(", ".join(filter(None, result.answers)))
    )
    echo(f"\nThe solver's own game against {against}", style="bold")
    rows = [(each.row, each.likely_after) for each in result.solver_counts.rows]
    print_table(["Row", ">After"], [[tiles(row), f"{after:,}"] for row, after in rows])
    echo(ending(result.solver))
