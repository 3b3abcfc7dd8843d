"""The options that commands share, and what they turn into."""

from argparse import ArgumentParser, Namespace, _ActionsContainer
from collections.abc import Iterable
from functools import partial
from typing import Any

from tilewise.api import Game, Options, games
from tilewise.api.grids import MAX_FILE_BYTES, Grid, read_grids
from tilewise.api.settings import GAME_SETTINGS, LIST_NAMES, SETTINGS
from tilewise.cli.files.reading import text_or_file
from tilewise.cli.options.days import date_option
from tilewise.cli.options.flags import add_setting
from tilewise.cli.options.own_strategy import OwnStrategy, is_own, strategy_name
from tilewise.cli.options.own_words import add_own_word_options, own_word_list
from tilewise.cli.terminal.output import warn

_VARIANTS = ("ultra", "boards", "absurdle", "guesses")


def add_rows(parser: ArgumentParser, *, required: bool = False) -> None:
    """Add the rows played so far."""
    about = "a guess and its colours, such as soare:01102 or soare:byybg"
    parser.add_argument("rows", nargs="+" if required else "*", metavar="ROW", help=about)
    add_setting(parser, "still_playing")


def add_game_options(parser: ArgumentParser, *, variants: bool = True) -> None:
    """Add the words and the rules. A command that plays no game goes without the `variants`."""
    group = parser.add_argument_group("game")
    add_setting(group, "list", choices=LIST_NAMES)
    add_setting(group, "date", type=date_option, metavar="DAY")
    for name in GAME_SETTINGS:
        if name not in ("list", "date") and (variants or name not in _VARIANTS):
            add_setting(group, name)
    add_own_word_options(parser)


def add_clue_options(parser: ArgumentParser) -> None:
    """Add clues without rows, and friends' grids."""
    about = "friends' share grids for the same puzzle: a file, - for standard input, or the text itself"
    parser.add_argument("--friends", action="append", metavar="GRIDS", help=about)
    group = parser.add_argument_group("clues without rows (slots count from 1)")
    group.add_argument("--gray", "--grey", action="append", metavar="LETTERS", help="not in the word: aistn")
    group.add_argument("--green", action="append", metavar="SLOTS", help='in these slots: "e4, r5"')
    group.add_argument(
        "--yellow", action="append", metavar="SLOTS", help='in the word, but not here: "r12, f3"'
    )


def add_strategy_options(
    parser: ArgumentParser, *, default: str = Options.strategy, own: bool = False
) -> None:
    """Add the strategy and its settings. A command that plays, and so needs no ranking, can take the caller's `own`."""
    group = parser.add_argument_group("strategy")
    names = [*SETTINGS["strategy"].choices, *(["or module:function"] if own else [])]
    about = f"{', '.join(names)} (default: {default})"
    read = partial(strategy_name, own=own)
    add_setting(group, "strategy", default=default, type=read, choices=None, metavar="NAME", help=about)
    add_strategy_settings(group)


def add_strategy_settings(group: _ActionsContainer) -> None:
    """Add the settings that go with a strategy's name."""
    for name in games.OPTION_FIELDS:
        if name not in ("strategy", "limit"):
            add_setting(group, name)


def add_limit(parser: ArgumentParser) -> None:
    """Add the number of suggestions to show."""
    add_setting(parser, "limit", default=Options.limit)


def add_opener(parser: ArgumentParser) -> None:
    """Add the first guess."""
    parser.add_argument("--opener", metavar="WORD", help="the first guess (default: the strategy's choice)")


def game_from(args: Namespace) -> Game:
    """Make the game from the game options, and the rows and clues if the command has them."""
    given: dict[str, Any] = _given(args, games.GAME_FIELDS) | {"friends": _friends_grids(args)}
    game = games.new_game(own_word_list(args) or "nyt", history=args.history, **given)
    played = games.without_late_rows(game)
    if len(played.rows) < len(game.rows):
        warn(f"Row {len(played.rows)} solves the game, so the rows after it are left out.")
    return played


def _given(args: Namespace, names: Iterable[str]) -> dict[str, Any]:
    return {name: value for name in names if (value := vars(args).get(name)) is not None}


def _friends_grids(args: Namespace) -> list[Grid]:
    grids: list[Grid] = []
    for source in vars(args).get("friends") or ():
        paste = read_grids(text_or_file(source, MAX_FILE_BYTES))
        grids += paste.grids
        for note in paste.notes:
            warn(note)
    return grids


def options_from(args: Namespace) -> Options:
    """Make the solver's options from those that the command has."""
    return Options(**_given(args, games.OPTION_FIELDS))


def strategy_from(args: Namespace) -> Options | OwnStrategy:
    """Read the strategy of a command that plays, which may be the caller's own function."""
    if not is_own(args.strategy):
        return options_from(args)
    if args.pool:
        warn("--pool has no effect with a strategy of your own.")
    return OwnStrategy(args.strategy)


def opener_from(args: Namespace, game: Game) -> str | None:
    """Read the first guess, and warn if it is not on the list."""
    if args.opener is None:
        return None
    opener = game.words.parse(args.opener)
    warn_if_unknown(game, opener)
    return opener


def warn_if_unknown(game: Game, word: str) -> None:
    """Warn of a guess that is not on the list."""
    if objection := game.words.objection(word):
        warn(f"{objection} Using it anyway.")


def warn_of_doubtful_rows(game: Game) -> None:
    """Warn of each row that the real game would have refused. The row still counts."""
    for number, row in enumerate(game.rows):
        warn_if_unknown(game, row.guess)
        if message := game.row_violation(number):
            warn(f"{game.words.show(row.guess)} breaks {game.rules.mode} ({message}); using it anyway.")
