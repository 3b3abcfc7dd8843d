"""Find a guess that tests letters, even if it cannot be the answer.

With rows and no letters, it finds the guesses that best tell the words left apart.

examples:
  tilewise sacrifice --letters hml --positions h1
  tilewise sacrifice drill:02222
"""

from argparse import ArgumentParser, Namespace

from tilewise.api.explore import sacrifice
from tilewise.cli import options
from tilewise.cli.options.flags import add_setting
from tilewise.cli.terminal.advice import print_candidates, print_suggestions
from tilewise.cli.terminal.output import echo, print_json
from tilewise.cli.terminal.progress import watched


def configure(parser: ArgumentParser) -> None:
    """Add the arguments."""
    options.add_rows(parser)
    add = parser.add_argument
    add("--letters", action="append", default=[], help="a point for each of these letters: hml")
    add("--positions", action="append", default=[], metavar="SLOTS", help='and for each of these: "h1, t5"')
    options.add_limit(parser)
    add_setting(parser, "pool")
    options.add_game_options(parser)
    options.add_clue_options(parser)


def run(args: Namespace) -> None:
    """Print the ranked guesses."""
    game = options.game_from(args)
    options.warn_of_doubtful_rows(game)
    chosen = options.options_from(args)
    work = sacrifice.sliced(game, args.letters, args.positions, limit=chosen.limit, pool=chosen.pool)
    found = watched("Thinking", work)
    if args.json:
        print_json(found, game=game)
        return
    if game.rows or game.clues:
        print_candidates(game)
        echo()
    if found.suggestions:
        print_suggestions(game, found.suggestions, found.unit)
