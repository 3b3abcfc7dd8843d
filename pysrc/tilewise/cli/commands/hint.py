"""Give a nudge that does not spoil the answer, or check a word of your own.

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
from tilewise.cli.terminal.progress import progress, watched


def configure(parser: ArgumentParser) -> None:
    """Add the arguments."""
    options.add_rows(parser)
    add_level(parser, "1")
    add_answers(parser, "make every hint true of this word; one for each board")
    about = (
        "make every hint true of the day's real puzzle, whose word is fetched if it is not sealed here yet"
    )
    parser.add_argument("--today", action="store_true", help=about)
    add_source(parser)
    add_extras(parser)
    parser.add_argument("--check", metavar="WORD", help="say whether a word still fits, and if not, why not")
    about = "the board to hint at or check (default: the one with the fewest words left)"
    parser.add_argument("--board", type=flags.count, metavar="N", help=about)
    options.add_game_options(parser)
    options.add_strategy_options(parser)
    options.add_clue_options(parser)


def run(args: Namespace) -> None:
    """Print the hints up to the level, and the verdict on a word."""
    if args.today and args.answer:
        raise usage_error("Give --today or --answer, not both.")
    if args.meaning and not (args.answer or args.today):
        raise usage_error("--meaning needs the answer: add --today, or --answer WORD.")
    game, board = game_for(args), None if args.board is None else args.board - 1
    answer = _todays_word(game, args) if args.today else args.answer
    options.warn_of_doubtful_rows(game)
    results: list[Ladder | Verdicts] = []
    verdicts = () if args.check is None else check_word(game, args.check, board)
    if args.level is not None or args.meaning or not verdicts:
        level = 1 if args.level is None else args.level
        work = hints.sliced(
            game,
            level,
            answer=answer,
            board=board,
            strategy=options.options_from(args),
            meaning=args.meaning,
            likely_guess=args.likely_guess,
        )
        results.append(ladder := watched("Thinking", work))
        if not args.json:
            print_ladder(game, ladder, level, meaning=args.meaning)
    if verdicts:
        results.append(Verdicts(verdicts))
    if args.json:
        print_json(*results, game=game)
    else:
        print_verdicts(game, verdicts)


def _todays_word(game: Game, args: Namespace) -> str:
    if not is_daily(game):
        raise usage_error(
            "--today is for the daily Wordle: one board of five English letters, with its usual colours."
        )
    file = data_folder() / FILE_NAME
    if word := puzzle_word(game, args.history, file):
        return word
    with progress("Fetching"):
        return fetch_puzzle_word(game, file, partial(fetch_answer, args.source), _save_or_warn)


def _save_or_warn(path: Path, text: str) -> None:
    try:
        write_atomically(path, text)
    except TilewiseError as error:
        warn(f"{error.message} The word will be fetched again next time.")
