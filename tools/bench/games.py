"""How soon advice comes in the browser in the games with feedback of their own, at the start and after one row."""

import tilewise
from tilewise.game.presets import GAMES
from tools.benchmarks import print_table
from tools.browser import Bridge, browser_bridge


def main() -> None:
    """Print one row a game. Its first request also pays for its list and its table of patterns."""
    with browser_bridge() as bridge:
        bridge.ask("game.suggest", {"game": {"rows": ["crane:00000"]}})
        rows = [_row(bridge, name) for name, preset in GAMES.items() if not preset.is_plain_wordle]
    print_table(
        ["game", "start: first advice ms", "settled ms", "one row: first advice ms", "settled ms"], rows
    )


def _row(bridge: Bridge, name: str) -> list[object]:
    game = tilewise.new_game(game=name)
    played = game.play(tilewise.next_guess(game), game.candidates[0])
    return [name, *_waits(bridge, name, []), *_waits(bridge, name, list(map(str, played.rows)))]


def _waits(bridge: Bridge, name: str, rows: list[str]) -> list[int]:
    """Time what the page asks for: the words left, and then the advice."""
    request = {"game": {"game": name, "rows": rows}, "options": {"pool": "everyday"}}
    status, advice = bridge.ask("game.status", request), bridge.ask("game.suggest", request)
    first = next((ms for ms, early in advice.slices if early), advice.ms)
    return [round(status.ms + first), round(status.ms + advice.ms)]
