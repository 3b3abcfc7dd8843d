"""Play a benchmark's games in several processes: each takes whole branches of the game tree."""

import multiprocessing
import os
import signal
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date

from tilewise.features.benchmark import Played, results_of
from tilewise.features.past import Replay
from tilewise.features.simulate import Answers, Player, branches, walk
from tilewise.rules.game import Game
from tilewise.rules.rows import Row
from tilewise.solver.slices import complete

# A worker gets the word list once, so that its caches last from one branch to the next.
_worker: list[tuple[Game, Player]] = []


def play_games(game: Game, games: Sequence[Answers], player: Player, jobs: int) -> Iterator[list[Played]]:
    """Yield the results in any order. There is at most one job a core, which is also what 0 means."""
    if (processes := _processes(jobs, len(games))) == 1:
        yield from map(results_of, filter(None, walk(game, games, player)))
        return
    tasks = [(start.rows, group) for start, group in branches(game, complete(player.guess(game)), games)]
    tasks.sort(key=lambda task: -len(task[1]))
    with multiprocessing.Pool(processes, _start, (replace(game), player)) as pool:
        yield from pool.imap_unordered(_play_branch, tasks)


def replay_days(replay: Replay, days: Sequence[date], jobs: int) -> Iterator[Played]:
    """Yield each day's result, in order."""
    if (processes := _processes(jobs, len(days))) == 1:
        yield from map(replay.play, days)
        return
    with multiprocessing.Pool(processes, _ignore_interrupts) as pool:
        yield from pool.imap(replay.play, days)


def _processes(jobs: int, tasks: int) -> int:
    cores = os.cpu_count() or 1
    return min(jobs or cores, cores, tasks)


def _ignore_interrupts() -> None:
    """Leave Ctrl-C to the main process, which then ends the workers."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _start(game: Game, player: Player) -> None:
    _ignore_interrupts()
    _worker.append((game, player))


def _play_branch(task: tuple[tuple[Row, ...], list[Answers]]) -> list[Played]:
    (game, player), (rows, games) = _worker[0], task
    endings = filter(None, walk(replace(game, rows=rows), games, player))
    return [played for ending in endings for played in results_of(ending)]
