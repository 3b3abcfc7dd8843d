"""The commands around a suggestion: why a word, the letters left, sacrifice words and the trap."""

from typing import TypedDict

from tilewise.bridge.request import Request
from tilewise.coach.advice.trap import Trap, find_trap
from tilewise.coach.explore.sacrifice import sacrifices
from tilewise.coach.explore.why import Explanation, explain
from tilewise.formats.results import SacrificesJson, sacrifices_json
from tilewise.solver.letters import LetterCount, letter_counts
from tilewise.solver.slices import Sliced


class Why(TypedDict):
    boards: list[Explanation | None]
    known: bool
    violation: str | None


class BoardLetters(TypedDict):
    count: int
    letters: list[LetterCount]


def why(request: Request) -> Why:
    """Describe the groups that `word` would make on each board: null for one that is solved."""
    game, word = request.game(), request.text("word")
    boards = [None if board.won else explain(board, word) for board in game.each_board]
    return {
        "boards": boards,
        "known": any(board and game.words.accepts(board.word) for board in boards),
        "violation": game.violation(word),
    }


def letters(request: Request) -> list[BoardLetters]:
    """Count the letters of each board's candidates by slot, or add up their chances if `by_chance`."""
    by_chance = request.flag("by_chance")
    return [
        {"count": len(board.fitting), "letters": letter_counts(board, by_chance=by_chance)}
        for board in request.game().each_board
    ]


def sacrifice(request: Request) -> Sliced[SacrificesJson]:
    """Rank sacrifice words for `letters` and `positions`, or for the rows if there are none."""
    wanted = request.text("letters", ""), request.text("positions", ""), request.count("limit", 10)
    found = yield from sacrifices(request.game(), *wanted, request.options().pool)
    return sacrifices_json(found.suggestions, found.tests, found.unit)


def trap(request: Request) -> Sliced[Trap | None]:
    """Describe the trap that the game is in, or give null."""
    return find_trap(request.game(), request.options().pool)


COMMANDS = {"why": why, "letters": letters, "sacrifice": sacrifice, "trap": trap}
