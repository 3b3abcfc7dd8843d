"""Wrong colours, found from the answer's side.

Each possible answer says, through the game's feedback rule, what every row should have been. So weighing all the
answers finds the best repairs of any size at once, and always finds some, where trying changes one by one would not.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations

import numpy as np

from tilewise.coach.repair.mistaps import counts, mistaps, other_copies, typing_costs
from tilewise.coach.repair.slips import RATES, Slip, Tile, row_name, row_numbers, with_pattern, with_row
from tilewise.feedback.fibble import one_tile_away
from tilewise.feedback.patterns import GREEN, GREY, YELLOW, decode, encode
from tilewise.feedback.peaks import EARLIER
from tilewise.game.game import Game
from tilewise.game.rows import Row
from tilewise.messages import listed, say, say_count, sentences
from tilewise.solver.slices import Sliced

_KEPT = 16
_WEIGHED_ANSWERS = 400
_MOST_CHANGES_NAMED = 3

_Recolouring = tuple[float, tuple[tuple[int, ...], ...]]
"""The log of a repair's weight, and for each broken board the right code of each of its rows."""


def colour_slips(game: Game, broken: list[int]) -> Sliced[list[Slip]]:
    """Return the likeliest ways to recolour the `broken` boards so that each has a word."""
    best: list[_Recolouring] = [(0.0, ())]
    for board in broken:
        found = yield from _recolourings(game.each_board[board])
        joined = [(first + second, (*before, *codes)) for first, before in best for second, codes in found]
        best = sorted(joined, reverse=True)[:_KEPT]
    found_codes = [codes for _weight, codes in best]
    if not game.rules.feedback.certain:
        found_codes += [(codes,) for codes in _one_tile_changed(game) if (codes,) not in found_codes]
    return [_slip(game, dict(zip(broken, codes, strict=True))) for codes in found_codes]


def _one_tile_changed(game: Game) -> Iterator[tuple[int, ...]]:
    """Where rows lie, an answer does not say which of two wrong tiles was the slip. So try each."""
    typed = [encode(row.pattern) for row in game.rows]
    for number, row in enumerate(game.rows):
        for pattern in one_tile_away(row.pattern):
            yield (*typed[:number], encode(pattern), *typed[number + 1 :])


def true_colours(game: Game, answers: tuple[str, ...]) -> Slip:
    """Return the recolouring that gives every row the colours of one known answer a board."""
    words, right = game.words, {}
    for number, (board, answer) in enumerate(zip(game.each_board, answers, strict=True)):
        truths = [(row, encode(words.pattern_of(row.guess, answer))) for row in board.rows]
        right[number] = tuple(int(mistaps(words, row, last=True).shown[true]) for row, true in truths)
    return _slip(game, right)


def _recolourings(board: Game) -> Sliced[list[_Recolouring]]:
    words = board.words
    answers = board.clues.allowed(words, words.answers) if board.clues else words.answers
    codes, costs = [], np.zeros(len(answers))
    for number, row in enumerate(board.rows, 1):
        truths, found = (
            words.codes_of(row.guess, answers),
            mistaps(words, row, last=number == len(board.rows)),
        )
        codes.append(found.shown.take(truths))
        costs += found.costs.take(truths)
        yield
    weights = np.log(words.prior[answers]) - costs
    changed = np.flatnonzero((costs > 0) & np.isfinite(costs))
    chosen = changed[np.argsort(-weights[changed], kind="stable")[:_WEIGHED_ANSWERS]]
    totals: dict[tuple[int, ...], float] = {}
    for weight, *right in zip(
        weights[chosen].tolist(), *(row[chosen].tolist() for row in codes), strict=True
    ):
        key = tuple(right)
        totals[key] = float(np.logaddexp(totals[key], weight)) if key in totals else weight
    recolourings: list[_Recolouring] = [(weight, (right,)) for right, weight in totals.items()]
    return sorted(recolourings, reverse=True)[:_KEPT]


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
    feedback, is_last = game.rules.feedback, number == row_numbers(game, board)[-1]
    rate = float(np.exp(-typing_costs(feedback, typed, last=is_last)[encode(pattern)]))
    if feedback.counted:
        greens, yellows = counts(pattern)
        message = say(
            "In {row}, make it {greens} {term.green} and {yellows} {term.yellow}.",
            row=name,
            greens=greens,
            yellows=yellows,
        )
        size = sum(new != old for new, old in zip((greens, yellows), counts(typed.pattern), strict=True))
        return Slip(
            "colour",
            game,
            rate,
            message,
            tuple(Tile(board, number, col) for col in range(len(pattern))),
            size,
        )
    if feedback.additive and pattern in other_copies(typed):
        tile = _tile_name(game, typed.guess, next(col for col in cols if pattern[col] == YELLOW))
        message = say("In {row}, the {term.yellow} belongs on {tile}.", row=name, tile=tile)
        return Slip("copy", game, rate, message, tiles)
    changes = listed(_tile_in_colour(game, _tile_name(game, typed.guess, col), pattern[col]) for col in cols)
    message = say("In {row}, make {changes}.", row=name, changes=changes)
    return Slip("colour", game, rate, message, tiles, len(cols))


def _tile_name(game: Game, guess: str, col: int) -> str:
    """Name a tile by its letter, and by its place if the guess has that letter more than once."""
    letter = game.words.show(guess[col])
    if guess.count(guess[col]) == 1:
        return say("the {letter}", letter=letter)
    return say("the {letter} in slot {slot}", letter=letter, slot=col + 1)


def _tile_in_colour(game: Game, tile: str, colour: str) -> str:
    if game.rules.feedback.alphabetical and colour != GREEN:
        return (
            say("{tile} point earlier", tile=tile)
            if colour == EARLIER
            else say("{tile} point later", tile=tile)
        )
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
