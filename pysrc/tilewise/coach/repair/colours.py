"""Wrong colours, found from the answer's side.

Each possible answer says what every row should have been. So weighing all the answers finds the best repairs
of any size at once, and always finds some, where trying changes one by one would not.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import combinations

import numpy as np

from tilewise.arrays import Floats
from tilewise.coach.repair.slips import RATES, Slip, Tile, row_name, row_numbers, with_pattern, with_row
from tilewise.feedback.patterns import GREEN, GREY, YELLOW, decode, encode
from tilewise.game.game import Game
from tilewise.game.rows import Row
from tilewise.messages import listed, say, say_count, sentences
from tilewise.solver.slices import Sliced

_KEPT = 16
_WEIGHED_ANSWERS = 400
_MOST_CHANGES_NAMED = 3
_TILE_COSTS = -np.log([1, RATES["one tap off"], RATES["grey for green"]])

_Recolouring = tuple[float, tuple[tuple[int, ...], ...]]
"""The log of a repair's weight, and for each broken board the right code of each of its rows."""


def colour_slips(game: Game, broken: list[int]) -> Sliced[list[Slip]]:
    """Return the likeliest ways to recolour the `broken` boards so that each has a word."""
    best: list[_Recolouring] = [(0.0, ())]
    for board in broken:
        found = yield from _recolourings(game.each_board[board])
        joined = [(first + second, (*before, *codes)) for first, before in best for second, codes in found]
        best = sorted(joined, reverse=True)[:_KEPT]
    return [_slip(game, dict(zip(broken, codes, strict=True))) for _weight, codes in best]


def true_colours(game: Game, answers: tuple[str, ...]) -> Slip:
    """Return the recolouring that gives every row the colours of one known answer a board."""
    right = {
        number: tuple(encode(game.rules.feedback.pattern_of(row.guess, answer)) for row in board.rows)
        for number, (board, answer) in enumerate(zip(game.each_board, answers, strict=True))
    }
    return _slip(game, right)


def _recolourings(board: Game) -> Sliced[list[_Recolouring]]:
    words = board.words
    answers = board.clues.allowed(words, words.answers) if board.clues else words.answers
    codes, costs = [], np.zeros(len(answers))
    for number, row in enumerate(board.rows, 1):
        codes.append(words.patterns.of_guess(row.guess, answers))
        costs += _costs(row, last=number == len(board.rows)).take(codes[-1])
        yield
    weights = np.log(words.prior[answers]) - costs
    changed = np.flatnonzero(costs)
    chosen = changed[np.argsort(-weights[changed], kind="stable")[:_WEIGHED_ANSWERS]]
    totals: dict[tuple[int, ...], float] = {}
    for weight, *right in zip(
        weights[chosen].tolist(), *(row[chosen].tolist() for row in codes), strict=True
    ):
        key = tuple(right)
        totals[key] = float(np.logaddexp(totals[key], weight)) if key in totals else weight
    found: list[_Recolouring] = [(weight, (right,)) for right, weight in totals.items()]
    return sorted(found, reverse=True)[:_KEPT]


@lru_cache(16)
def _costs(row: Row, *, last: bool) -> Floats:
    """For each code, minus the log of the chance that it is entered as this row's pattern."""
    costs = _tile_costs(row.pattern)
    for pattern in _other_copies(row):
        costs = np.minimum(costs, _tile_costs(pattern) - np.log(RATES["wrong copy"]))
    if not last and not row.solved:
        costs[-1] -= np.log(RATES["played on after a win"])
    return costs


def _tile_costs(pattern: str) -> Floats:
    costs = np.zeros(1)
    for colour in pattern:
        costs = np.add.outer(costs, _TILE_COSTS[abs(np.arange(3) - int(colour))]).ravel()
    return costs


