"""Skill: how a guess compares with the best one, by what could be known when it was played."""

import math
from dataclasses import dataclass

from tilewise.rules.game import Game
from tilewise.settings import Options
from tilewise.solver.best.forecast import Forecast, forecast
from tilewise.solver.groups import groups_of
from tilewise.solver.slices import Sliced
from tilewise.solver.strategies import final_advice

TOP_SCORE = 99
LOSS_IN_GUESSES = 2
_EVEN_EFFORT = 0.1
_REMEMBERED = 32

_forecasts: dict[tuple[Game, str], Forecast] = {}


@dataclass(frozen=True)
class Judgement:
    """A move beside the best. Expected guesses include this one, and `risk` is the added chance of losing.

    Absurdle has no expected guesses, and with several boards a guess that is not on the list has no score.
    """

    best: str
    skill: int | None
    expected: float | None = None
    best_expected: float | None = None
    risk: float = 0.0

    @property
    def cost(self) -> float | None:
        """The expected guesses that the move gave away."""
        return (
            None
            if self.expected is None or self.best_expected is None
            else self.expected - self.best_expected
        )


def judge(game: Game, guess: str) -> Sliced[Judgement]:
    """Compare a guess with the best move in a position."""
    if game.rules.adversarial:
        return _against_adversary(game, guess)
    return _on_one_board(game, guess) if game.boards == 1 else _on_several_boards(game, guess)


def brief_options(game: Game) -> Options:
    """Ask for the best move. With equal priors a full search is mostly proof, which can be spared."""
    return Options(limit=1, effort=_EVEN_EFFORT if game.words.is_even else 1)


def _forecast(game: Game, guess: str) -> Sliced[Forecast]:
    """Remember forecasts: the first row is the slow one, and players keep their opener."""
    found = _forecasts.pop((game, guess), None) or (yield from forecast(game, guess))
    _forecasts[game, guess] = found
    if len(_forecasts) > _REMEMBERED:
        del _forecasts[next(iter(_forecasts))]
    return found


def _on_one_board(game: Game, guess: str) -> Sliced[Judgement]:
    advice = yield from final_advice(game, brief_options(game))
    best = advice.suggestions[0]
    if guess == best.word:
        return _scored(guess, best.score, best.score, 0.0)
    played = yield from _forecast(game, guess)
    ideal = Forecast(best.score, 0.0 if advice.win_chance is None else 1 - advice.win_chance, advice.proven)
    if not (played.proven and ideal.proven):
        # A short search overstates the guesses, so the best move gets the same short search.
        ideal = yield from _forecast(game, best.word)
    return _scored(
        best.word, best.score + played.guesses - ideal.guesses, best.score, played.risk - ideal.risk
    )


def _on_several_boards(game: Game, guess: str) -> Sliced[Judgement]:
    suggestions = (yield from final_advice(game, Options(limit=0))).suggestions
    best, played = suggestions[0], next((each for each in suggestions if each.word == guess), None)
    if played is None:
        return Judgement(best.word, None, best_expected=best.score)
    must_hit = game.guesses_left == len(game.open_boards)
    return _scored(best.word, played.score, best.score, must_hit * (best.chance - played.chance))


def _scored(best: str, expected: float, best_expected: float, risk: float) -> Judgement:
    """Score a move. Both figures may be estimates, so a move that seems to beat the best only equals it."""
    cost, risk = (max(round(amount, 9), 0.0) for amount in (expected - best_expected, risk))
    skill = round(TOP_SCORE * max(1 - cost - LOSS_IN_GUESSES * risk, 0))
    return Judgement(best, skill, best_expected + cost, best_expected, risk)


def _against_adversary(game: Game, guess: str) -> Sliced[Judgement]:
    """Score a move by the bits that the adversary must give up, as a share of the most possible."""
    best = (yield from final_advice(game, Options("minimax", limit=1))).suggestions[0].word
    return Judgement(best, round(TOP_SCORE * min(_forced_bits(game, guess) / _forced_bits(game, best), 1)))


def _forced_bits(game: Game, guess: str) -> float:
    """The win counts as one more thing to learn, so that the last word is worth playing."""
    groups = groups_of(game.words, guess, game.fitting)
    kept = max((len(group) for pattern, group in groups.items() if set(pattern) != {"2"}), default=0)
    return math.log2((len(game.fitting) + 1) / (kept + 1))
