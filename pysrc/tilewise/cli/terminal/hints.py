"""Asking for hints and showing them, for the commands `hint`, `link` and `practice`."""

import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from contextlib import redirect_stdout, suppress

from tilewise.api import Game, quoted
from tilewise.api.hints import ASKS, TOP_LEVEL, Hint, Ladder, Verdict, shape_of
from tilewise.cli.options import game_from
from tilewise.cli.options.flags import count
from tilewise.cli.terminal.output import echo, prompt, worded


def add_level(parser: ArgumentParser, default: str) -> None:
    """Add how far to climb the ladder. `default` says in words what happens without it."""
    about = (
        "hints up to this step: 1 words left, 2 shape, 3 a letter, 4 a letter in its place, 5 a good guess, "
        f"6 the answers (default: {default})"
    )
    parser.add_argument("--level", type=_level, metavar="N", help=about)


def _level(text: str) -> int:
    if (level := count(text)) > TOP_LEVEL:
        message = f"the ladder has {TOP_LEVEL} steps, not {level}"
        raise ArgumentTypeError(message)
    return level


def _hint_names(text: str) -> str:
    if not (names := set(text.lower().replace(",", " ").split())) or not names <= set(ASKS):
        message = f"choose from {', '.join(ASKS)}, not {quoted(text)}"
        raise ArgumentTypeError(message)
    return text.lower()


def add_extras(parser: ArgumentParser) -> None:
    """Add what may be asked for beside the level."""
    about = f"one hint by name, which needs no rows: {', '.join(ASKS)}; it can be repeated"
    parser.add_argument("--ask", action="append", default=[], type=_hint_names, metavar="HINT", help=about)
    about = "add clues to what a known answer means: its part of speech and a written clue"
    parser.add_argument("--meaning", action="store_true", help=about)
    about = "let the good guess be one of the likeliest answers"
    parser.add_argument("--likely-guess", action="store_true", help=about)


def add_answers(parser: ArgumentParser, about: str) -> None:
    """Add the answers, one a board, which may be given apart or together."""
    parser.add_argument("--answer", action="append", default=[], metavar="WORD", help=about)


def game_for(args: Namespace) -> Game:
    """Make the game. Without rows or options that say otherwise, the answers set its boards and length."""
    if args.answer and not args.rows:
        boards, length = shape_of(args.answer)
        args.boards = boards if args.boards is None else args.boards
        args.length = length if args.length is None else args.length
    return game_from(args)


def print_ladder(game: Game, ladder: Ladder, level: int, *, meaning: bool = False) -> None:
    """Print the hints, and how to get the next one. `meaning` says that clues to it were asked for."""
    if game.won:
        echo("The game is solved, so there is nothing to hint at.")
    elif game.boards > 1:
        echo(f"Board {ladder.board + 1}", style="bold")
    elif ladder.puzzle is not None:
        echo(f"Hints for Wordle {ladder.puzzle:,}", style="dim")
    for hint in ladder.hints:
        print_hint(game, hint)
    if ladder.note:
        echo(ladder.note, style="dim")
    if meaning and not game.won and all(hint.kind != "meaning" for hint in ladder.hints):
        echo("Tilewise has no clue to offer for this answer.", style="dim")
    if ladder.hints and max(hint.level for hint in ladder.hints) < level:
        echo(f"Step {level} is left out: it would tell you nothing new, or give the word away.", style="dim")
    if ladder.next and level:
        echo(f"Next, with --level {ladder.next.level}: {worded(game, ladder.next.title)}.", style="dim")


def print_hint(game: Game, hint: Hint) -> None:
    """Print one hint, after the number of its step if it is on the ladder."""
    text = worded(game, hint.text)
    echo(f"{hint.level}. {text}" if hint.level else text)


def print_verdicts(game: Game, verdicts: tuple[Verdict, ...]) -> None:
    """Print what "check my word" found."""
    for verdict in verdicts:
        echo(f"Board {verdict.board + 1}: {verdict.text}" if game.boards > 1 else verdict.text)
        for reason in verdict.reasons:
            echo(f"  {worded(game, reason)}")


def confirmed(question: str) -> bool:
    """Ask a question on standard error. The answer is no unless the player says yes."""
    with redirect_stdout(sys.stderr), suppress(EOFError):
        return prompt(f"{question} [y/N] ").strip().lower() in {"y", "yes"}
    return False
