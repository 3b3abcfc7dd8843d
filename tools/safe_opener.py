"""Find the opener of "Protect my streak": the one whose plan loses the fewest of all the accepted words.

`python -m tools.safe_opener [WORD ...]` plans every group of each word, or of the best openers of `open`. That takes
ten seconds or more a word. Of those that lose the fewest, it stores the first, and plays every game from it to
measure its cost, which takes two minutes a list. Run it when the accepted words change.
"""

import argparse
import json
import math

import tilewise
from tilewise.game.game import Game
from tilewise.game.settings import Options
from tilewise.solver import tuning
from tilewise.solver.best import advise_best
from tilewise.solver.best.book import estimates
from tilewise.solver.best.meter import Meter
from tilewise.solver.best.safe_opener import OPENER_FILE, spelling_digest
from tilewise.solver.best.safest import lost_words, open_safe_root
from tilewise.solver.best.survey import survey_of
from tilewise.solver.groups import groups_of
from tilewise.solver.slices import complete
from tilewise.words.data import data_path
from tilewise.words.manifest import load_list

ENTRANTS = 3
LISTS = ("nyt", "open", "all")


def losses(game: Game, opener: str, to_beat: float = math.inf) -> tuple[list[str], int] | None:
    """Return the words that an opener's plan loses and its worst case, unless it loses `to_beat` or more."""
    lost, worst = list[int](), 1
    for pattern, _ in sorted(
        groups_of(game.words, opener, game.fitting).items(), key=lambda pair: -len(pair[1])
    ):
        if (after := game.add(opener, pattern)).won:
            continue
        root, left = (
            complete(open_safe_root(complete(survey_of(after, Options(), Meter())))),
            after.guesses_left or 0,
        )
        complete(root.lose_fewest(left, tuning.SAFE_PASSES))
        lost += lost_words(game.words, after.likeliest, root.best, left)
        worst = max(worst, 1 + root.best.worst if root.best else 0)
        if len(lost) >= to_beat:
            return None
    return [game.words.words[word] for word in lost], worst


def cost_of_safety(game: Game, opener: str) -> float:
    """Return how many more guesses a protected game takes on average than the opener's estimate."""
    played = tilewise.benchmark(game, objective="worst", opener=opener).played
    mean = sum(game.chance(each.answers[0]) * len(each.guesses) for each in played)
    return round(mean - float(estimates(game, [opener])[0]), 3)


def main() -> None:
    """Run from the command line."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("words", nargs="*", metavar="WORD", help="the openers to try")
    game, fewest, found = Game(load_list("open")), math.inf, {}
    usual = [each.word for each in complete(advise_best(game, Options(limit=ENTRANTS))).suggestions]
    for opener in parser.parse_args().words or usual:
        result = losses(game, opener, fewest)
        print(opener, f"loses {', '.join(result[0]) or 'none'}" if result else "is no better", flush=True)
        if result:
            fewest, best, found = len(result[0]), opener, {"lost": result[0], "worst": result[1]}
    costs = {name: cost_of_safety(tilewise.new_game(name), best) for name in LISTS}
    stored = {"version": 1, "words": spelling_digest(game.words), "opener": best, **found, "costs": costs}
    data_path(OPENER_FILE).write_text(json.dumps(stored) + "\n", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
