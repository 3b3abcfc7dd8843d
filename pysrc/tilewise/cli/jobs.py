"""Play a benchmark's games in several processes: each takes whole branches of the game tree."""

import multiprocessing
import os
import signal
from collections.abc import Iterator, Sequence
from dataclasses import replace

from tilewise.features.benchmark import Played, results_of
from tilewise.features.simulate import Answers, Player, branches, walk
from tilewise.rules.game import Game
from tilewise.rules.rows import Row
from tilewise.solver.slices import complete

# A worker gets the word list once, so that its caches last from one branch to the next.
_worker: list[tuple[Game, Player]] = []


def play_games(game: Game, games: Sequence[Answers], player: Player, jobs: int) -> Iterator[list[Played]]:
    """Yield the results in any order. There is at most one job a core, which is also what 0 means."""
    cores = os.cpu_count() or 1
    if (processes := min(jobs or cores, cores, len(games))) == 1:
        yield from map(results_of, filter(None, walk(game, games, player)))
        return
    tasks = [(start.rows, group) for start, group in branches(game, complete(player.guess(game)), games)]
    tasks.sort(key=lambda task: -len(task[1]))
    with multiprocessing.Pool(processes, _start, (replace(game), player)) as pool:
        yield from pool.imap_unordered(_play_branch, tasks)


def _start(game: Game, player: Player) -> None:
    # Ctrl-C is for the main process, which then ends the workers.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _worker.append((game, player))


def _play_branch(task: tuple[tuple[Row, ...], list[Answers]]) -> list[Played]:
    (game, player), (rows, games) = _worker[0], task
    endings = filter(None, walk(replace(game, rows=rows), games, player))
    return [played for ending in endings for played in results_of(ending)]
