"""How long a review takes in the browser."""

from tilewise.lists.manifest import load_list
from tilewise.rules.game import Game
from tools.benchmarks import print_table
from tools.browser import browser_bridge

GUESSES = ("adieu", "clint", "might", "light")
GAMES = {
    "nyt": ("nyt", False, ("light",)),
    "nyt, hard mode": ("nyt", True, ("light",)),
    "original": ("original", False, ("light",)),
    "nyt, four boards": ("nyt", False, ("light", "might", "clint", "adieu")),
}


def _request(name: str, hard: bool, answers: tuple[str, ...]) -> dict[str, object]:
    game = Game(load_list(name), boards=len(answers))
    for guess in GUESSES:
        game = game.play(guess, *answers)
    return {"game": {"list": name, "hard": hard, "boards": game.boards, "rows": list(map(str, game.rows))}}


def main() -> None:
    """Print the time of a whole review, and of its longest slice."""
    rows = []
    with browser_bridge() as bridge:
        for label, game in GAMES.items():
            reply = bridge.ask("review.game", _request(*game))
            rows.append([label, f"{reply.ms / 1000:.1f}", f"{reply.longest_slice_ms:.0f}"])
    print_table([f"review of {len(GUESSES)} rows", "seconds", "longest slice, ms"], rows)
