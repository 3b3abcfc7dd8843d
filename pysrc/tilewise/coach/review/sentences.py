"""The two sentences under a row: how good the move was, and what came of it."""

from tilewise.coach.review.left import count_in_words, likely_left, likely_words, words_left
from tilewise.coach.review.results import GOOD, LUCKY, NEAR_BEST, TOP_SCORE, UNLUCKY, Judgement
from tilewise.game.game import Game
from tilewise.messages import say, say_count, sentences

_POOR = 50
_NOTABLE_RISK = 0.05
_MANY = 10
"""Among fewer words, luck is only a matter of hit or miss."""


def sentence(before: Game, after: Game, judgement: Judgement, luck: int | None) -> str:
    """Say how good the move was, and what came of it."""
    guess = after.rows[-1].guess
    if after.won and len(before.fitting) == 1:
        return say("Only {word} was left, and you played it.", word=before.words.show(guess))
    if after.won and judgement.skill is not None and not judgement.is_at_least(GOOD):
        better = say("It paid off, though {best} was the better bet.", best=before.words.show(judgement.best))
        return sentences(_win(before, guess), better)
    return sentences(_choice(before, guess, judgement), _result(before, after, luck))


def _choice(game: Game, guess: str, judgement: Judgement) -> str:
    best, skill = game.words.show(judgement.best), judgement.skill
    if skill is None and judgement.estimate:
        return say("{guess} has no score, because it is not on our list.", guess=game.words.show(guess))
    if skill is None:
        likely = likely_words(game.open_boards[0])
        example = best if judgement.best in likely else game.words.show(likely[0])
        return say("This row has no score, because only unusual answers such as {word} fitted.", word=example)
    if judgement.by_history:
        return say("A good move if you remember the past answers. If not, {best} was better.", best=best)
    if guess == judgement.best:
        return say("The solver’s choice too.") if judgement.estimate else say("The best move.")
    if skill >= NEAR_BEST:
        return (
            say("As good as any move.") if skill == TOP_SCORE else say("Almost as good as {best}.", best=best)
        )
    return _better_move(game, best, judgement)


def _better_move(game: Game, best: str, judgement: Judgement) -> str:
    if game.guesses_left == 1:
        return say("{best} was more likely to win.", best=best)
    if judgement.risk >= _NOTABLE_RISK:
        return say("{best} was safer.", best=best)
    if judgement.is_at_least(GOOD):
        return say("A good move, though {best} was a little better.", best=best)
    if judgement.is_at_least(_POOR):
        return say("{best} was better.", best=best)
    return say("{best} was much better.", best=best)


def _result(before: Game, after: Game, luck: int | None) -> str:
    if after.won:
        return _win(before, after.rows[-1].guess)
    if solved := len(before.open_boards) - len(after.open_boards):
        return say_count("Your guess solved a board.", "Your guess solved {count} boards.", solved)
    if words_left(before) == words_left(after):
        return say("Your guess ruled out no {term.word}.")
    left = count_in_words(after)
    if after.boards == 1 and likely_left(after) >= likely_left(before):
        if set(likely_words(after)) >= set(likely_words(before)):
            return say("Your guess ruled out no likely {term.word}.")
        return say("Your guess left {words}, now counting rarer ones.", words=left)
    if luck is None or UNLUCKY < luck < LUCKY or likely_left(before) < _MANY:
        return say("Your guess left {words}.", words=left)
    if luck >= LUCKY:
        return say("Lucky colours left {words}.", words=left)
    return say("Unlucky colours left {words}.", words=left)


def _win(before: Game, guess: str) -> str:
    likely = likely_words(before.open_boards[0])
    if guess not in likely:
        return say("You won with {term.a_word} that we had thought unlikely.")
    if len(likely) == 1:
        return say("You found the only likely {term.word}.")
    return say("You picked the answer from {words}.", words=count_in_words(before))
