"""Review a game: the skill and luck of each row, and the solver's own game.

tilewise review soare:00000 clint:01102 light:22222
tilewise review soare clint light --won --pool everyday
tilewise review soare clint might night --answer light
tilewise review soare:00000 light:22222 --share --date today --words-left --scores
"""

from argparse import ArgumentParser, Namespace

from tilewise.cli import options
from tilewise.cli.options import flags
from tilewise.cli.parser import usage_error
from tilewise.cli.terminal.output import echo, print_json
from tilewise.cli.terminal.review import print_review, review_of
from tilewise.coach.review import Review
from tilewise.errors import TilewiseError
from tilewise.formats.grids.writing import THEMES, share_text
from tilewise.game.game import Game
from tilewise.game.played import coloured
from tilewise.words.days import day_of, newest_day, parse_day, puzzle_number
from tilewise.words.spelling import composed, is_word, normalize, split_words


def configure(parser: ArgumentParser) -> None:
    """Add the arguments."""
    options.add_rows(parser, required=True)
    about = "the hidden word, once for each board; with it, rows need no colours"
    parser.add_argument("--answer", action="append", default=[], metavar="WORD", help=about)
    parser.add_argument("--won", action="store_true", help="the last guess was right; rows need no colours")
    flags.add_setting(parser, "pool")
    add = parser.add_argument_group("share text").add_argument
    add("--share", action="store_true", help="print only the share text")
    add("--number", type=flags.count, metavar="N", help="the puzzle's number")
    add("--words-left", action="store_true", help="add the words left after each row")
    add("--scores", action="store_true", help="add the skill and the luck")
    add("--theme", type=normalize, choices=list(THEMES), help="the squares (default: dark)")
    options.add_game_options(parser)


def run(args: Namespace) -> None:
    """Print the review, or the share text."""
    _check_usage(args)
    answers = split_words(*args.answer)
    game = _game(args, answers)
    options.warn_of_doubtful_rows(game)
    result = (
        None if args.share and not args.scores else review_of(game, answers, options.options_from(args).pool)
    )
    shown = None if args.share else result
    if args.json:
        print_json({**(shown.to_json() if shown else {}), "share": _share(args, game, result)})
    elif shown:
        print_review(shown)
    else:
        echo(_share(args, game, result))


def _check_usage(args: Namespace) -> None:
    if args.date and args.number is not None:
        raise usage_error("Give --number or --date, not both.")
    if args.won and args.answer:
        raise usage_error("Give --won or --answer, not both.")
    if (args.number is not None or args.words_left or args.theme or args.scores) and not (
        args.share or args.json
    ):
        raise usage_error("--number, --words-left, --scores and --theme need --share.")


def _share(args: Namespace, game: Game, result: Review | None) -> str:
    number = puzzle_number(parse_day(args.date)) if args.date else args.number
    skill, luck = (result.skill, result.luck) if result and args.scores else (None, None)
    return share_text(
        game, number, words_left=args.words_left, theme=args.theme or "dark", skill=skill, luck=luck
    )


def _game(args: Namespace, answers: list[str]) -> Game:
    """Read the rows, or colour bare guesses against the answers. A puzzle's number tells its day."""
    if args.number is not None and args.number <= puzzle_number(newest_day()):
        args = Namespace(**{**vars(args), "date": str(day_of(args.number))})
    guesses = split_words(composed(" ".join(args.rows)))
    if not all(is_word(guess) and set(normalize(guess)) - set("bgxy") for guess in guesses):
        game = options.game_from(args)
        if args.won and not game.won:
            raise usage_error("With --won, give the guesses without their colours.")
        return game
    answers = guesses[-1:] if args.won else answers
    if guesses and not answers:
        ways = "add --won if the last was right, or add --answer WORD"
        raise TilewiseError("bad_row", f"Give each guess its colours, as in soare:01102, or {ways}.")
    game = options.game_from(
        Namespace(**{**vars(args), "rows": [], "boards": args.boards or len(answers) or 1})
    )
    return coloured(game, guesses, answers)
