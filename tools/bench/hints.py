"""How often hints are true of real answers that they do not know."""

from collections.abc import Iterator

from tilewise.api.hints import hints
from tilewise.coach.hints.steps import PLACE
from tilewise.game.game import Game
from tilewise.words.days import day_numbered
from tilewise.words.history import History, packaged_history
from tilewise.words.manifest import load_list
from tools.bench._readings import reading
from tools.benchmarks import print_table

PUZZLES, REFRESH_DAYS = 300, 25
OPENERS = ("crane", "adieu", "slate", "audio", "stare")


def positions(history: History, puzzles: int) -> Iterator[tuple[Game, str]]:
    """Yield each position of the latest puzzles, played with the likeliest word and only earlier answers known."""
    first = len(history.answers) - puzzles
    for start in range(first, first + puzzles, REFRESH_DAYS):
        words = load_list("nyt", 5, history.before(day_numbered(start)))
        for number, answer in enumerate(history.answers[start : start + REFRESH_DAYS]):
            game = Game(words).play(OPENERS[number % len(OPENERS)], answer)
            while game.outcome == "playing" and game.candidates:
                yield game, answer
                game = game.play(game.candidates[0], answer)


def verdicts(history: History, puzzles: int) -> list[tuple[str, bool | None]]:
    """Return the kind of each hint of steps 2 to 4, and whether it was true: None for advice."""
    return [
        (hint.kind, None if hint.advice else reading(hint.text)(answer))
        for game, answer in positions(history, puzzles)
        for hint in hints(game, PLACE.level).hints[1:]
    ]


def main() -> None:
    """Print the truth of each step."""
    history, rows = packaged_history(), []
    told = verdicts(history, PUZZLES)
    for step in ("shape", "letter", "place", "all"):
        own = [verdict for kind, verdict in told if step in {kind, "all"}]
        facts = [verdict for verdict in own if verdict is not None]
        rows.append([step, f"{len(own) - len(facts):,}", f"{len(facts):,}", f"{sum(facts) / len(facts):.1%}"])
    print_table([f"step ({PUZZLES} puzzles)", "advice", "facts", "facts that were true"], rows)
