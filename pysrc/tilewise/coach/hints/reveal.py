"""The hints about the candidates as a whole: how many are left, and which they are."""

from tilewise.coach.advice.plausible import plausible
from tilewise.coach.hints.knowledge import Knowledge
from tilewise.coach.hints.steps import ANSWER, COUNT, LIKELY, Hint
from tilewise.game.game import Game
from tilewise.messages import listed, percent, say, say_count, sentences
from tilewise.words.word_list import WordList

NAMED = 5
"""How many of the likeliest words the last step names."""
_FAR_BEHIND = 50
"""A word that is this many times less likely than the likeliest is not named."""
_LATELY = 730
"""For this many days, the prior holds it against a word that it was the answer."""


def count_hint(known: Knowledge) -> Hint:
    """Give the main screen's count, which is of the likely words, and say so if the answer is not among them."""
    board, answer = known.board, known.answer
    words, likely = board.words, plausible(board)
    unlisted = say("The hidden {term.word} is not on the list of answers.")
    if len(likely) == 0:
        return Hint(COUNT, unlisted)
    remark: str | None = None
    if answer and not board.chance(answer):
        remark = unlisted
    elif answer and words.index[answer] not in likely:
        remark = sentences(say("The answer is not among them."), _why_unlikely(words, answer))
    elif len(board.fitting) == 1 and words.rare[likely[0]]:
        remark = _why_unlikely(words, board.candidates[0])
    elif 0 < (left := len(known.fitting_hints(likely))) < len(likely):
        remark = say_count("Your hints leave {count} of them.", "Your hints leave {count} of them.", left)
    return Hint(COUNT, sentences(_count(board, len(likely)), remark))


def _count(board: Game, likely: int) -> str:
    if likely < len(board.fitting):
        return say_count("Only {count} likely {term.word} fits.", "{count} likely {term.words} fit.", likely)
    if board.rows or board.clues:
        return say_count("Only {count} {term.word} fits.", "{count} {term.words} still fit.", likely)
    return say_count(
        "{count} {term.word} could be the answer.", "{count} {term.words} could be the answer.", likely
    )


def _why_unlikely(words: WordList, word: str) -> str:
    """An everyday word is unlikely too if it has had its turn, so none is called rare."""
    if was_answer_lately(words, word):
        return say("It is unlikely only because it was the answer lately.")
    return say("It is {term.a_word} that few would expect.")


def was_answer_lately(words: WordList, word: str) -> bool:
    """Say whether a word was the answer of one of the puzzles shortly before the game's own."""
    return bool(words.history and word in words.history.answers[-_LATELY:])


def answer_hint(known: Knowledge) -> Hint:
    """Name the answer if it is known, and otherwise the likeliest candidates."""
    board, show = known.board, known.board.words.show
    if known.answer:
        return Hint(ANSWER, say("The answer is {word}.", word=show(known.answer)), words=(known.answer,))
    words = _worth_naming(board)
    if len(board.fitting) == 1:
        return Hint(
            LIKELY, say("The only {term.word} that fits is {word}.", word=show(words[0])), words=words
        )
    named = [_with_chance(board, word) for word in words]
    if len(words) == len(board.fitting):
        return Hint(LIKELY, say("It is {words}.", words=listed(named, "or")), words=words)
    if board.rules.adversarial:
        text = say("Among those still in play are {words}.", words=listed(named))
    else:
        text = say_count(
            "The likeliest is {words}.", "The likeliest are {words}.", len(words), words=listed(named)
        )
    return Hint(LIKELY, text, words=words, advice=True)


def _with_chance(board: Game, word: str) -> str:
    if board.rules.adversarial:
        return board.words.show(word)
    return say("{word} ({chance})", word=board.words.show(word), chance=percent(board.chance(word)))


def _worth_naming(board: Game) -> tuple[str, ...]:
    shown = board.likeliest[:NAMED]
    chances = board.chance_of[shown]
    close = shown[chances >= chances[0] / _FAR_BEHIND]
    return tuple(board.words.spell(shown if board.rules.adversarial else close))
