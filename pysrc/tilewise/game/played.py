"""Games that have been played: where they ended, what the answer was, and which list can hold it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache, reduce

import numpy as np

from tilewise.errors import TilewiseError
from tilewise.feedback.patterns import is_all_green
from tilewise.game.game import Game, Outcome, true_patterns
from tilewise.game.rows import Row
from tilewise.game.settings import GameSettings
from tilewise.messages import say
from tilewise.words.manifest import LISTS, entry_of, load_list
from tilewise.words.word_list import WordList

_ENGLISH_SHARE = 0.8


@dataclass(frozen=True)
class Transcript:
    """A game's guesses, its rows as in `soare:01102`, and how it stands."""

    guesses: tuple[str, ...]
    rows: tuple[str, ...]
    outcome: Outcome


def transcript(game: Game) -> Transcript:
    """Write down a game that has been played."""
    return Transcript(tuple(row.guess for row in game.rows), tuple(map(str, game.rows)), game.outcome)


def as_played(game: Game) -> Game:
    """Return the game without any rows after its win or its last allowed guess."""
    while game.rows and game.undo().outcome != "playing":
        game = game.undo()
    return game


def until_won(game: Game) -> Game:
    """Return the game without any rows after the one that solved it, even if that came too late."""
    while game.undo().won:
        game = game.undo()
    return game


def check_coloured(game: Game) -> None:
    """Refuse a row that leaves out a board which is not solved yet."""
    solved: set[int] = set()
    for row in game.rows:
        for board, pattern in enumerate(row.patterns):
            if not pattern and board not in solved:
                raise TilewiseError(
                    "bad_row",
                    say(
                        "{row} has no colours for board {board}, which is still open.",
                        row=str(row),
                        board=board + 1,
                    ),
                )
            if is_all_green(pattern):
                solved.add(board)


def before_row(game: Game, row: int) -> Game:
    """Return the position in which a row, counted from 0, was played."""
    return replace(game, rows=game.rows[:row])


def coloured(game: Game, guesses: Iterable[str], answers: Sequence[str]) -> Game:
    """Return the game with these guesses as its rows, coloured against one answer a board."""
    return reduce(lambda so_far, guess: so_far.play(guess, *answers), guesses, before_row(game, 0))


def found_word(board: Game) -> str | None:
    """Return the word of a board's winning row, if it has one. In Nerdle the answer may be another order of it."""
    found = next((row.guess for row in board.rows if row.solved), None)
    return board.candidates[0] if found and len(board.fitting) and not board.chance(found) else found


def read_answers(game: Game, answers: Sequence[str]) -> tuple[str, ...]:
    """Read one answer a board."""
    if len(answers) != game.boards:
        message = say(
            "Give one answer a board: {boards}, not {given}.", boards=game.boards, given=len(answers)
        )
        raise TilewiseError("bad_option", message)
    return tuple(game.words.parse(answer) for answer in answers)


def agrees(game: Game, row: Row, answer: str) -> bool:
    """Say whether an answer could have given one board's row."""
    # The two differ only for Nerdle's answer in another order, which a player can turn off.
    patterns = {game.words.pattern_of(row.guess, answer), game.rules.feedback.pattern_of(row.guess, answer)}
    return not patterns.isdisjoint(true_patterns(game.words, row))


def wrong_row(game: Game, answers: Sequence[str]) -> Row | None:
    """Return the first row, if any, that its board's answer would colour otherwise."""
    pairs = (
        (row, answer) for board, answer in zip(game.each_board, answers, strict=True) for row in board.rows
    )
    return next((row for row, answer in pairs if not agrees(game, row, answer)), None)


@lru_cache(4)
def wider_list(words: WordList) -> WordList | None:
    """Return a list of ours with answers that this one lacks. A list in another language has none."""
    entry = entry_of(words) or LISTS[GameSettings.list]
    if words.length not in entry.lengths or not entry.english:
        return None
    wider = load_list(entry.wider or entry.name, words.length, words.history).under(words.feedback)
    if wider is words:
        return None
    english = sum(map(wider.index.__contains__, words.words)) >= _ENGLISH_SHARE * len(words)
    return wider if english and len(wider.answers) > len(words.answers) else None


def is_answer(words: WordList, word: str) -> bool:
    """Say whether a list allows a word to be the answer."""
    return word in words and bool(words.prior[words.index[word]])


@lru_cache(2)
def with_answers(words: WordList, answers: tuple[str, ...]) -> WordList:
    """Return a list in which each of `answers` is possible. A newcomer is as likely as a middling answer."""
    missing = [answer for answer in answers if not is_answer(words, answer)]
    if not missing:
        return words
    middling = float(np.sort(words.prior[words.answers])[len(words.answers) // 2])
    weights = dict(zip(words.words, words.prior.tolist(), strict=True)) | dict.fromkeys(missing, middling)
    frequency = dict(zip(words.words, words.frequency.tolist(), strict=True))
    spelt = tuple(sorted(weights))
    prior, zipf = np.array([(weights[word], frequency.get(word, 0.0)) for word in spelt]).T
    return WordList(words.name, spelt, prior / prior.sum(), zipf, words.feedback, words.spelling)
