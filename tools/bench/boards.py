"""How soon the first advice comes on several boards in the browser, after good openers and bad ones."""

import random
import statistics

import tilewise
from tools.benchmarks import print_table
from tools.browser import Bridge, browser_bridge

OPENINGS = ((), ("tarse",), ("adieu",), ("fuzzy",), ("tarse", "colin"), ("adieu", "story"))
BOARDS = (2, 4, 8, 16, 32)
GAMES = 3


def main() -> None:
    """Print one row for each number of boards."""
    with browser_bridge() as bridge:
        _wait(bridge, _position(2, ("slate",), 0))
        print_table(
            ["boards", "first advice: median ms", "worst ms"], [_row(bridge, boards) for boards in BOARDS]
        )


def _row(bridge: Bridge, boards: int) -> list[object]:
    times = [_wait(bridge, _position(boards, opening, seed)) for opening in OPENINGS for seed in range(GAMES)]
    return [boards, round(statistics.median(times)), round(max(times))]


def _position(boards: int, guesses: tuple[str, ...], seed: int) -> dict[str, object]:
    game = tilewise.new_game("nyt", boards=boards)
    answers = random.Random(seed).choices(game.words.words, game.words.prior.tolist(), k=boards)
    for guess in guesses:
        game = game.play(guess, *answers)
    return {"list": "nyt", "boards": boards, "rows": [str(row) for row in game.rows]}


def _wait(bridge: Bridge, game: dict[str, object]) -> float:
    """Time what the page asks for after a row: the words left, and then the advice."""
    status = bridge.ask("game.status", {"game": game, "limit": 10})
    advice = bridge.ask("game.suggest", {"game": game})
    return status.ms + (advice.slices[0][0] if advice.slices else advice.ms)
