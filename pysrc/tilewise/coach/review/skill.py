"""Skill: how a guess compares with the best one, by what could be known when it was played."""

import math

import numpy as np

from tilewise.coach.review.results import Judgement
from tilewise.game.game import Game
from tilewise.game.settings import Options
from tilewise.solver.best.boards import guesses_to_finish
from tilewise.solver.best.compare import compare
from tilewise.solver.best.meter import Meter
from tilewise.solver.groups import groups_of
from tilewise.solver.slices import Sliced
from tilewise.solver.strategies import final_advice

TOP_SCORE = 99
LOSS_IN_GUESSES = 2


def judge(game: Game, guess: str, pool: str = "all") -> Sliced[Judgement]:
    """Compare a guess with the best move of a pool."""
    if game.rules.adversarial:
        return _against_adversary(game, guess, pool)
    if game.boards == 1 or (len(game.open_boards) == 1 and guess in game.words):
        return _on_one_board(game, guess, pool)
    return _on_several_boards(game, guess, pool)


def best_move(game: Game, pool: str) -> Sliced[str]:
    """Return the move that any guess in a position is compared with."""
    board = game.open_boards[0]
    return (yield from judge(game, game.words.words[board.likeliest[0]], pool)).best


def _on_one_board(game: Game, guess: str, pool: str) -> Sliced[Judgement]:
    if len(game.fitting) == 1:
        (word,) = game.words.spell(game.fitting)
        wasted = guess != word
        return _scored(word, 1.0 + wasted, 1.0, float(wasted and game.guesses_left == 1), estimate=False)
    found = yield from compare(game, guess, pool)
    ideal, played = found.ideal, found.ideal if guess == found.best else found.played
    estimate = not (played.proven and ideal.proven)
    return _scored(found.best, played.guesses, ideal.guesses, played.risk - ideal.risk, estimate=estimate)


def _on_several_boards(game: Game, guess: str, pool: str) -> Sliced[Judgement]:
    best = (yield from final_advice(game, Options(limit=1, pool=pool))).suggestions[0]
    if guess not in game.words:
        return Judgement(best.word, None, best_expected=best.score, estimate=True)
    played = game.words.index[guess]
    (expected,) = (yield from guesses_to_finish(game, np.array([played]), Meter())).tolist()
    must_hit = game.guesses_left == len(game.open_boards)
    risk = must_hit * (best.chance - float(game.chance_of[played]))
    return _scored(best.word, expected, best.score, risk, estimate=True)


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
