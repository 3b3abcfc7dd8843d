"""The one table of strategies, which the page's menu, the command line and the benchmark all read."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field, replace

from tilewise.errors import TilewiseError, quoted
from tilewise.game.game import Game
from tilewise.game.settings import Options
from tilewise.solver import lies
from tilewise.solver.advice import Advice, Advising
from tilewise.solver.best import advise_best
from tilewise.solver.letters import best_slots, letter_blend
from tilewise.solver.scorers import (
    bits_and_frequency,
    by_score,
    drop_beaten,
    drop_uninformative,
    expected_bits,
    largest_group,
    share_ruled_out,
)
from tilewise.solver.slices import Sliced, quietly


@dataclass(frozen=True)
class Strategy:
    """A way to rank guesses. `unit` is that of its scores. `with_lies` stands in where the feedback can lie."""

    name: str
    title: str
    about: str
    unit: str
    advise: Callable[[Game, Options], Advising] = field(repr=False)
    candidates_only: bool = False
    with_lies: Callable[[Game, Options], Advising] | None = field(default=None, repr=False)


_TABLE = (
    Strategy(
        "best",
        "Fewest guesses",
        "Searches ahead for the word that wins in the fewest guesses on average, within the guesses left.",
        "guesses",
        advise_best,
        with_lies=lies.fewest_guesses,
    ),
    Strategy(
        "entropy",
        "Most information",
        "Picks the word whose colours tell you the most on average, counted in bits.",
        "bits",
        by_score(expected_bits, by_groups=True, prune=drop_uninformative),
        with_lies=lies.most_information,
    ),
    Strategy(
        "prune",
        "Most words ruled out",
        "Picks the word that rules out the largest share of the words left, on average.",
        "share",
        by_score(share_ruled_out, by_groups=True, prune=drop_beaten, averaged=True),
    ),
    Strategy(
        "minimax",
        "Smallest worst case",
        "Picks the word that leaves the fewest words even with the unluckiest colours.",
        "words",
        by_score(largest_group, by_groups=True, prune=drop_beaten, lowest_wins=True),
    ),
    Strategy(
        "common",
        "Common words",
        "Blends information with how common a word is, so it needs no list of answers.",
        "points",
        by_score(bits_and_frequency, by_groups=True, averaged=True),
    ),
    Strategy(
        "letters",
        "Frequent letters",
        "Picks the possible answer with the most frequent letters, counted anywhere or in their slots.",
        "percent",
        by_score(letter_blend, averaged=True, candidates_only=True),
        candidates_only=True,
    ),
    Strategy(
        "positions",
        "Letters in place",
        "Picks the word whose letters most often stand in the same slots in the words left.",
        "points",
        by_score(best_slots),
    ),
)
STRATEGIES = {strategy.name: strategy for strategy in _TABLE}


def strategy_named(name: str) -> Strategy:
    """Look a strategy up by its name, in any case."""
    try:
        return STRATEGIES[name.strip().lower()]
    except KeyError:
        message = f"There is no strategy {quoted(name)}: choose from {', '.join(STRATEGIES)}."
        raise TilewiseError("unknown_strategy", message) from None


def advise(game: Game, options: Options) -> Advising:
    """Work out the next guess in slices. A won game has no suggestions."""
    strategy = strategy_named(options.strategy)
    if any(len(board.fitting) == 0 for board in game.open_boards):
        raise TilewiseError("contradiction", "No word on this list fits.")
    if game.won:
        return Advice(())
    return (
        yield from (strategy.advise if game.rules.feedback.certain else _with_lies(strategy))(game, options)
    )


def _with_lies(strategy: Strategy) -> Callable[[Game, Options], Advising]:
    if strategy.with_lies is None:
        able = " or ".join(each.name for each in _TABLE if each.with_lies)
        message = f"The strategy {strategy.name} needs feedback that is always true: try {able}."
        raise TilewiseError("not_in_this_game", message)
    return strategy.with_lies


def final_advice(game: Game, options: Options) -> Sliced[Advice]:
    """Work out the next guess in slices, without the early advice."""
    return quietly(advise(game, options))


def labelled(advice: Advice, game: Game, options: Options) -> Advice:
    """Add what a door needs to show advice without its game and options."""
    unit, adversarial = strategy_named(options.strategy).unit, game.rules.adversarial
    return replace(
        advice,
        strategy=options.strategy,
        unit=unit,
        pool=options.pool,
        adversarial=adversarial,
        spelling=game.words.spelling,
    )


def settle(
    work: Advising, seconds: float | None = None, on_progress: Callable[[float], None] | None = None
) -> Advice:
    """Run advice to its end, or until `seconds` have passed and there is some advice to give.

    `on_progress` is told now and then what share of the work, or of the time, has passed.
    """
    start, latest = time.monotonic(), None
    try:
        while seconds is None or latest is None or time.monotonic() - start < seconds:
            step = next(work)
            latest = step or latest
            if step and on_progress:
                on_progress(min((time.monotonic() - start) / seconds, 1) if seconds else step.progress)
    except StopIteration as end:
        final: Advice = end.value
        return final
    return replace(latest, progress=1.0)
