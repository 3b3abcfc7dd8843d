"""The hints that speak of whole words: how many are left, a good guess and the likely answers."""

import numpy as np

from tilewise.features.hints.steps import ANSWER, COUNT, GUESS, LIKELY, Hint
from tilewise.features.wording import counted, joined, percent
from tilewise.feedback.patterns import encode
from tilewise.lists.spelling import capital
from tilewise.rules.game import Game
from tilewise.settings import Options
from tilewise.solver.advice import Advice
from tilewise.solver.slices import Sliced
from tilewise.solver.strategies import final_advice

_ALL_BUT_SURE = 0.9
_SHOWN = 5


def count_hint(board: Game, answer: str | None) -> Hint:
    """Say how many words fit, and how many of them are worth thinking of."""
    count = len(board.fitting) + _is_unlisted(board, answer)
    likely = int(np.count_nonzero(~board.words.rare[board.fitting]))
    if len(board.fitting) == 0:
        return Hint(COUNT, "The hidden word is not on the word list.")
    if count == 1:
        return Hint(
            COUNT, "Only one word fits, and it is a rare one." if not likely else "Only one word fits."
        )
    fit = f"{counted(count, 'word')} {'still fit' if board.rows or board.clues else 'could be the answer'}"
    if likely == len(board.fitting):
        return Hint(COUNT, f"{fit}.")
    if likely == 0:
        return Hint(COUNT, f"{fit}, and all of them are rare.")
    return Hint(COUNT, f"{fit}: {counted(likely, 'likely one')} and {counted(count - likely, 'rare one')}.")


def _is_unlisted(board: Game, answer: str | None) -> bool:
    return answer is not None and board.chance(answer) == 0


def has_guess(game: Game, board: Game, answer: str | None) -> bool:
    """Say whether a good guess exists that is not simply the answer."""
    if not all(len(each.fitting) for each in game.open_boards):
        return False
    if answer:
        # Any other word would lose the game on the last guess.
        return board.chance(answer) < _ALL_BUT_SURE and game.guesses_left != len(game.open_boards)
    return bool(board.chance_of.max() < _ALL_BUT_SURE)


def guess_hint(game: Game, board: int, answers: tuple[str, ...], options: Options) -> Sliced[Hint]:
    """Name the strategy's best guess or, if the answer is known, its most helpful one short of that."""
    advice = yield from final_advice(game, options)
    if answers:
        return _helpful_guess(game.each_board[board], answers[board], advice, {*answers, *game.struck})
    best = advice.suggestions[0]
    if game.rules.adversarial:
        reason = "It leaves the adversary little room."
    elif best.possible:
        reason = f"It narrows things down, and it could be right ({percent(best.chance)} likely)."
    else:
        reason = "It cannot be right, but it narrows things down."
    return Hint(GUESS, f"Play {capital(best.word)}. {reason}", words=(best.word,))


def _helpful_guess(board: Game, answer: str, advice: Advice, unwanted: set[str]) -> Hint:
    """Pick the suggestion that leaves the fewest words. `unwanted` ones come last."""
    words = board.words

    def left_after(guess: str) -> int:
        same = words.patterns.of_guess(guess, board.fitting) == encode(
            words.feedback.pattern_of(guess, answer)
        )
        return int(np.count_nonzero(same)) + _is_unlisted(board, answer)

    # Another candidate always rules something out, which a suggestion need not do for this answer.
    suggested = (suggestion.word for suggestion in advice.suggestions)
    others = [word for word in (*suggested, *words.spell(board.likeliest[:_SHOWN])) if word != answer]
    guess = min(others, key=lambda word: (word in unwanted, left_after(word), words.rare[words.index[word]]))
    text = f"Play {capital(guess)}. It is not the answer, but it leaves {counted(left_after(guess), 'word')}."
    return Hint(GUESS, text, words=(guess,))


def answer_hint(board: Game, answer: str | None) -> Hint:
    """Name the answer if it is known, and otherwise the likeliest candidates."""
    if answer:
        return Hint(ANSWER, f"The answer is {capital(answer)}.", words=(answer,))
    shown = board.likeliest[:_SHOWN]
    words, chances, others = board.words.spell(shown), board.chance_of[shown], len(board.fitting) - len(shown)
    if len(words) == 1:
        return Hint(LIKELY, f"The only word that fits is {capital(words[0])}.", words=tuple(words))
    named = [
        capital(word) if board.rules.adversarial else f"{capital(word)} ({percent(chance)})"
        for word, chance in zip(words, chances.tolist(), strict=True)
    ]
    if not others:
        return Hint(LIKELY, f"It is {joined(named, 'or')}.", words=tuple(words))
    opening = "Still in play" if board.rules.adversarial else "The likeliest"
    text = f"{opening} are {', '.join(named)}, with {others:,} more behind them."
    return Hint(LIKELY, text, float(chances.sum()), words=tuple(words))
