"""A played guess beside the best one, on one board.

A short search overstates the guesses to come, so both moves get their plans from one search, pass by pass. That keeps
their difference fair, and costs little more than the best move alone.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from tilewise.game.game import Game
from tilewise.game.settings import Options
from tilewise.solver import tuning
from tilewise.solver.advice import Advice
from tilewise.solver.best.book import look_up
from tilewise.solver.best.estimate import estimated_win_chance, expected_guesses
from tilewise.solver.best.forecast import Forecast, forecast
from tilewise.solver.best.meter import Meter, budget_for, penalty_for
from tilewise.solver.best.node import NO_LIMIT
from tilewise.solver.best.root import Root
from tilewise.solver.best.scope import open_search, scopes_for
from tilewise.solver.best.survey import Survey, survey_of
from tilewise.solver.slices import Sliced


@dataclass(frozen=True)
class BesideBest:
    """The `best` word, what it leads to, and what the played word does."""

    best: str
    ideal: Forecast
    played: Forecast


def beside_best(game: Game, guess: str, pool: str = "all") -> Sliced[BesideBest]:
    """Find the best guess of a pool, and forecast it and `guess` alike. Play goes on within the pool after either."""
    from_book = look_up(game, protect=False, pool=pool)
    if guess not in game.words:
        return (yield from _with_unlisted_guess(game, guess, pool))
    if from_book and (not game.rows or guess == from_book.suggestions[0].word):
        return (yield from _by_the_book(game, guess, from_book))
    survey = yield from survey_of(game, Options(limit=1, pool=pool), Meter())
    contenders = [game.words.index[from_book.suggestions[0].word]] if from_book else survey.shortlist.tolist()
    found = None
    for step in _searched(survey, game.words.index[guess], contenders, any_guess=not from_book):
        found = step or found
        yield
        if survey.meter.spent > _work_for(game) * (1 if found else tuning.COMPARE_OVERRUN):
            break
    return found or (yield from _estimated(game, guess, game.words.words[contenders[0]]))


def _work_for(game: Game) -> float:
    return tuning.COMPARE_WORK * max(len(game.words) / tuning.USUAL_WORDS, 1)


def _searched(
    survey: Survey, guess: int, contenders: list[int], *, any_guess: bool
) -> Iterator[BesideBest | None]:
    """Yield pauses, and a comparison after each pass. Unless `any_guess` may lead, only the `contenders` can."""
    scopes = scopes_for(survey)
    if not scopes or tuning.TABLE_WORK_PER_CELL * scopes[0].cells > _work_for(survey.game):
        return
    search = yield from open_search(survey, scopes[0], penalty_for(survey.game))
    # The played word may be outside the pool, so it must not compete for the first place.
    own, others = (Root(survey, search, survey.game.guesses_left or NO_LIMIT) for _ in range(2))
    allowed = [guess] if any_guess and guess in survey.pool else []
    for width, breadth in tuning.PASSES:
        yield from own.try_some([guess], width, 1)
        yield from others.try_some(allowed + contenders[:breadth], width, 1)
        yield _compared(own, others, proven=False)
    if others.is_complete:
        yield from own.try_some([guess], math.inf, 1)
        yield from others.try_all(1) if any_guess else others.try_some(contenders, math.inf, 1)
        yield _compared(own, others, proven=any_guess)


def _compared(own: Root, others: Root, *, proven: bool) -> BesideBest | None:
    if not others.plans:
        return None
    ideal = _leader(others, proven=proven)
    # A guess that splits nothing has no plan: it only puts off the best one.
    played = _leader(own, proven=proven) if own.plans else replace(ideal, guesses=ideal.guesses + 1)
    return BesideBest(others.game.words.words[others.leaders(1)[0]], ideal, played)


def _leader(root: Root, *, proven: bool) -> Forecast:
    plan = root.plans[root.leaders(1)[0]]
    return Forecast(
        (plan.cost - root.search.penalty * plan.lost) / root.weight, plan.lost / root.weight, proven
    )


def _by_the_book(game: Game, guess: str, from_book: Advice) -> Sliced[BesideBest]:
    """An opener that the book lacks is estimated, and moved by the mean error of the estimates of those that it has."""
    best, scores = from_book.suggestions[0], {each.word: each.score for each in from_book.suggestions}
    ideal = Forecast(best.score, 0.0, from_book.proven)
    if guess in scores:
        return BesideBest(best.word, ideal, replace(ideal, guesses=scores[guess]))
    estimates = yield from _estimates(game, [guess, *scores])
    error = sum(score - estimates[word] for word, score in scores.items()) / len(scores)
    return BesideBest(best.word, ideal, Forecast(estimates[guess] + error, 0.0, proven=False))


def _estimated(game: Game, guess: str, best: str) -> Sliced[BesideBest]:
    """Compare two guesses in a position that is too large for a quick search."""
    estimates, left = (yield from _estimates(game, [best, guess])), game.guesses_left
    risks = {word: 1 - estimated_win_chance(game, word, left) if left else 0.0 for word in estimates}
    return BesideBest(best, *(Forecast(estimates[word], risks[word], proven=False) for word in (best, guess)))


def _estimates(game: Game, words: list[str]) -> Sliced[dict[str, float]]:
    guesses = np.array(sorted({game.words.index[word] for word in words}))
    scores = yield from expected_guesses(game, guesses, Meter())
    return dict(zip(game.words.spell(guesses), scores.tolist(), strict=True))


def _with_unlisted_guess(game: Game, guess: str, pool: str) -> Sliced[BesideBest]:
    """A search's table holds only listed words, so each group of any other is searched by itself."""
    likeliest = game.words.words[game.likeliest[0]]
    found = yield from beside_best(game, likeliest, pool)
    effort = _work_for(game) / budget_for(game, 1, "mean").leader
    played = yield from forecast(game, guess, effort, pool=pool)
    return replace(found, played=played)
