"""One plain sentence about a row."""

from tilewise.coach.review.left import likely_left, words_left
from tilewise.coach.review.results import Judgement
from tilewise.coach.review.skill import TOP_SCORE
from tilewise.errors import counted
from tilewise.game.game import Game
from tilewise.messages import percent
from tilewise.words.spelling import capital

_NEAR_BEST, _WEAK = 95, 70
_LUCKY, _UNLUCKY = 70, 30
_NOTABLE_RISK = 0.05


def sentence(before: Game, after: Game, judgement: Judgement, luck: int | None) -> str:
    """Say how good the move was, and what came of it."""
    if before.boards == 1 and len(before.fitting) == 1:
        ending = "and you played it" if after.won else "so this guess was wasted"
        return f"Only {capital(before.candidates[0])} was left, {ending}."
    guess = after.rows[-1].guess
    good = (judgement.skill or 0) >= _NEAR_BEST
    unlucky = not after.won and luck is not None and luck <= _UNLUCKY
    lucky = after.won or (luck is not None and luck >= _LUCKY)
    joint = "but" if judgement.skill is not None and (unlucky if good else lucky) else "and"
    return f"{_choice(guess, judgement)}, {joint} {_result(before, after, luck)}."


def _choice(guess: str, judgement: Judgement) -> str:
    best, skill, cost = capital(judgement.best), judgement.skill, judgement.cost
    if skill is None:
        return f"{capital(guess)} has no score because it is not on the list"
    about = "about " * judgement.estimate
    if guess == judgement.best:
        return "This was the solver's choice too" if judgement.estimate else "This was the best move"
    if skill >= _NEAR_BEST:
        return f"This was {about if skill == TOP_SCORE else 'nearly '}as good as {best}"
    if cost is None:
        return f"{best} would have left fewer words"
    if judgement.risk >= _NOTABLE_RISK or cost < judgement.risk:
        return f"{best} was safer by {about}{counted(round(judgement.risk * 100), 'game')} in 100"
    return f"{best} would have saved {about}{cost:.2f} guesses on average"


def _result(before: Game, after: Game, luck: int | None) -> str:
    if before.boards == 1 and after.won:
        return f"you won on a chance of {percent(before.chance(after.rows[-1].guess))}"
    if solved := len(before.open_boards) - len(after.open_boards):
        return "you solved " + ("a board" if solved == 1 else f"{solved} boards")
    if words_left(before) == words_left(after):
        return "your guess ruled out no word"
    likely = likely_left(after)
    return f"{_agent(luck)} left {counted(likely, 'likely word' if likely < words_left(after) else 'word')}"


def _agent(luck: int | None) -> str:
    if luck is None or _UNLUCKY < luck < _LUCKY:
        return "your guess"
    return "lucky colours" if luck >= _LUCKY else "unlucky colours"
