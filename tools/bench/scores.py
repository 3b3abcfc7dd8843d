"""How well `best` plays today's game, and every named game."""

import random
import time

import tilewise
from tilewise.game.presets import GAMES
from tilewise.words.manifest import load_list
from tools.benchmarks import print_table

TARGETS = 400
SAMPLES = {"octordle": 400, "sedecordle": 200, "duotrigordle": 100} | dict.fromkeys(
    ("dordle", "quordle", "nerdle", "fibble", "peaks", "word500-standard", "word500-plus", "word500"), 1_000
)
"""The other games play every answer."""


def main() -> None:
    """Print the tables."""
    fuzzy = tilewise.benchmark(tilewise.new_game("original"), opener="fuzzy")
    rows = [
        [f"{TARGETS} likely targets on `nyt`", _targets()],
        ["FUZZY on `original`", f"{fuzzy.total:,} guesses"],
    ]
    print_table(["measure", "value"], rows)
    header = [
        "every word as the answer",
        "opener",
        "mean by the prior",
        "chance of losing",
        "over six",
        "worst",
    ]
    print_table(
        header, [_every_word("nyt", hard=False), *(_every_word("open", hard=hard) for hard in (False, True))]
    )
    header = ["game", "games", "mean", "worst", "lost", "`entropy`: mean", "`entropy`: lost"]
    print_table(header, map(_named_game, GAMES))


def _targets() -> str:
    words, generator, targets = load_list("nyt"), random.Random(1), set[str]()
    while len(targets) < TARGETS:
        targets.update(generator.choices(words.words, words.prior.tolist(), k=TARGETS - len(targets)))
    start = time.perf_counter()
    result = tilewise.benchmark(tilewise.new_game("nyt"), targets=sorted(targets))
    return f"{time.perf_counter() - start:.1f} s, mean {result.mean:.3f}, {result.lost} lost"


def _every_word(name: str, *, hard: bool) -> list[object]:
    game = tilewise.new_game(name, hard=hard)
    result = tilewise.benchmark(game)
    mean = sum(game.chance(each.answers[0]) * len(each.guesses) for each in result.played)
    risk = sum(game.chance(each.answers[0]) for each in result.played if each.lost)
    found = f"`{name}`{', hard mode' * hard}: {sum(each.solved for each in result.played):,} found"
    odds = f"1 in {float(f'{1 / risk:.2g}'):,.0f}" if risk else "none"
    return [found, result.played[0].guesses[0], f"{mean:.3f}", odds, result.lost, result.worst]


def _named_game(name: str) -> list[object]:
    """On a few boards, where `best` does not search, `entropy` is there to compare."""
    game = tilewise.new_game(str(GAMES[name].fixed.get("list", "original")), game=name)
    best = tilewise.benchmark(game, games=SAMPLES.get(name), seed=1)
    row: list[object] = [f"`{name}`", f"{best.games:,}", f"{best.mean:.3f}", best.worst, best.lost]
    if not 1 < game.boards <= 8:
        return [*row, "", ""]
    entropy = tilewise.benchmark(game, "entropy", games=SAMPLES[name], seed=1)
    return [*row, f"{entropy.mean:.3f}", entropy.lost]
