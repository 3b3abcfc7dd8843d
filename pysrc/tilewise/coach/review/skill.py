"""Skill: how a guess compares with the best one, by what a person could know when it was played."""

import math
from dataclasses import replace

import numpy as np

from tilewise.coach.review.results import GOOD, NEAR_BEST, TOP_SCORE, Judgement
from tilewise.coach.review.viewpoints import Viewpoints
from tilewise.game.game import Game
from tilewise.game.settings import Options
from tilewise.solver import any_order, lies
from tilewise.solver.best.boards import guesses_to_finish
from tilewise.solver.best.book import estimates, look_up
from tilewise.solver.best.meter import Meter, penalty_for
from tilewise.solver.best.played_guess import beside_best
from tilewise.solver.groups import groups_of
from tilewise.solver.slices import Sliced
from tilewise.solver.strategies import final_advice

LOSS_IN_GUESSES = 2
_NOTABLE_GAIN = 15
"""The past answers are mentioned only if they add so much to a skill."""
_SEARCHED_AGAIN_UP_TO = 200
"""Among more candidates a search takes most of a review's time, so only the first viewpoint gets one."""


def judge_fairly(game: Game, guess: str, pool: str, viewpoints: Viewpoints) -> Sliced[Judgement]:
    """Judge a guess from each viewpoint, and keep the kindest verdict."""
    if game.rules.adversarial:
        return (yield from judge(game, guess, pool))
    views = viewpoints.of_move(game, guess)
    plain = next(views)
    first = kindest = yield from judge(plain, guess, pool)
    if first.skill is None:
        return first
    if not game.rows:
        return _as_opener(first, game, guess, pool)
    is_large = len(plain.fitting) > _SEARCHED_AGAIN_UP_TO and _is_searched(plain, guess)
    while kindest.skill != TOP_SCORE and (view := next(views, None)):
        other = _adjusted(first, plain, view, guess) if is_large else (yield from judge(view, guess, pool))
        if (other.skill or 0) > (kindest.skill or 0):
            kindest = _remembering(other, kindest) if view.words.history else other
        yield
    if not kindest.is_at_least(NEAR_BEST) and viewpoints.has_only_obscure_words(game):
        return Judgement(kindest.best)
    return kindest


def _as_opener(plain: Judgement, game: Game, guess: str, pool: str) -> Judgement:
    """An opener is chosen once for all days, so past answers do not count. The one that we advised loses nothing."""
    advice = look_up(game, protect=False, pool=pool)
    if advice and advice.suggestions[0].word == guess:
        return replace(plain, skill=TOP_SCORE, expected=plain.best_expected, risk=0.0)
    return plain


def _remembering(with_history: Judgement, without: Judgement) -> Judgement:
    """Take the kinder score, but advise a move that is better without knowing the past answers."""
    gain = (with_history.skill or 0) - (without.skill or 0)
    is_excused = gain >= _NOTABLE_GAIN and with_history.is_at_least(GOOD) and not without.is_at_least(GOOD)
    if with_history.is_at_least(NEAR_BEST) and not is_excused:
        return with_history
    return replace(with_history, best=without.best, by_history=is_excused)


def _adjusted(first: Judgement, plain: Game, view: Game, guess: str) -> Judgement:
    """Carry a verdict over to another viewpoint, by how far the estimates of its two moves shift there."""
    pair = [guess, first.best]
    if first.expected is None or first.best_expected is None or not all(word in view.words for word in pair):
        return first
    if guess not in plain.words or guess == first.best:
        return first
    gaps = [float(np.subtract(*estimates(each, pair))) for each in (plain, view)]
    return _scored(
        first.best, first.expected + gaps[1] - gaps[0], first.best_expected, first.risk, estimate=True
    )


def judge(game: Game, guess: str, pool: str = "all") -> Sliced[Judgement]:
    """Compare a guess with the best move of a pool, by the odds of the game's own list."""
    if game.rules.adversarial:
        return (yield from _against_adversary(game, guess, pool))
    if len(game.open_boards) == 1 and (game.guesses_left == 1 or len(game.fitting) == 1):
        return _hit_or_miss(game, guess)
    if any_order.can_plan(game):
        return (yield from _in_any_order(game, guess, pool))
    if not _is_searched(game, guess):
        return (yield from _by_estimate(game, guess, pool))
    found = yield from beside_best(game, guess, pool)
    ideal, played = found.ideal, found.ideal if guess == found.best else found.played
    estimate = not (played.proven and ideal.proven)
    # A word from outside the pool may buy safety with guesses, at a price that the solver would pay too.
    if played.guesses - ideal.guesses <= penalty_for(game) * (ideal.risk - played.risk):
        played = ideal
    return _scored(found.best, played.guesses, ideal.guesses, played.risk - ideal.risk, estimate=estimate)


