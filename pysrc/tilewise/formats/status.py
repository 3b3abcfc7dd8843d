"""What the page's main screen is told: what the menus offer, and how a position stands."""

from typing import TypedDict

from tilewise.lists.english import original_answers
from tilewise.lists.manifest import LISTS, load_list
from tilewise.rules.game import Game, Outcome
from tilewise.solver.strategies import STRATEGIES, Strategy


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
    word: str
    chance: float
    rare: bool
    original: bool


class BoardStatus(TypedDict):
    count: int
    likely: int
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


def catalog() -> Catalog:
    """List what the menus offer."""
    return {
        "lists": [
            {"name": each.name, "title": each.title, "about": each.about, "lengths": list(each.lengths)}
            for each in LISTS.values()
        ],
        "history_until": str(load_list().history_until),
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
        "unknown": [number for number, row in enumerate(game.rows) if row.guess not in game.words],
        "violations": [
            {"row": number, "message": message}
            for number in range(len(game.rows))
            if (message := game.row_violation(number))
        ],
        "boards": [_board_status(board, limit) for board in game.each_board],
    }


def _board_status(board: Game, limit: int) -> BoardStatus:
    shown, rare, originals = board.likeliest[: limit or None], board.words.rare, original_answers()
    columns = board.words.spell(shown), board.chance_of[shown].tolist(), rare[shown].tolist()
    return {
        "count": len(board.fitting),
        "likely": int((~rare[board.fitting]).sum()),
        "solved": board.won,
        "candidates": [
            {"word": word, "chance": chance, "rare": is_rare, "original": word in originals}
            for word, chance, is_rare in zip(*columns, strict=True)
        ],
    }
