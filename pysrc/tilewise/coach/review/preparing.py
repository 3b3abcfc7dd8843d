"""Get a game ready for review: settle its answers, the list that can hold them, and the rules that it kept."""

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
from tilewise.messages import say, sentences
from tilewise.words.history import history_on
from tilewise.words.manifest import load_list


def prepared(game: Game, given: Sequence[str]) -> tuple[Game, tuple[str | None, ...], str | None]:
    """Return the game up to its win, the answer of each board where it is known, and a note on what was changed.

    Clues and friends' grids are left out, because nothing says at which row the player had them.
    """
    if not game.rows:
        raise TilewiseError("no_rows", say("There is nothing to review before the first row."))
    game = replace(game, clues=None, friends=(), struck=frozenset())
    game = until_won(game)
    check_coloured(game)
    named = _assigned(game, [game.words.parse(word) for word in given])
    known = tuple(word or found_word(board) for word, board in zip(named, game.each_board, strict=True))
    game, list_note = _with_list_for(game, tuple(filter(None, known)))
    require_fit(game)
    game, rules_note = _under_kept_rules(game)
    boards = zip(known, game.each_board, strict=True)
    answers = tuple(
        word or (board.candidates[0] if len(board.fitting) == 1 else None) for word, board in boards
    )
    return game, answers, sentences(rules_note, list_note) or None


def _assigned(game: Game, words: list[str]) -> list[str | None]:
    """Take an answer for every board, or only for those that are not solved."""
    places = [
        number for number, board in enumerate(game.each_board) if len(words) == game.boards or not board.won
    ]
    if words and len(words) != len(places):
        raise TilewiseError(
            "bad_answer",
            say("Give one answer a board: {boards}, not {given}.", boards=game.boards, given=len(words)),
        )
    named = dict(zip(places, words, strict=False))
    for number, word in named.items():
        for row in game.each_board[number].rows:
            if not agrees(game, row, word):
                message = say(
                    "{word} cannot be the answer: it colours {guess} {right}, not {given}.",
                    word=game.words.show(word),
                    guess=game.words.show(row.guess),
                    right=game.rules.feedback.pattern_of(row.guess, word),
                    given=row.pattern,
                )
                raise TilewiseError("bad_answer", message)
    return [named.get(number) for number in range(game.boards)]


def _with_list_for(game: Game, answers: tuple[str, ...]) -> tuple[Game, str | None]:
    missing = next((word for word in answers if not is_answer(game.words, word)), None)
    if missing is None:
        return game, None
    word, wider = game.words.show(missing), wider_list(game.words)
    if wider and all(is_answer(wider, answer) for answer in answers):
        if wider.history and not game.words.history:
            wider = load_list(wider.name, wider.length, history_on(game.settings.date))
        note = say("{word} is not an answer on your list, so the review uses every accepted word.", word=word)
        return replace(game, words=wider), note
    note = say("{word} is not an answer on your list, so the review adds it.", word=word)
    return replace(game, words=with_answers(game.words, answers)), note


def _under_kept_rules(game: Game) -> tuple[Game, str | None]:
    """The real game refuses a guess that breaks hard mode, so such a game was not played in it."""
    if not (broken := _first_breach(game)):
        return game, None
    if game.rules.ultra and not _first_breach(eased := game.under(ultra=False)):
        return eased, say(
            "{guess} breaks ultra hard mode, so this game is reviewed in hard mode.", guess=broken
        )
    note = say(
        "{guess} breaks hard mode, so this game is reviewed as a normal one.",
        guess=_first_breach(game.under(ultra=False)),
    )
    return game.under(hard=False), note


def _first_breach(game: Game) -> str | None:
    breaches = (row.guess for number, row in enumerate(game.rows) if game.row_violation(number))
    return next(map(game.words.show, breaches), None)