def best_move(game: Game, pool: str) -> Sliced[str]:
    """Return the move that any guess in a position is compared with."""
    if booked := look_up(game, protect=False, pool=pool):
        return booked.suggestions[0].word
    board = game.open_boards[0]
    return (yield from judge(game, game.words.words[board.likeliest[0]], pool)).best


def _is_searched(game: Game, guess: str) -> bool:
    """The search needs one board and true colours."""
    is_alone = game.boards == 1 or (len(game.open_boards) == 1 and guess in game.words)
    return is_alone and game.rules.feedback.certain and game.guesses_left != 1


def _hit_or_miss(game: Game, guess: str) -> Judgement:
    """With one guess or one word left, all that counts is the chance that the guess is right."""
    likeliest = game.words.words[game.likeliest[game.win_chance_of[game.likeliest].argmax()]]
    chance, most = game.win_chance(guess), game.win_chance(likeliest)
    best = guess if math.isclose(chance, most) else likeliest
    if game.guesses_left == 1:
        return Judgement(best, round(TOP_SCORE * chance / most), 1.0, 1.0, most - chance)
    return _scored(best, 2 - chance, 1.0, 0.0, estimate=False)


def _in_any_order(game: Game, guess: str, pool: str) -> Sliced[Judgement]:
    advice = yield from final_advice(game, Options(limit=1, pool=pool))
    best, size = advice.suggestions[0], len(game.fitting)
    played = yield from any_order.Planner(game, pool).result_of(guess)
    risk = played.lost / size - (1 - (advice.win_chance or 0)) if game.guesses_left else 0.0
    return _scored(best.word, played.guesses / size, best.score, risk, estimate=not advice.proven)


def _by_estimate(game: Game, guess: str, pool: str) -> Sliced[Judgement]:
    best = (yield from final_advice(game, Options(limit=1, pool=pool))).suggestions[0]
    if guess not in game.words:
        return Judgement(best.word, None, best_expected=best.score, estimate=True)
    pair = np.array([game.words.index[guess], game.words.index[best.word]])
    guesses, places = np.unique(pair, return_inverse=True)
    if game.rules.feedback.certain:
        scores = yield from guesses_to_finish(game, guesses, Meter())
        wins = game.chance_of[guesses] if game.guesses_left == len(game.open_boards) else None
    else:
        scores, wins = yield from lies.prospects(game, guesses)
    expected, best_expected = scores[places].tolist()
    risk = 0.0 if wins is None else float(wins[places[1]] - wins[places[0]])
    return _scored(best.word, expected, best_expected, risk, estimate=True)


def _scored(best: str, expected: float, best_expected: float, risk: float, *, estimate: bool) -> Judgement:
    """A move that seems to beat the best, by an estimate or from outside the pool, only equals it."""
    cost, risk = (max(round(amount, 9), 0.0) for amount in (expected - best_expected, risk))
    skill = round(TOP_SCORE * max(1 - cost - LOSS_IN_GUESSES * risk, 0))
    return Judgement(best, skill, best_expected + cost, best_expected, risk, estimate)


def _against_adversary(game: Game, guess: str, pool: str) -> Sliced[Judgement]:
    """Score a move by the bits that the adversary must give up, as a share of the most possible."""
    best = (yield from final_advice(game, Options("minimax", limit=1, pool=pool))).suggestions[0].word
    return Judgement(best, round(TOP_SCORE * min(_forced_bits(game, guess) / _forced_bits(game, best), 1)))


def _forced_bits(game: Game, guess: str) -> float:
    """The win counts as one more thing to learn, so that the last word is worth playing."""
    groups = groups_of(game.words, guess, game.fitting)
    kept = max((len(group) for pattern, group in groups.items() if set(pattern) != {"2"}), default=0)
    return math.log2((len(game.fitting) + 1) / (kept + 1))
