"""How often repair finds one wrong tile, and how long it takes in the browser."""

from dataclasses import replace
from itertools import islice
from statistics import median

from tilewise.coach.repair import diagnose
from tilewise.game.game import Game
from tilewise.solver.slices import complete
from tilewise.words.manifest import load_list
from tools.bench._mistakes import Chooser, by_eye, by_fresh_letters, by_solver, mistaken_games
from tools.benchmarks import print_table
from tools.browser import browser_bridge

GAMES, TIMED_GAMES, SEED = 500, 60, 2021
PLAYERS = {"words that fit": by_eye, "fresh letters": by_fresh_letters, "entropy": by_solver}


def _trial(true: Game, typed: Game) -> tuple[int | None, bool]:
    """Return the place, from 1, of the true rows among the repairs, and whether the first is offered as sure."""
    diagnosis = complete(diagnose(typed))
    repairs = diagnosis.repairs if diagnosis else ()
    place = next((place for place, each in enumerate(repairs, 1) if each.game.rows == true.rows), None)
    return place, bool(diagnosis and diagnosis.sure)


def shares_found(name: str, choose: Chooser, games: int, seed: int) -> tuple[float, float, float, float]:
    """Return the shares of games: the truth first, in the first three, a sure repair, and of those a right one."""
    trials = [_trial(*pair) for pair in islice(mistaken_games(Game(load_list(name)), choose, seed), games)]
    places, sure = [place for place, _ in trials], [place for place, is_sure in trials if is_sure]
    found = sum(place in {1, 2, 3} for place in places)
    return places.count(1) / games, found / games, len(sure) / games, sure.count(1) / max(len(sure), 1)


def _timed_games() -> dict[str, list[Game]]:
    singles = [typed for _, typed in islice(mistaken_games(Game(load_list()), by_eye, SEED), TIMED_GAMES)]
    octordle = Game(load_list()).under(boards=8)
    for guess in ("soare", "clint", "pudgy", "whomp", "fable", "brick", "vixen", "jumpy"):
        octordle = octordle.play(
            guess, "light", "crane", "pound", "sassy", "elite", "float", "those", "gizmo"
        )
    wrong = replace(octordle.rows[0], pattern="/".join(["12121"] * 8))
    return {
        "one board": singles,
        "eight broken boards": [replace(octordle, rows=(wrong, *octordle.rows[1:]))],
    }


def main() -> None:
    """Print the accuracy for each list and player, then the times."""
    rows = [
        [name, player, *(f"{share:.1%}" for share in shares_found(name, choose, GAMES, SEED))]
        for name in ("nyt", "open", "original")
        for player, choose in PLAYERS.items()
    ]
    print_table(
        ["list", f"player ({GAMES} games)", "first", "in the first three", "sure", "right when sure"], rows
    )
    rows = []
    with browser_bridge() as bridge:
        bridge.ask("game.status", {"game": {"rows": ["soare:00000"]}})
        for label, games in _timed_games().items():
            fields = ({"rows": [str(row) for row in game.rows], "boards": game.boards} for game in games)
            times = [bridge.ask("repair.find", {"game": game}).ms for game in fields]
            rows.append([label, f"{median(times):.0f}", f"{max(times):.0f}"])
    print_table(["repair in the browser", "median ms", "worst ms"], rows)
