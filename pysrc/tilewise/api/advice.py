"""The questions of the main screen: what is left, what is allowed and what to play."""

import math
import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, TypeAlias

from tilewise.api import arguments
from tilewise.api.question import question
from tilewise.coach.advice import word_costs
from tilewise.coach.advice.guidance import Choice, ExplainedAdvice, Explaining, Guidance, explaining
from tilewise.coach.advice.status import Lie, Status, likeliest_lies, likely_patterns, status_of
from tilewise.coach.advice.trap import Trap, TrapWarning, find_trap
from tilewise.coach.advice.word_costs import BetterWord
from tilewise.errors import TilewiseError
from tilewise.game.game import Game
from tilewise.game.settings import Options
from tilewise.messages import say
from tilewise.solver.advice import Advice, Advising, Suggestion
from tilewise.solver.player import Player
from tilewise.solver.slices import Sliced, converted, quietly
from tilewise.solver.strategies import STRATEGIES, Strategy, advise, labelled
from tilewise.words.history import packaged_history
from tilewise.words.manifest import ENGLISH_LISTS

__all__ = [
    "Acceptance",
    "Advice",
    "Advising",
    "AnyStrategy",
    "BetterWord",
    "Catalog",
    "Choice",
    "ExplainedAdvice",
    "Explaining",
    "Guidance",
    "Lie",
    "Status",
    "Suggestion",
    "Trap",
    "TrapWarning",
    "best_opener",
    "catalog",
    "check",
    "lies",
    "next_guess",
    "obscure_word",
    "patterns",
    "status",
    "suggest",
    "trap",
]

AnyStrategy: TypeAlias = str | Options | Callable[[Game], str]
"""A strategy's name, its name with settings, or a function that returns the next guess."""


@dataclass(frozen=True)
class ListChoice:
    """One of the English word lists."""

    name: str
    title: str
    about: str
    lengths: tuple[int, ...]


@dataclass(frozen=True)
class Catalog:
    """What a player can choose from, and the last day whose answer is known."""

    lists: tuple[ListChoice, ...]
    history_until: str
    strategies: tuple[Strategy, ...]


@dataclass(frozen=True)
class Acceptance:
    """Whether a word is `known` to the list, and hard mode's objection to it, if any."""

    known: bool
    violation: str | None


def catalog() -> Catalog:
    """List the word lists and the strategies."""
    lists = (
        ListChoice(each.name, each.title, each.about, tuple(each.lengths)) for each in ENGLISH_LISTS.values()
    )
    return Catalog(tuple(lists), str(packaged_history().until), tuple(STRATEGIES.values()))


def status(game: Game, limit: int = 300) -> Status:
    """Describe a position, with up to `limit` candidates a board, or all for 0. It need not fit any word."""
    return status_of(arguments.game_of(game), arguments.count("limit", limit))


def check(game: Game, word: str) -> Acceptance:
    """Say whether the game would accept a word next."""
    guess = arguments.game_of(game).words.parse(word)
    return Acceptance(game.words.accepts(guess), game.violation(guess))


def patterns(game: Game, word: str) -> list[list[str]]:
    """List the colours that a word can get next on each board, likeliest first."""
    return likely_patterns(arguments.game_of(game), word)


def lies(game: Game) -> tuple[Lie, ...]:
    """Return the tile of each row that most likely lies, in a game such as Fibble."""
    return likeliest_lies(arguments.fitting_game_of(game))


@question
def suggest(
    game: Game, strategy: str | Options = "best", *, seconds: float | None = None, **options: Any
) -> Explaining:
    """Rank the next guesses, and say why. With `seconds`, the clock limits the search in place of its effort."""
    chosen, limit = arguments.options_of(strategy, **options), arguments.seconds_of(seconds)
    game = arguments.fitting_game_of(game)
    work = (
        advise(game, chosen)
        if limit is None
        else _within(advise(game, replace(chosen, effort=math.inf)), limit)
    )
    return explaining(game, chosen, converted(work, lambda advice: labelled(advice, game, chosen)))


@question
def next_guess(
    game: Game, strategy: AnyStrategy = "best", *, seconds: float | None = None, **options: Any
) -> Sliced[str]:
    """Return the word to play next."""
    if arguments.game_of(game).won:
        raise TilewiseError("game_over", say("The game is won, so there is no next guess."))
    if seconds is not None and not callable(strategy):
        advice = yield from quietly(suggest.sliced(game, strategy, seconds=seconds, **options | {"limit": 1}))
        return advice.suggestions[0].word
    return (yield from player_of(strategy, None, options).guess(arguments.fitting_game_of(game)))


@question
def trap(game: Game, pool: str = "all") -> Sliced[Trap | None]:
    """Describe the family of look-alikes that could lose the game, if there is one."""
    return find_trap(arguments.game_of(game), Options(pool=pool).pool)


@question
def obscure_word(game: Game, score: float, strategy: str | Options = "best") -> Sliced[BetterWord | None]:
    """Look for an obscure word that clearly beats the `score` of the best everyday one."""
    options = arguments.options_of(strategy)
    return word_costs.better_obscure_word(
        arguments.fitting_game_of(game), options, arguments.amount("score", score)
    )


@question
def best_opener(game: Game, word: str, strategy: str | Options = "best") -> Sliced[BetterWord | None]:
    """Return the best opener, with what it saves against the player's own `word`."""
    own = arguments.fitting_game_of(game).words.parse(word)
    return word_costs.best_opener_against(game, arguments.options_of(strategy), own)


def player_of(strategy: AnyStrategy, opener: object, options: dict[str, Any]) -> Player:
    """Read a strategy of any kind, with its opener and options."""
    first = None if opener is None else arguments.checked("opener", opener, str, "a word")
    if not callable(strategy):
        return Player(arguments.options_of(strategy, **options), first)
    if options:
        arguments.options_of("best", **options)  # A misspelt option is refused as that.
        message = say("The option {name} has no effect on a strategy of your own.", name=min(options))
        raise TilewiseError("bad_option", message)
    return Player(opener=first, choose=strategy)


def _within(work: Advising, seconds: float) -> Advising:
    """Stop once the time is up and there is some advice. Early advice tells the share of the time that has passed."""
    start, latest = time.monotonic(), None
    try:
        while latest is None or time.monotonic() - start < seconds:
            step = next(work)
            latest = step or latest
            yield step and replace(step, progress=min((time.monotonic() - start) / (seconds or math.inf), 1))
    except StopIteration as end:
        final: Advice = end.value
        return final
    return replace(latest, progress=1.0)
