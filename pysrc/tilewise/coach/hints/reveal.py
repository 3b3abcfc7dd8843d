"""The first hint and the last: how many words are left, and which they are."""

from tilewise.coach.advice.plausible import plausible
from tilewise.coach.hints.steps import ANSWER, COUNT, LIKELY, Hint
from tilewise.errors import counted
from tilewise.game.game import Game
from tilewise.messages import listed, percent
from tilewise.words.spelling import capital

NAMED = 5
"""How many of the likeliest words the last step names."""
_FAR = 50


def count_hint(board: Game, answer: str | None) -> Hint:
    """Say how many words fit, and how many of them are worth thinking of."""
    if len(board.fitting) == 0:
        return Hint(COUNT, "The hidden word is not on the word list.")
    count, likely = len(board.fitting) + is_unlisted(board, answer), len(plausible(board))
    if count == 1:
        rare = board.words.rare[board.fitting[0]]
        return Hint(COUNT, "Only one word fits, and it is a rare one." if rare else "Only one word fits.")
    fit = f"{counted(count, 'word')} {'still fit' if board.rows or board.clues else 'could be the answer'}"
    if likely == len(board.fitting):
        return Hint(COUNT, f"{fit}.")
    return Hint(COUNT, f"{fit}, but only {'one is' if likely == 1 else f'{likely:,} are'} likely.")


def is_unlisted(board: Game, answer: str | None) -> bool:
    """Say whether a known answer is missing from the candidates."""
    return answer is not None and board.chance(answer) == 0


def answer_hint(board: Game, answer: str | None) -> Hint:
    """Name the answer if it is known, and otherwise the likeliest candidates."""
    if answer:
        return Hint(ANSWER, f"The answer is {capital(answer)}.", words=(answer,))
    words = _worth_naming(board)
    if len(board.fitting) == 1:
        return Hint(LIKELY, f"The only word that fits is {capital(words[0])}.", words=words)
    named = [
        capital(word) if board.rules.adversarial else f"{capital(word)} ({percent(board.chance(word))})"
        for word in words
    ]
    if len(words) == len(board.fitting):
        return Hint(LIKELY, f"It is {listed(named, 'or')}.", words=words)
    lead = "Still in play" if board.rules.adversarial else "The likeliest"
    text = f"{lead} {'is' if len(words) == 1 else 'are'} {listed(named, 'and')}, out of {len(board.fitting):,} words."
    return Hint(LIKELY, text, words=words, advice=True)


def _worth_naming(board: Game) -> tuple[str, ...]:
    """Return the likeliest words, without those that trail far behind."""
    shown = board.likeliest[:NAMED]
    chances = board.chance_of[shown]
    return tuple(board.words.spell(shown if board.rules.adversarial else shown[chances >= chances[0] / _FAR]))
