"""Measure a strategy: play it against every answer, a file of answers, a random sample, or the real puzzles.

It plays on past the guess limit. The total and the mean count every guess, and a game over the limit is lost.

examples:
  tilewise bench --list original --strategy entropy --opener soare
  tilewise bench --since 2025-09-30 --pool everyday
  tilewise bench --targets answers.txt --hard
  tilewise bench --list original --boards 4 --games 100 --seed 1
  tilewise bench --list original --strategy my_bot:choose --jobs 0
"""

from argparse import ArgumentParser, Namespace
from collections import defaultdict

from tilewise.cli import options
from tilewise.cli.files.reading import read_bytes
from tilewise.cli.jobs import play_games, replay_days
from tilewise.cli.options import flags
from tilewise.cli.options.days import puzzle_day
from tilewise.cli.options.own_words import own_word_list
from tilewise.cli.options.targets import parse_targets
from tilewise.cli.parser import usage_error
from tilewise.cli.terminal.output import echo, print_json, print_table, warn
from tilewise.cli.terminal.progress import progress
from tilewise.errors import counted
from tilewise.formats.own_words.files import MAX_BYTES
from tilewise.game.game import Game
from tilewise.lab.benchmark import (
    USUAL_SAMPLE,
    Benchmark,
    choose_games,
    in_order,
    summary,
    weighted_mean,
    why_unsolved,
)
from tilewise.lab.replay import Replay
from tilewise.solver.player import Player
from tilewise.words.spelling import capital

_BAR = 40
_NAMED = 8


def configure(parser: ArgumentParser) -> None:
    """Add the arguments."""
    options.add_opener(parser)
    add = parser.add_argument
    add("--targets", metavar="FILE", help="the answers to play, which the solver is not told; - for stdin")
    add(
        "--games",
        type=flags.count,
        metavar="N",
        help=f"play a random sample (with --boards: {USUAL_SAMPLE})",
    )
    about = "replay the real puzzles from this day, each with only the answers before it"
    add("--since", type=puzzle_day, metavar="DAY", help=about)
    add("--until", type=puzzle_day, metavar="DAY", help="the last one to replay (default: the last known)")
    add("--seed", type=int, default=0, metavar="N", help="which sample (default: 0)")
    add("--jobs", type=flags.count, default=1, metavar="N", help="processes, 0 for one a core (default: 1)")
    options.add_game_options(parser)
    options.add_strategy_options(parser, own=True)


def run(args: Namespace) -> None:
    """Play the games and print the results."""
    game = options.game_from(args)
    player = options.player_from(args, game)
    benchmark, span = (
        _replay(args, game, player) if args.since or args.until else (_play(args, game, player), {})
    )
    _warn_of_unsolved(game, benchmark)
    if args.json:
        print_json({**summary(game, benchmark), "strategy": args.strategy, **span})
        return
    if span:
        echo(f"The real puzzles from {span['since']} to {span['until']}")
    _print(game, benchmark)


def _play(args: Namespace, game: Game, player: Player) -> Benchmark:
    games, played = choose_games(game, _targets(args, game), args.games, args.seed), []
    with progress("Playing", len(games)) as done:
        for results in play_games(game, games, player, args.jobs):
            played += results
            done(len(played))
    return in_order(games, played)


def _replay(args: Namespace, game: Game, player: Player) -> tuple[Benchmark, dict[str, str]]:
    if args.since is None:
        raise usage_error("--until needs --since.")
    if args.targets or args.games is not None or args.date:
        raise usage_error(
            "--since chooses the games and their days: leave out --targets, --games and --date."
        )
    settings = options.settings_from(args, game.words)
    replay = Replay(settings, args.history, player, own_word_list(args))
    days, played = replay.days(args.since, args.until), []
    with progress("Playing", len(days)) as done:
        for result in replay_days(replay, days, args.jobs):
            played.append(result)
            done(len(played))
    return Benchmark(tuple(played)), {"since": str(days[0]), "until": str(days[-1])}


def _targets(args: Namespace, game: Game) -> list[str] | None:
    if args.targets is None:
        return None
    return parse_targets(read_bytes(args.targets, MAX_BYTES), game.words)


def _warn_of_unsolved(game: Game, benchmark: Benchmark) -> None:
    causes = defaultdict(list)
    for each in benchmark.unsolved:
        causes[why_unsolved(game, each)].append("+".join(each.answers) or "the adversary")
    for cause, games in causes.items():
        named = ", ".join(games[:_NAMED]) + " …" * (len(games) > _NAMED)
        warn(f"{cause}, so lost and left out of the total and the mean: {named}")


def _print(game: Game, benchmark: Benchmark) -> None:
    games, lost = benchmark.games, benchmark.lost
    total = counted(benchmark.total, "guess")
    echo(f"{counted(games, 'game')}, {total} in all, {lost:,} lost ({lost / games:.2%})")
    if not benchmark.histogram:
        return
    weighted = weighted_mean(game, benchmark)
    by_chance = f" ({weighted:.4f} with each answer weighted by its chance)" if weighted else ""
    echo(f"Mean {benchmark.mean:.4f}{by_chance}, worst {benchmark.worst}\n", style="bold")
    tallest = max(benchmark.histogram.values())
    bars = [
        (str(guesses), f"{count:,}", "█" * -(-_BAR * count // tallest))
        for guesses, count in benchmark.histogram.items()
    ]
    print_table([">Guesses", ">Games", ""], bars)
    echo()
    hardest = [
        (capital("+".join(each.answers)) or "the adversary", " ".join(each.guesses))
        for each in benchmark.hardest(_NAMED)
    ]
    print_table(["Hardest", "Guesses"], hardest)
