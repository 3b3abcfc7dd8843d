"""The commands of the lab: benchmarks, openers, and a game to watch."""

from collections.abc import Generator

from tilewise.bridge.request import Request
from tilewise.features.benchmark import Benchmark, choose_games, run_benchmark, summary
from tilewise.features.openers import openers as rank_openers
from tilewise.features.simulate import Player, play_absurdle, play_out, words_left
from tilewise.lists.english import original_answers
from tilewise.rules.game import Game
from tilewise.solver.slices import Sliced, converted
from tilewise.solver.strategies import strategy_named


def bench(request: Request) -> Generator[object, None, object]:
    """Play every answer, the `original` ones, a sample of `games` or the adversary. Early results count those done."""
    game = request.game()
    targets = sorted(original_answers()) if request.flag("original") else None
    games = choose_games(game, targets, request.count("games", 0) or None, request.count("seed", 0))

    def convert(step: int | Benchmark) -> object:
        return {"done": step, "games": len(games)} if isinstance(step, int) else _results_json(game, step)

    yield convert(0)
    work: Generator[int | Benchmark | None, None, int | Benchmark] = run_benchmark(
        game, games, _player(request)
    )
    return (yield from converted(work, convert))


def openers(request: Request) -> Sliced[object]:
    """Rank the best first guesses, or the `worst`."""
    options = request.options()
    ranking = yield from rank_openers(request.game(), options, worst=request.flag("worst"))
    return {"unit": strategy_named(options.strategy).unit, "suggestions": list(map(vars, ranking))}


def play(request: Request) -> Sliced[object]:
    """Play against `answers`, one a board. With none, play the Absurdle adversary, or draw by `seed`."""
    game, answers, player = request.game(), request.texts("answers"), _player(request)
    if hidden := answers or choose_games(game, None, 1, request.count("seed", 0))[0]:
        game = yield from play_out(game.under(boards=len(hidden)), hidden, player)
    else:
        game = yield from play_absurdle(game, player)
    return {"rows": list(map(str, game.rows)), "left": words_left(game), "outcome": game.outcome}


def _player(request: Request) -> Player:
    return Player(request.options(), request.text("opener", "").strip() or None)


def _results_json(game: Game, benchmark: Benchmark) -> object:
    return {**summary(game, benchmark), "played": list(map(vars, benchmark.played))}


COMMANDS = {"bench": bench, "openers": openers, "play": play}
