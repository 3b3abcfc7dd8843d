"""What the page's main screen is told: what the menus offer, and how a position stands."""

from typing import TypedDict

from tilewise.coach.advice.lies import Lie, likeliest_lies
from tilewise.coach.advice.plausible import last_used, plausible
from tilewise.game.game import Game, Outcome
from tilewise.solver.strategies import STRATEGIES, Strategy
from tilewise.words.english import original_answers
from tilewise.words.history import packaged_history
from tilewise.words.manifest import ENGLISH_LISTS


class ListJson(TypedDict):
    name: str
    title: str
    about: str
    lengths: list[int]


class Catalog(TypedDict):
    lists: list[ListJson]
    history_until: str
    strategies: list[Strategy]


class Candidate(TypedDict):
    """`used` is the last day on which it was the answer. A `rare` word is not among the plausible ones."""

    word: str
    chance: float
    rare: bool
    original: bool
    used: str | None


class BoardStatus(TypedDict):
    """`likely` counts the plausible candidates. With `only_rare`, none was plausible before the rows."""

    count: int
    likely: int
    only_rare: bool
    solved: bool
    candidates: list[Candidate]


class Violation(TypedDict):
    row: int
    message: str


class Status(TypedDict):
    """`unknown` has the rows whose word is not on the list."""

    outcome: Outcome
    guess_limit: int | None
    guesses_left: int | None
    length: int
    alphabet: str
    unknown: list[int]
    violations: list[Violation]
    boards: list[BoardStatus]
    lies: tuple[Lie, ...]


def catalog() -> Catalog:
    """List what the menus offer."""
    return {
        "lists": [
            {"name": each.name, "title": each.title, "about": each.about, "lengths": list(each.lengths)}
            for each in ENGLISH_LISTS.values()
        ],
        "history_until": str(packaged_history().until),
        "strategies": list(STRATEGIES.values()),
    }


def status(game: Game, limit: int) -> Status:
    """Describe a position: its outcome, its doubtful rows and up to `limit` candidates a board, or all for 0."""
    return {
        "outcome": game.outcome,
        "guess_limit": game.guess_limit,
        "guesses_left": game.guesses_left,
        "length": game.words.length,
        "alphabet": game.words.alphabet,
        "unknown": [number for number, row in enumerate(game.rows) if not game.words.accepts(row.guess)],
        "violations": [
            {"row": number, "message": message}
            for number in range(len(game.rows))
            if (message := game.row_violation(number))
        ],
        "lies": likeliest_lies(game),
        "boards": [_board_status(board, limit) for board in game.each_board],
    }


def _board_status(board: Game, limit: int) -> BoardStatus:
    shown, likely = board.likeliest[: limit or None], len(plausible(board))
    listed = enumerate(zip(board.words.spell(shown), board.chance_of[shown].tolist(), strict=True))
    return {
        "count": len(board.fitting),
        "likely": likely,
        "only_rare": bool(board.words.rare[board.fitting].all()),
        "solved": board.won,
        "candidates": [
            {
                "word": word,
                "chance": chance,
                "rare": place >= likely,
                "original": word in original_answers(),
                "used": last_used(board.words, word),
            }
            for place, (word, chance) in listed
        ],
    }
