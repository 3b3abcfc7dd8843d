"""Slips that leave the other rows right: a mistyped letter, or a row that is wrong as a whole."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from tilewise.coach.repair.slips import RATES, Slip, Tile, row_name, with_row
from tilewise.feedback.patterns import GREY
from tilewise.game.game import Game, fitting_after
from tilewise.game.rows import Row
from tilewise.messages import say
from tilewise.words.word_list import WordList

_KEYS = {
    letter: complex(place + indent, line)
    for line, (letters, indent) in enumerate((("qwertyuiop", 0), ("asdfghjkl", 0.5), ("zxcvbnm", 1.25)))
    for place, letter in enumerate(letters)
}
_NEXT_KEY = 1.3


def row_slips(game: Game, number: int) -> Iterator[Slip]:
    """Yield the slips in one row that would leave a word on every board."""
    others = replace(game, rows=(*game.rows[:number], *game.rows[number + 1 :]))
    if not all(len(board.fitting) for board in others.each_board):
        return
    row, name = game.rows[number], row_name(game, number)
    for word, rate in _meant_words(game.words, row.guess):
        if _fits(others, meant := replace(row, guess=word)):
            cols = [col for col, letter in enumerate(word) if letter != row.guess[col]]
            message = say("Change {row} to {word}.", row=name, word=game.words.show(word))
            yield Slip("letter", with_row(game, number, meant), rate, message, _tiles(game, number, cols))
    cols = list(range(len(row.guess)))
    patterns = [pattern for pattern in row.patterns if pattern]
    untouched = set("".join(patterns)) == {GREY}
    rate = RATES["row left grey"] if untouched else RATES["whole row"] / 3 ** len("".join(patterns))
    yield Slip(
        "row",
        others,
        rate,
        say("Take out {row} and enter it again.", row=name),
        _tiles(game, number, cols),
        len(cols),
    )


def _fits(others: Game, row: Row) -> bool:
    return all(
        not pattern or len(fitting_after(others.words, board.fitting, replace(row, pattern=pattern)))
        for board, pattern in zip(others.each_board, row.patterns, strict=True)
    )


def _tiles(game: Game, number: int, cols: list[int]) -> tuple[Tile, ...]:
    boards = [board for board, pattern in enumerate(game.rows[number].patterns) if pattern]
    return tuple(Tile(board, number, col) for board in boards for col in cols)


def _meant_words(words: WordList, typed: str) -> Iterator[tuple[str, float]]:
    """Yield the words that one slip of a finger turns into `typed`, each with the rate of that slip."""
    same = sum(words.slots(letter) >> slot & 1 for slot, letter in enumerate(typed))
    for word in words.spell(np.flatnonzero(same == len(typed) - 1)):
        meant, hit = next(pair for pair in zip(word, typed, strict=True) if pair[0] != pair[1])
        near = meant in _KEYS and hit in _KEYS and abs(_KEYS[meant] - _KEYS[hit]) < _NEXT_KEY
        yield word, RATES["next key" if near else "other key"]
    for slot in range(len(typed) - 1):
        word = typed[:slot] + typed[slot + 1] + typed[slot] + typed[slot + 2 :]
        if word != typed and word in words:
            yield word, RATES["swapped letters"]
