"""Show the words that are left, and what to play next.

tilewise suggest soare:00000 clint:01102
tilewise suggest --gray aistndgo --green "e4, r5" --yellow "r12, e35, f3" --strategy letters
"""

from argparse import ArgumentParser, Namespace

from tilewise.cli import options
from tilewise.cli.advice import advice_for, percent, print_candidates, print_suggestions, suggestions_json
from tilewise.cli.output import print_json, progress, say, tiles
from tilewise.rules.game import Game
from tilewise.solver.advice import Advice
from tilewise.solver.strategies import Strategy, strategy_named


def configure(parser: ArgumentParser) -> None:
    """Add the arguments."""
    options.add_rows(parser)
    options.add_limit(parser)
    parser.add_argument(
        "--seconds", type=options.amount, metavar="S", help="let best search for up to this long"
    )
    options.add_game_options(parser)
    options.add_strategy_options(parser)
    options.add_clue_options(parser)


def run(args: Namespace) -> None:
    """Print the candidates and the ranked guesses."""
    game, strategy = options.game_from(args), strategy_named(args.strategy)
    options.warn_of_doubtful_rows(game)
    with progress("Thinking"):
        advice = advice_for(game, options.options_from(args), args.seconds)
    if args.json:
        print_json(_json(game, advice, strategy))
    else:
        _print(game, advice, strategy)


def _json(game: Game, advice: Advice, strategy: Strategy) -> dict[str, object]:
    boards = [
        {"count": len(board.fitting), "candidates": board.candidates, "solved": board.won}
        for board in game.each_board
    ]
    return {
        "count": len(game.fitting),
        "candidates": game.candidates,
        "suggestions": suggestions_json(advice.suggestions),
        "proven": advice.proven,
        "win_chance": advice.win_chance,
        "strategy": strategy.name,
        "unit": strategy.unit,
        "outcome": game.outcome,
        **({"boards": boards} if game.boards > 1 else {}),
    }


def _print(game: Game, advice: Advice, strategy: Strategy) -> None:
    for row in game.rows:
        say(tiles(row))
    print_candidates(game)
    if game.outcome == "lost":
        say(f"The game allows {game.guess_limit} guesses, so it is lost.")
    if not advice.suggestions:
        return
    say()
    print_suggestions(game, advice.suggestions, strategy.unit)
    if advice.proven:
        say(f"\n{advice.suggestions[0].word.upper()} is proven best.")
    if game.outcome == "playing" and advice.win_chance is not None and advice.win_chance < 0.999:
        say(f"The chance to win in the guesses left is {percent(advice.win_chance)}.")
