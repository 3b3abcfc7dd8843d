"""Play a game here: against a random likely word, a friend's link, or the Absurdle adversary.

At the prompt:
  crane      play a word
  hint       climb one step of the hint ladder (or type ?)
  meaning    take a clue to the word's meaning (or type m)
  ? crane    check whether a word still fits, without playing it
  quit       give up (or type q)
"""

import sys
from argparse import ArgumentParser, Namespace
from contextlib import redirect_stdout, suppress
from dataclasses import dataclass, replace

from tilewise.cli import options
from tilewise.cli.links import game_of
from tilewise.cli.options import flags
from tilewise.cli.terminal.hints import confirmed, ladder_for, print_hint, print_verdicts
from tilewise.cli.terminal.output import echo, print_json, prompt, tiles, warn
from tilewise.cli.terminal.review import print_review, review_of
from tilewise.coach.hints.check import check_word
from tilewise.coach.hints.ladder import checked_answers, with_meaning
from tilewise.coach.hints.steps import ANSWER, Hint
from tilewise.coach.practice import pick_answers, play_guess
from tilewise.errors import TilewiseError, counted
from tilewise.formats.links.link import parse_link
from tilewise.game.availability import supports
from tilewise.game.game import Game
from tilewise.messages import listed
from tilewise.words.spelling import capital


@dataclass(frozen=True)
class Sitting:
    """A game, its `answers`, the `level` of hints since the last row, the `hints` taken in all, and its `meanings`."""

    game: Game
    answers: tuple[str, ...]
    level: int = 0
    hints: int = 0
    meanings: frozenset[Hint] = frozenset()


def configure(parser: ArgumentParser) -> None:
    """Add the arguments."""
    parser.add_argument("link", nargs="?", metavar="LINK", help="a practice link from a friend")
    parser.add_argument("--seed", type=flags.count, metavar="N", help="the same seed gives the same word")
    options.add_game_options(parser)


def run(args: Namespace) -> None:
    """Referee a game, then review it. With --json the talk is on standard error."""
    sitting = _start(args)
    with redirect_stdout(sys.stderr if args.json else sys.stdout):
        echo(_welcome(sitting.game), style="dim")
        _print_board(sitting.game)
        with suppress(EOFError):
            while sitting.game.outcome == "playing":
                sitting = _ask(sitting)
        _print_ending(sitting)
    _review(sitting, as_json=args.json)


def _start(args: Namespace) -> Sitting:
    if args.link is None:
        game = options.game_from(args)
        return Sitting(game, pick_answers(game, args.seed))
    link = parse_link(args.link)
    if link.kind != "practice":
        raise TilewiseError("bad_link", "This is not a practice link. Open it with: tilewise link LINK")
    game = game_of(link, args, [])
    return Sitting(game, checked_answers(game, link.answers))


def _welcome(game: Game) -> str:
    hidden = "a word" if game.boards == 1 else f"{game.boards} words"
    guesses = counted(game.guess_limit or 0, "guess")
    limit = "that dodges your guesses" if game.rules.adversarial else f"in {guesses}"
    if (preset := game.preset) and not supports(game.words, "hints"):
        return f"{preset.title}: {preset.about} You have {guesses}. Type one, or q to give up."
    commands = "Type a word, ? for a hint, ? WORD to check one, or q to give up."
    return f"Find {hidden} of {game.words.length} letters {limit}. {commands}"


def _ask(sitting: Sitting) -> Sitting:
    """Read one line and act on it. A word of the list is always a guess, even HINT or QUIT."""
    game = sitting.game
    line = game.words.spelling.spell(prompt(f"Guess {len(game.rows) + 1}: "))
    command = "" if line in game.words else line
    if command in {"q", "quit", "exit"}:
        raise EOFError
    try:
        if command in {"?", "h", "hint"}:
            return _hinted(sitting)
        if command in {"m", "meaning"}:
            return _with_clue(sitting)
        if command.startswith("?"):
            print_verdicts(game, check_word(game, line[1:]))
        elif line:
            sitting = replace(sitting, game=play_guess(game, line, sitting.answers), level=0)
            _print_board(sitting.game)
    except TilewiseError as error:
        warn(error.message)
    return sitting


def _hinted(sitting: Sitting) -> Sitting:
    step = ladder_for(sitting.game, sitting.level, sitting.answers).next
    if step is None:
        echo("There are no more hints for this guess.")
    if step is None or (step == ANSWER and not confirmed("The next step is the answer itself. Show it?")):
        return sitting
    ladder = ladder_for(sitting.game, step.level, sitting.answers)
    if sitting.game.boards > 1:
        echo(f"Board {ladder.board + 1}", style="bold")
    print_hint(ladder.hints[-1])
    return replace(sitting, level=step.level, hints=sitting.hints + 1)


def _with_clue(sitting: Sitting) -> Sitting:
    ladder = with_meaning(ladder_for(sitting.game, 0, sitting.answers), sitting.game, sitting.answers)
    clue = next((hint for hint in ladder.hints if hint not in sitting.meanings), None)
    if clue is None:
        echo("There are no more clues to the meaning.")
        return sitting
    echo(f"Board {ladder.board + 1}: " * (sitting.game.boards > 1) + clue.text)
    return replace(sitting, hints=sitting.hints + 1, meanings=sitting.meanings | {clue})


def _print_board(game: Game) -> None:
    for row in game.rows:
        echo(tiles(row, game))
    if game.rows and game.outcome == "playing":
        untried = [
            letter for letter in game.words.alphabet if all(letter not in row.guess for row in game.rows)
        ]
        echo("Not tried:", capital(" ".join(untried)), style="dim")


def _print_ending(sitting: Sitting) -> None:
    game = sitting.game
    if sitting.answers and not game.won:
        echo(f"It was {listed(map(capital, sitting.answers), 'and')}.", style="bold")
    if sitting.hints:
        echo(f"You took {counted(sitting.hints, 'hint')}.")


def _review(sitting: Sitting, *, as_json: bool) -> None:
    game = sitting.game
    review = review_of(game, sitting.answers) if game.rows and supports(game.words, "review") else None
    if as_json:
        played = {"rows": list(map(str, game.rows)), "outcome": game.outcome, "answers": sitting.answers}
        print_json(played | {"hints": sitting.hints, "review": review})
    elif review:
        echo()
        print_review(review)
