"""Check my word: whether it still fits and which clue it breaks, but never whether it is the answer."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from tilewise.coach.hints.reveal import was_answer_lately
from tilewise.game.constraints import Constraints, ordinal, row_constraints
from tilewise.game.game import Game
from tilewise.game.played import agrees
from tilewise.messages import say, say_count
from tilewise.words.word_list import WordList


@dataclass(frozen=True)
class Verdict:
    """Whether a word fits one `board` (from 0), in a sentence, with every reason why it does not."""

    board: int
    fits: bool
    text: str
    reasons: tuple[str, ...] = ()


def check_word(game: Game, text: str) -> tuple[Verdict, ...]:
    """Judge a word on each board that is still open, or on every board of a game that is won."""
    word = game.words.parse(text)
    boards = [(number, board) for number, board in enumerate(game.each_board) if game.won or not board.won]
    return tuple(_verdict(board, number, word) for number, board in boards)


def _verdict(board: Game, number: int, word: str) -> Verdict:
    words, shown = board.words, board.words.show(word)
    if reasons := _broken_clues(board, word):
        return Verdict(number, False, _misfit(board, word), reasons)
    if (place := words.index.get(word)) is None:
        text = say("{word} fits the colours, but it is not on the list.", word=shown)
    elif not words.prior[place]:
        text = say("{word} fits the colours, but on this list it is never the answer.", word=shown)
    elif not board.chance_of[place]:
        text = say("{word} fits your colours, but not your friends' grids.", word=shown)
    else:
        return Verdict(number, True, _fit(words, word))
    return Verdict(number, False, text)


def _fit(words: WordList, word: str) -> str:
    if not words.rare[words.index[word]]:
        return say("{word} fits.", word=words.show(word))
    if was_answer_lately(words, word):
        return say("{word} fits, though it was the answer lately.", word=words.show(word))
    return say("{word} fits, though it is an unlikely answer.", word=words.show(word))


def _misfit(board: Game, word: str) -> str:
    shown = board.words.show(word)
    if board.violation(word) is None:
        return say("{word} does not fit.", word=shown)
    if board.rules.ultra:
        return say("{word} does not fit, and ultra hard mode refuses it.", word=shown)
    return say("{word} does not fit, and hard mode refuses it.", word=shown)


def _broken_clues(board: Game, word: str) -> tuple[str, ...]:
    """Name each broken clue once, with the first row that gave it. Only Wordle's true colours can name a letter."""
    words, reasons = board.words, dict[str, str]()
    for row in board.rows:
        if agrees(board, row, word):
            continue
        guess = words.show(row.guess)
        breaches = list(_breaches(row_constraints(row), word, words)) if words.feedback.names_letters else []
        for breach in breaches:
            reasons.setdefault(breach, say("{clue} (from {guess}).", clue=breach, guess=guess))
        if not breaches:
            reasons[guess] = say("If it were the answer, {guess} would have other colours.", guess=guess)
    for breach in _breaches(board.clues, word, words) if board.clues else ():
        reasons.setdefault(breach, say("{clue} (from your clues).", clue=breach))
    return tuple(reasons.values())


def _breaches(known: Constraints, word: str, words: WordList) -> Iterator[str]:
    """Yield each clue that a word breaks, as a clause to which its source is added."""
    for slot, letter in known.at:
        if word[slot] != letter:
            yield say(
                "The {nth} {term.letter} must be {letter}", nth=ordinal(slot + 1), letter=words.show(letter)
            )
    for letter, least in Counter(known.least).items():
        # A missing green has been named above.
        if word.count(letter) < least and least > sum(placed == letter for _, placed in known.at):
            yield say_count(
                "The answer has the {term.letter} {letter}",
                "The answer has {letter} at least {count} times",
                least,
                letter=words.show(letter),
            )
    for letter, most in known.most:
        if word.count(letter) > most:
            yield _too_many(words.show(letter), most)
    for slot, letter in known.not_at:
        if word[slot] == letter and letter in known.least:
            yield say(
                "The {nth} {term.letter} cannot be {letter}",
                nth=ordinal(slot + 1),
                letter=words.show(letter),
            )


def _too_many(letter: str, most: int) -> str:
    if most == 0:
        return say("The answer has no {letter}", letter=letter)
    return say_count(
        "The answer has only one {letter}",
        "The answer has {letter} only {count} times",
        most,
        letter=letter,
    )
