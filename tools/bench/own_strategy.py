"""What a strategy of one's own gains from `pattern_matrix` and from `jobs`, on the 2,315 games of `original`."""

import time
from collections.abc import Callable

import numpy as np

import tilewise
from tools.benchmarks import print_table

_SAMPLED_GUESSES = 200


def main() -> None:
    """Print the time of each piece of work. Those with several jobs include starting the processes."""
    game = tilewise.new_game("original")
    guesses, answers = game.words.words[:_SAMPLED_GUESSES], game.candidates
    pattern_of = game.rules.feedback.pattern_of
    work: dict[str, Callable[[], object]] = {
        f"{_SAMPLED_GUESSES} guesses against every answer, pair by pair": lambda: [
            [pattern_of(guess, answer) for answer in answers] for guess in guesses
        ],
        "the same by pattern_matrix": lambda: tilewise.pattern_matrix(game, guesses, answers),
        "every guess against every answer by pattern_matrix": lambda: tilewise.pattern_matrix(game),
        "most groups, one job": lambda: tilewise.benchmark(game, _most_groups),
        "most groups, two jobs": lambda: tilewise.benchmark(game, _most_groups, jobs=2),
    }
    print_table(["work", "seconds"], [[name, f"{_seconds(run):.3f}"] for name, run in work.items()])


def _most_groups(game: tilewise.Game) -> str:
    patterns = np.sort(tilewise.pattern_matrix(game), axis=1, kind="stable")
    groups = 1 + np.count_nonzero(np.diff(patterns), axis=1)
    word: str = game.words.words[game.legal[np.argmax(groups + game.chance_of[game.legal])]]
    return word


def _seconds(run: Callable[[], object]) -> float:
    start = time.perf_counter()
    run()
    return time.perf_counter() - start
