"""Play a benchmark's games in several processes: each takes whole branches of the game tree."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date
from functools import partial

from tilewise.game.game import Game
from tilewise.game.rows import Row
from tilewise.lab.benchmark import Played, results_of
from tilewise.lab.processes import process_count, workers
from tilewise.lab.replay import Replay
from tilewise.solver.player import Answers, Player, branches, walk
from tilewise.solver.slices import complete

# A worker gets the word list once, so that its caches last from one branch to the next.
_worker: list[tuple[Game, Player]] = []


def play_games(game: Game, games: Sequence[Answers], player: Player, jobs: int) -> Iterator[list[Played]]:
    """Yield the results in any order."""
    if (processes := min(process_count(jobs), len(games))) == 1:
        yield from map(results_of, filter(None, walk(game, games, player)))
        return
    tasks = [(start.rows, group) for start, group in branches(game, complete(player.guess(game)), games)]
    tasks.sort(key=lambda task: -len(task[1]))
    with workers(processes, partial(_keep, replace(game), player)) as pool:
        yield from pool.imap_unordered(_play_branch, tasks)


def replay_days(replay: Replay, days: Sequence[date], jobs: int) -> Iterator[Played]:
    """Yield each day's result, in order."""
    if (processes := min(process_count(jobs), len(days))) == 1:
        yield from map(replay.play, days)
        return
    with workers(processes) as pool:
        yield from pool.imap(replay.play, days)


def _keep(game: Game, player: Player) -> None:
    _worker.append((game, player))


def _play_branch(task: tuple[tuple[Row, ...], list[Answers]]) -> list[Played]:
    (game, player), (rows, games) = _worker[0], task
    endings = filter(None, walk(replace(game, rows=rows), games, player))
    return [played for ending in endings for played in results_of(ending)]
