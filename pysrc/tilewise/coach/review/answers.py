"""Get a game ready for review: settle its answers, and the list that can hold them."""

from collections.abc import Sequence
from dataclasses import replace

from tilewise.coach.repair import require_fit
from tilewise.errors import TilewiseError
from tilewise.game.game import Game
from tilewise.game.played import (
    agrees,
    check_coloured,
    found_word,
    is_answer,
    until_won,
    wider_list,
    with_answers,
)
from tilewise.words.spelling import capital


def prepared(game: Game, given: Sequence[str]) -> tuple[Game, tuple[str | None, ...], str | None]:
    """Return the game up to its win, the answer of each board where it is known, and a note on the list.

    Clues and friends' grids are left out, because nothing says at which row the player had them.
    """
    if not game.rows:
        raise TilewiseError("no_rows", "There is nothing to review before the first row.")
    game = replace(game, clues=None, friends=(), struck=frozenset())
    game = until_won(game)
    check_coloured(game)
    named = _assigned(game, [game.words.parse(word) for word in given])
    known = tuple(word or found_word(board) for word, board in zip(named, game.each_board, strict=True))
    game, note = _admitting(game, tuple(filter(None, known)))
    require_fit(game)
    boards = zip(known, game.each_board, strict=True)
    return (
        game,
        tuple(word or (board.candidates[0] if len(board.fitting) == 1 else None) for word, board in boards),
        note,
    )


def _assigned(game: Game, words: list[str]) -> list[str | None]:
    """Take an answer for every board, or only for those that are not solved."""
    places = [
        number for number, board in enumerate(game.each_board) if len(words) == game.boards or not board.won
    ]
    if words and len(words) != len(places):
        raise TilewiseError("bad_answer", f"Give one answer a board: {game.boards}, not {len(words)}.")
    named = dict(zip(places, words, strict=False))
    for number, word in named.items():
        for row in game.each_board[number].rows:
            if not agrees(game, row, word):
                pattern = game.rules.feedback.pattern_of(row.guess, word)
                colours = f"it colours {capital(row.guess)} {pattern}, not {row.pattern}"
                raise TilewiseError("bad_answer", f"{capital(word)} cannot be the answer: {colours}.")
    return [named.get(number) for number in range(game.boards)]


def _admitting(game: Game, answers: tuple[str, ...]) -> tuple[Game, str | None]:
    missing = next((word for word in answers if not is_answer(game.words, word)), None)
    if missing is None:
        return game, None
    wider = wider_list(game.words)
    if wider and all(is_answer(wider, word) for word in answers):
        words, remedy = wider, f"the review uses all the words of {wider.name}"
    else:
        words, remedy = with_answers(game.words, answers), "the review adds it"
    return replace(game, words=words), f"{capital(missing)} is not an answer on your list, so {remedy}."
