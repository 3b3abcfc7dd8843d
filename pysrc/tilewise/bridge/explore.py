"""The commands around a suggestion: why a word, the letters left, sacrifice words and the trap."""

from dataclasses import asdict

from tilewise.bridge.request import Request
from tilewise.features.explain import explain
from tilewise.features.sacrifice import sacrifices
from tilewise.features.trap import find_trap
from tilewise.solver.letters import letter_counts
from tilewise.solver.slices import Sliced


def why(request: Request) -> object:
    """Describe the groups that `word` would make on each board: null for one that is solved."""
    game, word = request.game(), request.text("word")
    boards = [None if board.won else explain(board, word) for board in game.each_board]
    return {
        "boards": [board and asdict(board) for board in boards],
        "known": any(board and board.word in game.words for board in boards),
        "violation": game.violation(word),
    }


def letters(request: Request) -> object:
    """Count the letters of each board's candidates by slot, or add up their chances if `by_chance`."""
    by_chance = request.flag("by_chance")
    return [
        {"count": len(board.fitting), "letters": list(map(vars, letter_counts(board, by_chance=by_chance)))}
        for board in request.game().each_board
    ]


def sacrifice(request: Request) -> Sliced[object]:
    """Rank sacrifice words for `letters` and `positions`, or for the rows if there are none."""
    wanted = request.text("letters", ""), request.text("positions", ""), request.count("limit", 10)
    found = yield from sacrifices(request.game(), *wanted)
    pairs = zip(found.suggestions, found.tests, strict=True)
    return {"unit": found.unit, "suggestions": [{**vars(each), "tests": tests} for each, tests in pairs]}


def trap(request: Request) -> Sliced[object]:
    """Describe the trap that the game is in, or give null."""
    found = yield from find_trap(request.game())
    return found and vars(found)


COMMANDS = {"why": why, "letters": letters, "sacrifice": sacrifice, "trap": trap}
