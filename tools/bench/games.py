"""Every named game: how soon advice comes in the browser, and the mean of a small sample of games."""

import tilewise
from tilewise.coach.practice import pick_answers
from tilewise.game.presets import GAMES
from tools.benchmarks import print_table
from tools.browser import Bridge, browser_bridge

BOARDS_SAMPLED = 200
"""Each mean is over games with about this many boards in all. `scores` has larger samples."""


def main() -> None:
    """Print one row a game. Its first request also pays for its list and its table of patterns."""
    with browser_bridge() as bridge:
        bridge.ask("game.suggest", {"game": {"rows": ["crane:00000"]}})
        rows = [_row(bridge, name) for name in GAMES]
    print_table(
        ["game", "start: first advice ms", "settled ms", "one row: first advice ms", "settled ms"], rows
    )
    print_table(["game", "games", "mean", "worst", "lost"], map(_mean, GAMES))


def _row(bridge: Bridge, name: str) -> list[object]:
    game = tilewise.new_game(game=name)
    played = game.play(tilewise.next_guess(game), *pick_answers(game, seed=1) or game.candidates[:1])
    return [name, *_waits(bridge, name, []), *_waits(bridge, name, list(map(str, played.rows)))]


def _waits(bridge: Bridge, name: str, rows: list[str]) -> list[int]:
    """Time what the page asks for: the words left, and then the advice."""
    request = {"game": {"game": name, "rows": rows}, "options": {"pool": "everyday"}}
    status, advice = bridge.ask("game.status", request), bridge.ask("game.suggest", request)
    first = next((ms for ms, early in advice.slices if early), advice.ms)
    return [round(status.ms + first), round(status.ms + advice.ms)]


def _mean(name: str) -> list[object]:
    game = tilewise.new_game(str(GAMES[name].fixed.get("list", "original")), game=name)
    result = tilewise.benchmark(game, games=None if game.absurdle else BOARDS_SAMPLED // game.boards, seed=1)
    return [name, result.games, f"{result.mean:.3f}", result.worst, result.lost]
