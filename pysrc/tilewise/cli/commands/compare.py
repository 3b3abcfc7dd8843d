"""Play two strategies on the same games, and say which is better and how surely.

A strategy is a name or module:function. Add @WORD to give it an opener of its own. The difference is A's guesses less
B's, so a negative one is in A's favour.

examples:
  tilewise compare entropy minimax --list original
  tilewise compare best@salet best@crane --list original --games 500
  tilewise compare my_bot:choose best --since 2025-09-30 --jobs 0
"""

from argparse import ArgumentParser, Namespace

from tilewise.api import lab
from tilewise.api.settings import idle_settings
from tilewise.cli import options
from tilewise.cli.options.own_strategy import is_own, strategy_name
from tilewise.cli.options.targets import add_target_options, targets_from
from tilewise.cli.terminal.output import echo, print_json, print_table, warn
from tilewise.cli.terminal.progress import watched

_NAMED = 8


def configure(parser: ArgumentParser) -> None:
    """Add the arguments."""
    parser.add_argument("a", type=_side, metavar="A", help="a strategy, such as entropy or best@salet")
    parser.add_argument("b", type=_side, metavar="B", help="the strategy to compare it with")
    options.add_opener(parser)
    add_target_options(parser)
    options.add_game_options(parser)
    options.add_strategy_settings(parser.add_argument_group("settings of both strategies"))


def _side(text: str) -> tuple[str, str | None]:
    """Read a strategy and its opener. An @ before the colon of module:function belongs to the module's path."""
    name, at, opener = text.rpartition("@")
    if at and not is_own(opener):
        return strategy_name(name, own=True), opener
    return strategy_name(text, own=True), None


def run(args: Namespace) -> None:
    """Play the games and print the comparison."""
    game = options.game_from(args)
    sides = [
        Namespace(**vars(args) | {"strategy": name, "opener": args.opener if opener is None else opener})
        for name, opener in (args.a, args.b)
    ]
    _warn_of_idle_settings(sides)
    a, b = map(options.strategy_from, sides)
    opener_a, opener_b = (options.opener_from(side, game) for side in sides)
    work = lab.compare.sliced(game, a, b, opener=(opener_a, opener_b), **targets_from(args, game))
    result = watched("Playing", work)
    for note in dict.fromkeys(note for each in result.benchmark for note in each.notes):
        warn(note)
    if args.json:
        print_json(result, game=game)
    else:
        _print_figures(result)
        _print_games(result)


def _warn_of_idle_settings(sides: list[Namespace]) -> None:
    """A setting that only one of the strategies reads is wanted. One that neither reads is probably a slip."""
    idle_in_a, idle_in_b = (
        {each.setting.link_field for each in idle_settings(vars(side)) if each.cause.name == "strategy"}
        for side in sides
    )
    for name in sorted(idle_in_a & idle_in_b):
        warn(f"The setting {name} has no effect on either strategy.")


def _print_figures(result: lab.Comparison) -> None:
    first = result.benchmark[0]
    if first.since:
        echo(f"The real puzzles from {first.since} to {first.until}")
    rows = [
        (
            side,
            each.strategy,
            each.spelling.show(each.opener),
            f"{each.games:,}",
            f"{each.mean:.4f}",
            str(each.worst),
            f"{each.lost:,}",
        )
        for side, each in zip("AB", result.benchmark, strict=True)
    ]
    print_table(["", "Strategy", "Opener", ">Games", ">Mean", ">Worst", ">Lost"], rows)
    echo()
    if result.interval:
        low, high = result.interval
        echo(f"A - B: {result.difference:+.4f} guesses, 95% interval {low:+.4f} to {high:+.4f}", style="bold")
    echo(f"Games for A: wins {result.wins:,}, ties {result.ties:,}, losses {result.losses:,}")
    echo(result.verdict)


def _print_games(result: lab.Comparison) -> None:
    spelling = result.benchmark[0].spelling
    rows = [
        (
            spelling.show("+".join(pair.answers)) or "the adversary",
            "" if pair.difference is None else f"{pair.difference:+}",
            *(
                spelling.written(" ".join(each.guesses)) if each.solved else "unsolved"
                for each in (pair.a, pair.b)
            ),
        )
        for pair in result.most_different(_NAMED)
    ]
    if rows:
        echo()
        print_table(["Differ most", ">A - B", "A", "B"], rows)
