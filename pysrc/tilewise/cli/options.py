"""The options that commands share, and what they turn into."""

import math
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from dataclasses import fields, replace

from tilewise.cli.friends import add_friends_option, with_friends
from tilewise.cli.output import warn
from tilewise.cli.own_words import add_own_word_options, own_word_list
from tilewise.errors import quoted
from tilewise.features.played import check_coloured, until_won
from tilewise.features.simulate import Player
from tilewise.features.wording import capital
from tilewise.lists.manifest import LISTS, load_list
from tilewise.lists.spelling import normalize, parse_word
from tilewise.lists.words import WordList
from tilewise.rules.clues import parse_clues
from tilewise.rules.game import Game
from tilewise.rules.rows import parse_rows
from tilewise.settings import Options
from tilewise.solver.advice import OBJECTIVES, POOLS
from tilewise.solver.strategies import STRATEGIES

_USUAL = Options()


def count(text: str) -> int:
    """Read an option's whole number, 0 or more."""
    if not text.strip().isdecimal() or len(text) > 15:
        message = f"{quoted(text)} is not a whole number, 0 or more"
        raise ArgumentTypeError(message)
    return int(text)


def amount(text: str) -> float:
    """Read an option's number, 0 or more, with a point or a comma."""
    try:
        number = float(text.replace(",", "."))
    except ValueError:
        number = math.nan
    if not 0 <= number < math.inf:
        message = f"{quoted(text)} is not a number, 0 or more"
        raise ArgumentTypeError(message)
    return number


def add_rows(parser: ArgumentParser, *, required: bool = False) -> None:
    """Add the rows played so far."""
    about = "a guess and its colours, such as soare:01102 or soare:byybg"
    parser.add_argument("rows", nargs="+" if required else "*", metavar="ROW", help=about)


def add_game_options(parser: ArgumentParser, *, variants: bool = True) -> None:
    """Add the word list and hard mode, and with `variants` several boards and Absurdle."""
    group = parser.add_argument_group("game")
    group.add_argument(
        "--list", type=normalize, choices=list(LISTS), default="nyt", help="the word list (default: nyt)"
    )
    group.add_argument("--hard", action="store_true", help="hard mode")
    group.add_argument("--length", type=count, metavar="N", help="letters in a word (default: 5)")
    group.add_argument(
        "--top-n", type=count, default=0, metavar="N", help="keep only the N most frequent words"
    )
    add_own_word_options(parser)
    if variants:
        group.add_argument("--boards", type=count, metavar="N", help="boards played at once, up to 8")
        group.add_argument(
            "--absurdle", action="store_true", help="the answer dodges, and there is no guess limit"
        )


def add_clue_options(parser: ArgumentParser) -> None:
    """Add clues without rows, and friends' grids."""
    add_friends_option(parser)
    group = parser.add_argument_group("clues without rows (slots count from 1)")
    group.add_argument("--gray", "--grey", action="append", metavar="LETTERS", help="not in the word: aistn")
    group.add_argument("--green", action="append", metavar="SLOTS", help='in these slots: "e4, r5"')
    group.add_argument(
        "--yellow", action="append", metavar="SLOTS", help='in the word, but not here: "r12, f3"'
    )


def add_strategy_options(parser: ArgumentParser, *, default: str = _USUAL.strategy) -> None:
    """Add the strategy and its settings."""
    add = parser.add_argument_group("strategy").add_argument
    add(
        "--strategy",
        type=normalize,
        choices=list(STRATEGIES),
        default=default,
        help=f"how to rank (default: {default})",
    )
    add("--pool", type=normalize, choices=POOLS, help="guess any word (default), or only possible answers")
    add(
        "--objective",
        type=normalize,
        choices=OBJECTIVES,
        help="best: the lowest mean (default) or worst case",
    )
    add("--elim-weight", type=amount, metavar="W", help=f"letters: 0 to 1 (default: {_USUAL.elim_weight:g})")
    add(
        "--frequency-weight",
        type=amount,
        metavar="W",
        help=f"common: 0 to 1 (default: {_USUAL.frequency_weight:g})",
    )
    add("--effort", type=amount, metavar="X", help="best: search X times as much (default: 1)")
    add("--no-book", dest="book", action="store_false", help="best: search the first two moves too")


def add_limit(parser: ArgumentParser) -> None:
    """Add the number of suggestions to show."""
    about = f"suggestions to show, 0 for all (default: {_USUAL.limit})"
    parser.add_argument("--limit", type=count, default=_USUAL.limit, metavar="N", help=about)


def add_opener(parser: ArgumentParser) -> None:
    """Add the first guess."""
    parser.add_argument("--opener", metavar="WORD", help="the first guess (default: the strategy's choice)")


def words_from(args: Namespace) -> WordList:
    """Load the word list that the game options name."""
    words = own_word_list(args) or load_list(args.list, 5 if args.length is None else args.length)
    return words.top(args.top_n)


def game_from(args: Namespace) -> Game:
    """Make the game from the game options, and the rows and clues if the command has them."""
    given, words = vars(args), words_from(args)
    rows = parse_rows(given.get("rows") or ())
    boards = given.get("boards")
    gray, green, yellow = (", ".join(given.get(colour) or ()) for colour in ("gray", "green", "yellow"))
    game = Game(
        words,
        rows,
        hard=args.hard,
        boards=(len(rows[0].patterns) if rows else 1) if boards is None else boards,
        absurdle=given.get("absurdle", False),
        clues=parse_clues(words.length, gray=gray, green=green, yellow=yellow, rows=rows),
    )
    return with_friends(_checked_rows(game), args)


def _checked_rows(game: Game) -> Game:
    """Refuse a row that has no colours for an open board, and leave out any after the win."""
    played = until_won(game)
    if len(played.rows) < len(game.rows):
        warn(f"Row {len(played.rows)} solves the game, so the rows after it are left out.")
    check_coloured(played)
    return played


def options_from(args: Namespace) -> Options:
    """Make the solver's options from those that the command has."""
    given = {
        field.name: value for field in fields(Options) if (value := vars(args).get(field.name)) is not None
    }
    return replace(_USUAL, **given)


def player_from(args: Namespace, game: Game) -> Player:
    """Make the player that the strategy options and the opener describe."""
    opener = None if args.opener is None else parse_word(args.opener, game.words.length)
    if opener:
        warn_if_unknown(game, opener)
    return Player(options_from(args), opener)


def warn_if_unknown(game: Game, word: str) -> None:
    """Warn of a guess that is not on the list."""
    if word not in game.words:
        warn(f"{capital(word)} is not on the word list; using it anyway.")


def warn_of_doubtful_rows(game: Game) -> None:
    """Warn of each row that the real game would have refused. The row still counts."""
    for number, row in enumerate(game.rows):
        warn_if_unknown(game, row.guess)
        if message := game.row_violation(number):
            warn(f"{capital(row.guess)} breaks hard mode ({message}); using it anyway.")
