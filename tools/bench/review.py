"""How long a review takes in the browser, and how far its quick verdicts are from a full search's."""

import random
import statistics

from tilewise.api.review import review
from tilewise.coach.review.skill import judge
from tilewise.game.game import Game
from tilewise.game.settings import Options
from tilewise.solver.best.forecast import forecast
from tilewise.solver.player import Player, play_out
from tilewise.solver.slices import complete
from tilewise.words.manifest import load_list
from tools.benchmarks import print_table
from tools.browser import browser_bridge

POOL = "everyday"
PLAIN, POOR = "adieu clint might light", "qajaq fuzzy mourn hover"
GAMES = {
    "nyt, ADIEU": ("nyt", False, PLAIN, "light"),
    "nyt, CRANE": ("nyt", False, "crane moist bulky woozy", "woozy"),
    "nyt, QAJAQ": ("nyt", False, POOR, "hover"),
    "nyt, hard mode": ("nyt", True, PLAIN, "light"),
    "original": ("original", False, POOR, "hover"),
    "nyt, four boards": ("nyt", False, PLAIN, "light might clint adieu"),
}
OPENERS = ("stare", "audio", "adieu", "pizza", "qajaq")
SOLVER_GAMES = 20


def _request(name: str, hard: bool, guesses: str, answers: str) -> dict[str, object]:
    game = Game(load_list(name)).under(boards=len(answers.split()))
    for guess in guesses.split():
        game = game.play(guess, *answers.split())
    position = {"list": name, "hard": hard, "boards": game.boards, "rows": list(map(str, game.rows))}
    return {"game": position, "options": {"pool": POOL}}


def print_times() -> None:
    """Print the time of a whole review, and of its longest slice."""
    rows = []
    with browser_bridge() as bridge:
        for label, game in GAMES.items():
            reply = bridge.ask("review.game", _request(*game))
            rows.append([label, f"{reply.ms / 1000:.1f}", f"{reply.longest_slice_ms:.0f}"])
    print_table(["review of 4 rows", "seconds", "longest slice, ms"], rows)


def _own_skills(label: str, start: Game) -> list[str]:
    words = start.words
    answers = random.Random(1).choices(words.words, words.prior.tolist(), k=SOLVER_GAMES)
    games = (complete(play_out(start, [answer], Player(Options(pool=POOL)))) for answer in answers)
    skills = [move.judgement.skill or 0 for game in games for move in review(game, pool=POOL).moves]
    return [label, str(len(skills)), f"{statistics.mean(skills):.1f}", str(min(skills))]


def print_own_skill() -> None:
    """Review games that the solver played at its full effort."""
    starts = {"nyt": Game(load_list("nyt")), "nyt, hard mode": Game(load_list("nyt")).under(hard=True)}
    rows = [_own_skills(label, start) for label, start in starts.items()]
    print_table(["the solver's own moves", "moves", "mean skill", "lowest"], rows)


def print_opener_costs() -> None:
    """Set the estimated cost of openers that no book holds beside that from a search of each of their groups."""
    start = Game(load_list("nyt"))
    judged = {word: complete(judge(start, word, POOL)) for word in OPENERS}
    best = judged[OPENERS[0]].best
    searched = {word: complete(forecast(start, word, pool=POOL)).guesses for word in (best, *OPENERS)}
    rows = [[word, f"{judged[word].cost:.2f}", f"{searched[word] - searched[best]:.2f}"] for word in OPENERS]
    print_table(["opener", "cost in a review", "cost by search"], rows)


def main() -> None:
    """Print all three tables."""
    print_times()
    print_own_skill()
    print_opener_costs()
