"""Review a game: its story, what each row can teach, and how it compares with people's.

tilewise review crane moist shady
tilewise review soare:00000 clint:01102 light:22222
tilewise review soare clint might night --answer light
tilewise review soare:00000 light:22222 --share --date today --words-left --scores
"""

from argparse import ArgumentParser, Namespace

from tilewise.api import Game
from tilewise.api import review as api
from tilewise.api.links import review_link
from tilewise.api.share_text import THEMES, day_of_number, number_of_day, share_text
from tilewise.cli import options
from tilewise.cli.options import flags
from tilewise.cli.options.links import site_from
from tilewise.cli.parser import usage_error
from tilewise.cli.terminal.output import echo, print_json
from tilewise.cli.terminal.review import print_review, review_of


def configure(parser: ArgumentParser) -> None:
    """Add the arguments."""
    options.add_rows(parser, required=True)
    about = "the hidden word, once for each board; with it, rows need no colours"
    parser.add_argument("--answer", action="append", default=[], metavar="WORD", help=about)
    parser.add_argument(
        "--won", action="store_true", help="the last guess was right, as it is without colours"
    )
    flags.add_setting(parser, "pool", default="everyday")
    parser.add_argument("--link", action="store_true", help="print only a link to the review, for a friend")
    parser.add_argument("--site", metavar="URL", help="the page to link to (default: $TILEWISE_SITE)")
    add = parser.add_argument_group("share text").add_argument
    add("--share", action="store_true", help="print only the share text")
    add("--number", type=flags.count, metavar="N", help="the puzzle's number")
    add("--words-left", action="store_true", help="add the words left after each row")
    add("--scores", action="store_true", help="add the skill and the luck")
    add("--theme", type=str.lower, choices=list(THEMES), help="the squares (default: dark)")
    options.add_game_options(parser)


def run(args: Namespace) -> None:
    """Print the review, or the share text."""
    _check_usage(args)
    game = _game(args)
    for row in game.rows:
        options.warn_if_unknown(game, row.guess)
    result = None if args.share and not args.scores else review_of(game, args.answer, args.pool)
    number = number_of_day(args.date) if args.date else args.number
    scored = result if args.scores else None
    share = share_text(game, number, words_left=args.words_left, theme=args.theme or "dark", review=scored)
    if result and args.link:
        _print_link(review_link(result, site_from(args)), args)
    elif args.json:
        print_json({} if args.share else result, {"share": share}, game=game)
    elif result and not args.share:
        print_review(result)
    else:
        echo(share)


def _print_link(link: str, args: Namespace) -> None:
    if args.json:
        print_json({"link": link})
    else:
        echo(link)


def _check_usage(args: Namespace) -> None:
    if args.link and args.share:
        raise usage_error("Give --link or --share, not both.")
    if args.site and not args.link:
        raise usage_error("--site needs --link.")
    if args.date and args.number is not None:
        raise usage_error("Give --number or --date, not both.")
    if args.won and args.answer:
        raise usage_error("Give --won or --answer, not both.")
    if (args.number is not None or args.words_left or args.theme or args.scores) and not (
        args.share or args.json
    ):
        raise usage_error("--number, --words-left, --scores and --theme need --share.")


def _game(args: Namespace) -> Game:
    """Read the rows, or colour bare guesses against the answers. A puzzle's number tells its day."""
    given = vars(args) | ({} if args.number is None else {"date": day_of_number(args.number)})
    if guesses := api.bare_guesses(*args.rows):
        boards = args.boards or len(api.bare_guesses(*args.answer)) or None
        start = options.game_from(Namespace(**given | {"rows": [], "boards": boards}))
        return api.with_guesses(start, guesses, args.answer)
    game = options.game_from(Namespace(**given))
    if args.won and not game.won:
        raise usage_error("With --won, give the guesses without their colours.")
    return game
