"""Show a position: its rows, the words left, and whatever the player should be warned of."""

from tilewise.api import Game, percent, say_count
from tilewise.api.advice import Lie, Trap
from tilewise.api.summary import Overview
from tilewise.cli.terminal.advice import print_candidates
from tilewise.cli.terminal.output import echo, tiles


def print_position(game: Game, overview: Overview) -> None:
    """Print the rows, the words left and the warnings."""
    lies = {lie.row: [_lie_text(game, lie)] for lie in overview.lies or ()}
    for number, row in enumerate(game.rows):
        echo(tiles(row, game), *lies.get(number, ()))
    print_candidates(game)
    if game.win_may_be_a_lie:
        echo("The last row could be a lie. If your game went on, add --still-playing.")
    if game.outcome == "lost":
        limit = game.guess_limit or 0
        echo(
            say_count(
                "The game allows {count} guess, so it is lost.",
                "The game allows {count} guesses, so it is lost.",
                limit,
            )
        )
    if overview.note:
        echo(overview.note)
    if overview.trap:
        echo(_trap_text(game, overview.trap), style="bold")


def _lie_text(game: Game, lie: Lie) -> str:
    letter, slot = game.words.show(game.rows[lie.row].guess[lie.slot]), lie.slot + 1
    if lie.chance == 1:
        return f" The lie is {letter} in slot {slot}."
    return f" Likeliest lie: {letter} in slot {slot} ({percent(lie.chance)})."


def _trap_text(game: Game, trap: Trap) -> str:
    """Describe a trap and the way out of it."""
    show = game.words.show
    danger = f"Trap: {len(trap.family)} words fit {show(trap.shape)}, with {game.guesses_left} guesses left."
    if not trap.breaker:
        return f"{danger} No guess that is allowed tests more than one of them."
    letters = ", ".join(map(show, trap.tests))
    return f"{danger} {show(trap.breaker)} tests {letters} and leaves at most {trap.leaves}."
