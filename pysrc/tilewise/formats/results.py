"""The shapes in which both the page and the command line get advice and played games."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, TypedDict

from tilewise.game.game import Game, Outcome
from tilewise.solver.advice import Advice, Suggestion
from tilewise.solver.strategies import strategy_named
from tilewise.words.english import original_answers


@dataclass(frozen=True, kw_only=True)
class RankedWord(Suggestion):
    """A suggestion, and whether it is one of the `original` answers."""

    original: bool


@dataclass(frozen=True, kw_only=True)
class Ranking(Advice):
    """Advice with its `strategy`, and the `unit` of its scores."""

    suggestions: tuple[RankedWord, ...]
    strategy: str
    unit: str


@dataclass(frozen=True, kw_only=True)
class Sacrifice(RankedWord):
    """A sacrifice word, with the letters that it `tests`."""

    tests: str


class SacrificesJson(TypedDict):
    suggestions: list[Sacrifice]
    unit: str


class GameJson(TypedDict):
    guesses: list[str]
    rows: list[str]
    outcome: Outcome


def ranking(advice: Advice, strategy: str) -> Ranking:
    """Describe a strategy's advice."""
    given: dict[str, Any] = {**vars(advice), "suggestions": _ranked_words(advice.suggestions)}
    return Ranking(**given, strategy=strategy, unit=strategy_named(strategy).unit)


def sacrifices_json(suggestions: Iterable[Suggestion], tests: Iterable[str], unit: str) -> SacrificesJson:
    """Describe sacrifice words."""
    pairs = zip(_ranked_words(suggestions), tests, strict=True)
    return {"suggestions": [Sacrifice(**vars(each), tests=letters) for each, letters in pairs], "unit": unit}


def game_json(game: Game) -> GameJson:
    """Describe a played game."""
    guesses = [row.guess for row in game.rows]
    return {"guesses": guesses, "rows": list(map(str, game.rows)), "outcome": game.outcome}


def _ranked_words(suggestions: Iterable[Suggestion]) -> tuple[RankedWord, ...]:
    originals = original_answers()
    return tuple(RankedWord(**vars(each), original=each.word in originals) for each in suggestions)
