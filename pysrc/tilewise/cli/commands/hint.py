"""Give a nudge that does not spoil the answer, or check a word of your own.

tilewise hint --today --ask vowels --ask first
tilewise hint soare:00000 --today --ask nudge
tilewise hint soare:00000 --level 3
tilewise hint soare:00000 --check light
tilewise hint soare:00000 --today --meaning
"""

from argparse import ArgumentParser, Namespace
from functools import partial
from pathlib import Path

from tilewise.api import Game, TilewiseError
from tilewise.api.games import is_daily
from tilewise.api.hints import Ladder, Verdicts, check_word, hints
from tilewise.api.sealed_words import FILE_NAME, fetch_puzzle_word, puzzle_word
from tilewise.cli import options
from tilewise.cli.files.saving import data_folder, write_atomically
from tilewise.cli.network.endpoint import add_source, fetch_answer
from tilewise.cli.options import flags
from tilewise.cli.parser import usage_error
from tilewise.cli.terminal.hints import (
    add_answers,
    add_extras,
    add_level,
    game_for,
    print_ladder,
    print_verdicts,
)
from tilewise.cli.terminal.output import print_json, warn
from tilewise.cli.terminal.progress import watched


def configure(parser: ArgumentParser) -> None:
    """Add the arguments."""
    options.add_rows(parser)
    add_level(parser, "1, or none with --ask")
    add_answers(parser, "make every hint true of this word; one for each board")
    about = (
        "make every hint true of the day's real puzzle, whose word is fetched if it is not sealed here yet"
    )
    parser.add_argument("--today", action="store_true", help=about)
    about = "the game is another site's, so --ask and --meaning must not use the day's word"
    parser.add_argument("--other-site", action="store_true", help=about)
    add_source(parser)
    add_extras(parser)
    parser.add_argument("--check", metavar="WORD", help="say whether a word still fits, and if not, why not")
    about = "the board to hint at or check (default: the one with the fewest words left)"
    parser.add_argument("--board", type=flags.count, metavar="N", help=about)
    options.add_game_options(parser)
    options.add_strategy_options(parser)
    options.add_clue_options(parser)


def run(args: Namespace) -> None:
    """Print the hints that are asked for, and the verdict on a word."""
    if args.today and (args.answer or args.other_site):
        raise usage_error("--today cannot go with --answer or --other-site.")
    game, board = game_for(args), None if args.board is None else args.board - 1
    if args.today and not is_daily(game):
        raise usage_error("--today is for the daily Wordle, which has one board and five English letters.")
    options.warn_of_doubtful_rows(game)
    verdicts = () if args.check is None else check_word(game, args.check, board)
    level = int(not args.ask) if args.level is None else args.level
    wants_hints = args.level is not None or args.ask or args.meaning or not verdicts
    ladder = _ladder(game, level, board, args) if wants_hints else None
    if args.json:
        print_json(*filter(None, (ladder, verdicts and Verdicts(verdicts))), game=game)
        return
    if ladder:
        print_ladder(game, ladder, level, meaning=args.meaning)
    print_verdicts(game, verdicts)


def _word_of(args: Namespace, game: Game) -> str | None:
    """Find a puzzle's word. Only --today fetches one that is not at hand, and seals it for the next time."""
    file = data_folder() / FILE_NAME
    if (word := puzzle_word(game, args.history, file)) or not args.today:
        return word
    return fetch_puzzle_word(game, file, partial(fetch_answer, args.source), _save_or_warn)


def _save_or_warn(path: Path, text: str) -> None:
    try:
        write_atomically(path, text)
    except TilewiseError as error:
        warn(f"{error.message} The word will be fetched again next time.")


def _ladder(game: Game, level: int, board: int | None, args: Namespace) -> Ladder:
    work = hints.sliced(
        game,
        level,
        ask=args.ask,
        answer=args.answer,
        board=board,
        strategy=options.options_from(args),
        today=False if args.other_site else args.today or None,
        meaning=args.meaning,
        likely_guess=args.likely_guess,
        word_of=partial(_word_of, args),
    )
    try:
        return watched("Thinking", work)
    except TilewiseError as error:
        if error.details.get("needs") != "answer":
            raise
        flag = "--meaning" if args.meaning else "--ask"
        message = f"{flag} needs the answer here: add --today, or --answer WORD."
        raise usage_error(message) from None
