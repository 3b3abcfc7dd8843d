"""The commands of the lab: benchmarks, openers, a game to watch, and the cheat sheet."""

from collections.abc import Generator
from dataclasses import dataclass
from typing import TypedDict

from tilewise.api.advice import Advice
from tilewise.bridge.request import Request
from tilewise.game.played import Transcript, transcript
from tilewise.lab.benchmark import Played, Summary, choose_games, run_benchmark, summary
from tilewise.lab.cheat_sheet import CheatSheet
from tilewise.lab.cheat_sheet import cheat_sheet as work_out_sheet
from tilewise.lab.openers import openers as rank_openers
from tilewise.solver.player import Player, counts_by_row, play_out
from tilewise.solver.slices import Sliced, reporting
from tilewise.solver.strategies import labelled
from tilewise.words.english import original_answers


class BenchProgress(TypedDict):
    done: int
    games: int


class RankingProgress(TypedDict):
    progress: float


class BenchResults(Summary):
    played: tuple[Played, ...]


@dataclass(frozen=True)
class Replay(Transcript):
    left: list[list[int]]


def bench(request: Request) -> Generator[BenchProgress | None, None, BenchResults]:
    """Play every answer, the `original` ones, a sample of `games` or the adversary. Early results count those done."""
    game = request.game()
    targets = sorted(original_answers()) if request.flag("original") else None
    games = choose_games(game, targets, request.count("games", 0) or None, request.count("seed", 0))
    yield {"done": 0, "games": len(games)}
    work = run_benchmark(game, games, _player(request))
    done = yield from reporting(work, lambda count: BenchProgress(done=count, games=len(games)))
    return {**summary(game, done), "played": done.played}


def openers(request: Request) -> Generator[RankingProgress | None, None, Advice]:
    """Rank the best first guesses, or the `worst`. Early results give the share of the work that is done."""
    options = request.options()
    work = rank_openers(request.game(), options, worst=request.flag("worst"))
    found = yield from reporting(work, lambda early: RankingProgress(progress=early.progress))
    return labelled(found, request.game(), options)


def play(request: Request) -> Sliced[Replay]:
    """Play against `answers`, one a board. With none, play the Absurdle adversary, or draw by `seed`."""
    game, answers, player = request.game(), request.texts("answers"), _player(request)
    hidden = answers or choose_games(game, None, 1, request.count("seed", 0))[0]
    game = yield from play_out(game.under(boards=len(hidden) or 1), hidden, player)
    return Replay(**vars(transcript(game)), left=counts_by_row(game))


def cheat_sheet(request: Request) -> Generator[CheatSheet | None, None, CheatSheet]:
    """List what to play after each colouring of the `opener`. Early results hold the replies so far."""
    return work_out_sheet(request.game(), _player(request))


def _player(request: Request) -> Player:
    return Player(request.options(), request.text("opener", "").strip() or None)


COMMANDS = {"bench": bench, "openers": openers, "play": play, "cheat_sheet": cheat_sheet}