def _other_copies(row: Row) -> Iterator[str]:
    """Yield the patterns in which a yellow has changed places with another copy of its letter."""
    for first, second in combinations(range(len(row.guess)), 2):
        colours = list(row.pattern)
        if row.guess[first] == row.guess[second] and (colours[first] == YELLOW) != (
            colours[second] == YELLOW
        ):
            colours[first], colours[second] = colours[second], colours[first]
            yield "".join(colours)


def _slip(game: Game, right: dict[int, tuple[int, ...]]) -> Slip:
    """Describe a recolouring as one slip."""
    rows, parts = list(game.rows), []
    for board, codes in right.items():
        for number, code in zip(row_numbers(game, board), codes, strict=True):
            if (pattern := decode(code, game.words.length)) != rows[number].patterns[board]:
                rows[number] = with_pattern(rows[number], board, pattern)
                parts.append(_row_slip(game, board, number, pattern))
    tiles, size = tuple(tile for part in parts for tile in part.tiles), sum(part.size for part in parts)
    message = sentences(*(part.message for part in parts))
    if size > _MOST_CHANGES_NAMED:
        message = say_count(
            "Change the colour of {count} tile.", "Change the colours of {count} tiles.", len(tiles)
        )
    kind = parts[0].kind if size == 1 else "colour"
    rate = float(np.prod([part.rate for part in parts]))
    return Slip(kind, replace(game, rows=tuple(rows)), rate, message, tiles, size)


def _row_slip(game: Game, board: int, number: int, pattern: str) -> Slip:
    """Describe the change of one row on one board. Its `game` is left as it was."""
    typed = Row(game.rows[number].guess, game.rows[number].patterns[board])
    name = row_name(game, number, board)
    cols = [col for col, colour in enumerate(pattern) if colour != typed.pattern[col]]
    tiles = tuple(Tile(board, number, col) for col in cols)
    rate = float(np.exp(-_costs(typed, last=number == row_numbers(game, board)[-1])[encode(pattern)]))
    if pattern in _other_copies(typed):
        tile = _tile_name(game, typed.guess, next(col for col in cols if pattern[col] == YELLOW))
        message = say("In {row}, the {term.yellow} belongs on {tile}.", row=name, tile=tile)
        return Slip("copy", game, rate, message, tiles)
    changes = listed(_tile_in_colour(_tile_name(game, typed.guess, col), pattern[col]) for col in cols)
    message = say("In {row}, make {changes}.", row=name, changes=changes)
    return Slip("colour", game, rate, message, tiles, len(cols))


def _tile_name(game: Game, guess: str, col: int) -> str:
    """Name a tile by its letter, and by its place if the guess has that letter more than once."""
    letter = game.words.show(guess[col])
    if guess.count(guess[col]) == 1:
        return say("the {letter}", letter=letter)
    return say("the {letter} in slot {slot}", letter=letter, slot=col + 1)


def _tile_in_colour(tile: str, colour: str) -> str:
    return {
        GREY: say("{tile} {term.grey}", tile=tile),
        YELLOW: say("{tile} {term.yellow}", tile=tile),
        GREEN: say("{tile} {term.green}", tile=tile),
    }[colour]


def board_slips(game: Game, broken: list[int]) -> Iterator[Slip]:
    """Yield each way in which one row's colours can have gone to each other's board."""
    for first, second in combinations(range(game.boards), 2):
        if not {first, second}.issuperset(broken):
            continue
        for number, row in enumerate(game.rows):
            left, right = row.patterns[first], row.patterns[second]
            if left and right and left != right:
                swapped = with_row(game, number, with_pattern(with_pattern(row, first, right), second, left))
                cols = [col for col in range(len(left)) if left[col] != right[col]]
                tiles = tuple(Tile(board, number, col) for board in (first, second) for col in cols)
                message = say(
                    "In {row}, swap the colours of boards {first} and {second}.",
                    row=row_name(game, number),
                    first=first + 1,
                    second=second + 1,
                )
                yield Slip("boards", swapped, RATES["wrong board"], message, tiles)
