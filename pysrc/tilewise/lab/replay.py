"""Replay the real puzzles, each with only the answers before it."""

from contextlib import ExitStack
from dataclasses import replace
from datetime import date
from functools import partial

from tilewise.errors import TilewiseError
from tilewise.game.daily import require_daily
from tilewise.game.game import Game
from tilewise.game.setup import make_game
from tilewise.lab.benchmark import Benchmarking, Played, benchmark_of, play_all
from tilewise.lab.processes import Workers, process_count
from tilewise.messages import say
from tilewise.solver.player import Player
from tilewise.words.days import day_numbered, puzzle_number
from tilewise.words.history import History


def choose_days(game: Game, history: History, since: date, until: date | None) -> list[date]:
    """Return the days from `since` to `until`, or to the history's end."""
    require_daily(game)
    if game.rows or game.clues or game.friends:
        raise TilewiseError("bad_option", say("The real puzzles are replayed from an empty board."))
    last = until or history.until
    if max(since, last) > history.until:
        message = say("The history ends on {day}. To extend it: tilewise history update", day=history.until)
        raise TilewiseError("bad_date", message)
    if last < since:
        message = say("The last day, {last}, is before the first, {first}.", last=last, first=since)
        raise TilewiseError("bad_date", message)
    return [day_numbered(number) for number in range(puzzle_number(since), puzzle_number(last) + 1)]


def run_replay(game: Game, history: History, days: list[date], player: Player, jobs: int = 1) -> Benchmarking:
    """Play each day's puzzle under a game's settings, in one process or in several."""
    play = partial(_play_day, replace(game), history, player)
    result_of: dict[date, Played] = {}
    with ExitStack() as stack:
        processes = min(process_count(jobs), len(days))
        results = (
            map(play, days) if processes == 1 else stack.enter_context(Workers(play, processes)).results(days)
        )
        for result in results:
            result_of.update([result] if result else [])
            yield len(result_of)
    played = [result_of[day] for day in days]
    return replace(benchmark_of(game, player, played), since=days[0], until=days[-1])


def _play_day(game: Game, history: History, player: Player, day: date) -> tuple[date, Played]:
    if game.words.history is not None:
        # This list has learnt from the answers, so it must be made again without that day's and the later ones.
        game = make_game(replace(game.settings, date=str(day)), history=history)
    return day, play_all(game, [(history.answers[puzzle_number(day)],)], player)[0]
