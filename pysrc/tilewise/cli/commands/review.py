"""Review a game: the skill and luck of each row, and the solver's own game.

tilewise review soare:00000 clint:01102 light:22222
tilewise review soare clint might night --answer light
tilewise review soare:00000 light:22222 --share --date today --words-left
"""

from argparse import ArgumentParser, Namespace

from tilewise.cli import flags, options
from tilewise.cli.output import print_json, say
from tilewise.cli.parser import usage_error
from tilewise.cli.review import print_review, review_of
from tilewise.errors import TilewiseError
from tilewise.features.played import coloured
from tilewise.formats.share import THEMES, share_text
from tilewise.lists.days import parse_day, puzzle_number
from tilewise.lists.spelling import composed, is_word, normalize, split_words
from tilewise.rules.game import Game


def configure(parser: ArgumentParser) -> None:
    """Add the arguments."""
    options.add_rows(parser, required=True)
    about = "the hidden word, once for each board; with it, rows need no colours"
    parser.add_argument("--answer", action="append", default=[], metavar="WORD", help=about)
    add = parser.add_argument_group("share text").add_argument
    add("--share", action="store_true", help="print only the share text")
    add("--number", type=flags.count, metavar="N", help="the puzzle's number")
    add("--words-left", action="store_true", help="add the words left after each row")
    add("--theme", type=normalize, choices=list(THEMES), help="the squares (default: dark)")
    options.add_game_options(parser)


def run(args: Namespace) -> None:
    """Print the review, or the share text."""
    if args.date and args.number is not None:
        raise usage_error("Give --number or --date, not both.")
    if (args.number is not None or args.words_left or args.theme) and not (args.share or args.json):
        raise usage_error("--number, --words-left and --theme need --share.")
    answers = split_words(*args.answer)
    game = _game(args, answers)
    options.warn_of_doubtful_rows(game)
    number = puzzle_number(parse_day(args.date)) if args.date else args.number
    share = share_text(game, number, words_left=args.words_left, theme=args.theme or "dark")
    if args.json:
        print_json({**({} if args.share else review_of(game, answers).to_json()), "share": share})
    elif args.share:
        say(share)
    else:
        print_review(review_of(game, answers))


def _game(args: Namespace, answers: list[str]) -> Game:
    """Read the rows, or colour bare guesses against the answers."""
    guesses = split_words(composed(" ".join(args.rows)))
    if not all(is_word(guess) and set(normalize(guess)) - set("bgxy") for guess in guesses):
        return options.game_from(args)
    if guesses and not answers:
        raise TilewiseError(
            "bad_row", "Give each guess its colours, as in soare:01102, or add --answer WORD."
        )
    game = options.game_from(
        Namespace(**{**vars(args), "rows": [], "boards": args.boards or len(answers) or 1})
    )
    return coloured(game, guesses, answers)
