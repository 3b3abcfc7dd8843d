"""Play a game here: against a random likely word, a friend's link, or the Absurdle adversary.

At the prompt:
  crane      play a word
  hint       climb one step of the hint ladder (or type ?)
  hint first take one hint by name: vowels, repeats, first, last or nudge
  meaning    take a clue to the word's meaning (or type m)
  ? crane    check whether a word still fits, without playing it
  quit       give up (or type q)
"""

import sys
from argparse import ArgumentParser, Namespace
from contextlib import redirect_stdout, suppress
from dataclasses import dataclass, replace
from functools import partial

from tilewise.api import Game, TilewiseError, listed
from tilewise.api.hints import Hint, Ladder, check_word, hints
from tilewise.api.practice import Practice, start_practice
from tilewise.cli import options
from tilewise.cli.options import flags
from tilewise.cli.options.links import shared_from
from tilewise.cli.terminal.hints import confirmed, print_hint, print_verdicts
from tilewise.cli.terminal.output import echo, print_json, prompt, tiles, warn
from tilewise.cli.terminal.progress import watched
from tilewise.cli.terminal.review import print_review, review_of


@dataclass(frozen=True)
class Session:
    """A practice game, each hint `taken` in it with its board, and the ladder's `steps` since the last row."""

    practice: Practice
    taken: tuple[tuple[int, Hint], ...] = ()
    steps: tuple[Hint, ...] = ()


def configure(parser: ArgumentParser) -> None:
    """Add the arguments."""
    parser.add_argument("link", nargs="?", metavar="LINK", help="a practice link from a friend")
    parser.add_argument("--seed", type=flags.count, metavar="N", help="the same seed gives the same word")
    options.add_game_options(parser)


def run(args: Namespace) -> None:
    """Referee a game, then review it. With --json the talk is on standard error."""
    session = Session(_start(args))
    with redirect_stdout(sys.stderr if args.json else sys.stdout):
        _print_welcome(session.practice.game)
        _print_board(session.practice.game)
        with suppress(EOFError):
            while session.practice.outcome == "playing":
                session = _ask(session)
        _print_ending(session)
    _review(session, as_json=args.json)


def _start(args: Namespace) -> Practice:
    if args.link is None:
        return start_practice(options.game_from(args), seed=args.seed)
    shared = shared_from(args.link, args, [])
    if shared.kind != "practice":
        raise TilewiseError("bad_link", "This is not a practice link. Open it with: tilewise link LINK")
    return start_practice(shared.game, shared.answers)


def _print_welcome(game: Game) -> None:
    if game.preset and game.preset.name != "wordle":
        echo(f"{game.preset.title}: {game.preset.about}", style="dim")
    if limit := game.guess_limit:
        hidden = "the answer" if game.boards == 1 else f"{game.boards} answers"
        echo(
            f"Find {hidden}, of length {game.words.length}, in {limit} {'guess' if limit == 1 else 'guesses'}.",
            style="dim",
        )
    echo("Type a guess, ? for a hint, m for a clue, ? GUESS to check one, or q to give up.", style="dim")


def _ask(session: Session) -> Session:
    """Read one line and act on it. A word of the list is always a guess, even HINT or QUIT."""
    game = session.practice.game
    line = game.words.spelling.spell(prompt(f"Guess {len(game.rows) + 1}: "))
    command = "" if line in game.words else line
    if command in {"q", "quit", "exit"}:
        raise EOFError
    try:
        if command in {"?", "h", "hint"}:
            return _with_next_step(session)
        if command.startswith("hint "):
            return _with_card(session, command.removeprefix("hint "))
        if command in {"m", "meaning"}:
            return _with_next_clue(session)
        if command.startswith("?"):
            print_verdicts(game, check_word(game, line[1:]))
        elif line:
            session = replace(session, practice=session.practice.play(line), steps=())
            _print_board(session.practice.game)
    except TilewiseError as error:
        warn(error.message)
    return session


def _ladder(session: Session, level: int = 0, *, ask: str = "", meaning: bool = False) -> Ladder:
    """Ask for hints that build on those taken about the same board."""
    practice = session.practice
    work = partial(hints.sliced, practice.game, answer=practice.answers, today=False)
    board = watched("Thinking", work(0)).board
    # The steps since the last row are climbed again, so they must not count as known.
    after = [hint for each, hint in session.taken if each == board and not (level and hint in session.steps)]
    return watched("Thinking", work(level, ask=ask, meaning=meaning, after=after))


def _with_card(session: Session, name: str) -> Session:
    ladder = _ladder(session, ask=name)
    for hint in ladder.hints:
        session = _taking(session, ladder, hint)
    if ladder.note:
        echo(ladder.note)
    return session


def _with_next_step(session: Session) -> Session:
    step = _ladder(session, session.steps[-1].level if session.steps else 0).next
    if step is None:
        echo("There are no more hints for this guess.")
        return session
    if step.kind == "answer" and not confirmed("The next step is the answer itself. Show it?"):
        return session
    ladder = _ladder(session, step.level)
    return replace(_taking(session, ladder, ladder.hints[-1]), steps=ladder.hints)


def _with_next_clue(session: Session) -> Session:
    ladder = _ladder(session, meaning=True)
    if clue := next((hint for hint in ladder.hints if (ladder.board, hint) not in session.taken), None):
        return _taking(session, ladder, clue)
    echo("There are no more clues to the meaning.")
    return session


def _taking(session: Session, ladder: Ladder, hint: Hint) -> Session:
    if session.practice.game.boards > 1:
        echo(f"Board {ladder.board + 1}", style="bold")
    print_hint(session.practice.game, hint)
    return replace(session, taken=(*session.taken, (ladder.board, hint)))


def _print_board(game: Game) -> None:
    for row in game.rows:
        echo(tiles(row, game))
    if game.rows and game.outcome == "playing":
        untried = (each for each in game.words.alphabet if all(each not in row.guess for row in game.rows))
        echo("Not tried:", game.words.show(" ".join(untried)), style="dim")


def _print_ending(session: Session) -> None:
    game, answers = session.practice.game, session.practice.answers
    if answers and not game.won:
        echo(f"It was {listed(map(game.words.show, answers))}.", style="bold")
    if session.taken:
        echo(f"Hints taken: {len(session.taken)}.")


def _review(session: Session, *, as_json: bool) -> None:
    game = session.practice.game
    review = review_of(game, session.practice.answers) if game.rows else None
    if as_json:
        print_json(session.practice, {"hints": len(session.taken), "review": review}, game=game)
    elif review:
        echo()
        print_review(review)
