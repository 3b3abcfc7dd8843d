"""Give a nudge that does not spoil the answer, or check a word of your own.

tilewise hint soare:00000 --level 3
tilewise hint soare:00000 --check light
tilewise hint soare:00000 --today --meaning
"""

from argparse import ArgumentParser, Namespace

from tilewise.api.games import is_daily
from tilewise.cli import options
from tilewise.cli.files.sealed_words import word_of
from tilewise.cli.network.endpoint import add_source
from tilewise.cli.options import flags
from tilewise.cli.parser import usage_error
from tilewise.cli.terminal.hints import (
    add_answers,
    add_extras,
    add_level,
    game_for,
    ladder_for,
    print_ladder,
    print_verdicts,
)
from tilewise.cli.terminal.output import print_json
from tilewise.coach.hints.check import check_word
from tilewise.coach.hints.ladder import board_number, with_meaning
from tilewise.game.availability import require
from tilewise.game.game import Game
from tilewise.serializer import json_fields
from tilewise.words.days import parse_day, today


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
    game, output = game_for(args), dict[str, object]()
    require(game.words, "hints")
    if args.today:
        args.answer = [_todays_word(game, args)]
    if args.meaning and not args.answer:
        raise usage_error("--meaning needs the answer: add --today, or --answer WORD.")
    options.warn_of_doubtful_rows(game)
    board = None if args.board is None else args.board - 1
    verdicts = () if args.check is None else check_word(game, args.check)
    if verdicts and board is not None and not game.won:
        verdicts = tuple(each for each in verdicts if each.board == board_number(game, board))
    if args.level is not None or args.meaning or not verdicts:
        level = 1 if args.level is None else args.level
        ladder = ladder_for(game, level, tuple(args.answer), board, args)
        ladder = with_meaning(ladder, game, tuple(args.answer)) if args.meaning else ladder
        output = json_fields(ladder)
        if not args.json:
            print_ladder(game, ladder, level, meaning=args.meaning)
    if args.json:
        print_json(output | ({"verdicts": verdicts} if verdicts else {}))
    else:
        print_verdicts(game, verdicts)


def _todays_word(game: Game, args: Namespace) -> str:
    if args.answer:
        raise usage_error("Give --today or --answer, not both.")
    if not is_daily(game):
        raise usage_error(
            "--today is for the daily Wordle: one board, five letters, English words and an answer that stays put."
        )
    day = parse_day(args.date) if args.date else today()
    archived: str = args.history.answer_on(day) if day < today() else ""
    return archived or word_of(day, args.source)
