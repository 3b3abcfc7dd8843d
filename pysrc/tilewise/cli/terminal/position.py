"""The views around a suggestion: the position with its warnings, a word's groups, and the letter tables."""

from tilewise.cli.terminal.advice import print_candidates
from tilewise.cli.terminal.output import echo, print_table, tiles
from tilewise.cli.terminal.progress import progress
from tilewise.coach.advice.status import Lie, likeliest_lies
from tilewise.coach.advice.trap import Trap, find_trap
from tilewise.coach.explore.why import explain
from tilewise.coach.repair import rare_word_note
from tilewise.errors import counted
from tilewise.game.game import Game
from tilewise.game.rows import Row
from tilewise.messages import fine_percent, percent
from tilewise.solver.letters import letter_counts
from tilewise.solver.slices import complete
from tilewise.words.spelling import capital

_SHOWN_GROUPS = 15
_SHOWN_WORDS = 6


def print_position(game: Game, pool: str) -> None:
    """Print the rows, the words left, and whatever the player should be warned of."""
    lies = {lie.row: [_lie_text(game, lie)] for lie in likeliest_lies(game)}
    for number, row in enumerate(game.rows):
        echo(tiles(row, game), *lies.get(number, ()))
    print_candidates(game)
    if game.outcome == "lost":
        echo(f"The game allows {counted(game.guess_limit or 0, 'guess')}, so it is lost.")
    note, trap = warnings_for(game, pool)
    if note:
        echo(note)
    if trap:
        echo(_trap_text(game, trap), style="bold")


def _lie_text(game: Game, lie: Lie) -> str:
    tile = f"{capital(game.rows[lie.row].guess[lie.slot])} in slot {lie.slot + 1}"
    return f" The lie is {tile}." if lie.chance == 1 else f" Likeliest lie: {tile} ({percent(lie.chance)})."


def warnings_for(game: Game, pool: str) -> tuple[str | None, Trap | None]:
    """Look for a position in which only very rare words fit, and for a trap."""
    with progress("Checking"):
        return rare_word_note(game), complete(find_trap(game, pool))


def _trap_text(game: Game, trap: Trap) -> str:
    """Describe a trap and the way out of it."""
    danger = (
        f"Trap: {len(trap.family)} words fit {capital(trap.shape)}, with {game.guesses_left} guesses left."
    )
    if not trap.breaker:
        return f"{danger} No guess that is allowed tests more than one of them."
    letters = ", ".join(capital(trap.tests))
    return f"{danger} {capital(trap.breaker)} tests {letters} and leaves at most {trap.leaves}."


def print_explanation(board: Game, guess: str) -> None:
    """Print the largest groups that a guess would make. An adversary keeps the largest, so none has a chance."""
    explanation, by_chance = explain(board, guess), not board.rules.adversarial
    word, groups = explanation.word, explanation.groups
    echo(f"\n{capital(word)} makes {counted(len(groups), 'group')} ({explanation.bits:.2f} bits).")
    average = f"{explanation.expected_left:,.1f} on average, " * by_chance
    echo(f"Words left: {average}{explanation.worst_left:,}{' at worst' * by_chance}.")
    rows = [
        (
            tiles(Row(word, group.pattern), board),
            f"{group.count:,}",
            fine_percent(group.chance) * by_chance,
            " ".join(group.words[:_SHOWN_WORDS]) + " …" * (group.count > _SHOWN_WORDS),
        )
        for group in groups[:_SHOWN_GROUPS]
    ]
    print_table(["Colours", ">Words", ">Chance" * by_chance, "Likeliest" if by_chance else "Such as"], rows)
    if len(groups) > _SHOWN_GROUPS:
        echo(f"… and {len(groups) - _SHOWN_GROUPS} more, none larger.")


def print_letter_table(board: Game) -> None:
    """Print how many candidates have each letter, and in which slot."""
    headers = ["Letter", ">Words", *(f">Slot {slot + 1}" for slot in range(board.words.length))]
    rows = [
        [capital(each.letter), *(f"{count:,.0f}" for count in (each.words, *each.slots))]
        for each in letter_counts(board)
    ]
    echo()
    print_table(headers, rows)
