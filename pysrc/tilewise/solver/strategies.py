"""The one table of strategies, which the page's menu, the command line and the benchmark all read."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from tilewise.errors import TilewiseError, quoted
from tilewise.game.game import Game
from tilewise.game.settings import Options
from tilewise.messages import listed, say
from tilewise.solver import any_order, lies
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
        say("Fewest guesses"),
        say(
            "Searches ahead for the {term.word} that wins in the fewest guesses on average, within the guesses left."
        ),
        "guesses",
        advise_best,
        with_lies=lies.fewest_guesses,
    ),
    Strategy(
        "entropy",
        say("Most information"),
        say("Picks the {term.word} whose colours tell you the most on average, counted in bits."),
        "bits",
        by_score(expected_bits, by_groups=True, prune=drop_uninformative),
        with_lies=lies.most_information,
    ),
    Strategy(
        "prune",
        say("Most words ruled out"),
        say("Picks the {term.word} that rules out the largest share of the {term.words} left, on average."),
        "share",
        by_score(share_ruled_out, by_groups=True, prune=drop_beaten, averaged=True),
    ),
    Strategy(
        "minimax",
        say("Smallest worst case"),
        say("Picks the {term.word} that leaves the fewest {term.words} even with the unluckiest colours."),
        "words",
        by_score(largest_group, by_groups=True, prune=drop_beaten, lowest_wins=True),
    ),
    Strategy(
        "common",
        say("Common words"),
        say("Blends information with how common {term.a_word} is, so it needs no list of answers."),
        "points",
        by_score(bits_and_frequency, by_groups=True, averaged=True),
    ),
    Strategy(
        "letters",
        say("Frequent letters"),
        say(
            "Picks the possible answer with the most frequent {term.letters}, counted anywhere or in their slots."
        ),
        "percent",
        by_score(letter_blend, averaged=True, candidates_only=True),
        candidates_only=True,
    ),
    Strategy(
        "positions",
        say("Letters in place"),
        say(
            "Picks the {term.word} whose {term.letters} most often stand in the same slots in the {term.words} left."
        ),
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
        message = say(
            "There is no strategy {name}: choose from {names}.",
            name=quoted(name),
            names=", ".join(STRATEGIES),
        )
        raise TilewiseError("unknown_strategy", message) from None


def advise(game: Game, options: Options) -> Advising:
    """Work out the next guess in slices. A won game has no suggestions."""
    strategy = strategy_named(options.strategy)
    if any(len(board.fitting) == 0 for board in game.open_boards):
        raise TilewiseError("contradiction", say("No {term.word} on this list fits."))
    if game.won:
        return Advice(())
    if not game.rules.feedback.certain:
        return (yield from _with_lies(strategy)(game, options))
    if strategy.name == "best":
        return (yield from any_order.advise(game, options, strategy.advise))
    return (yield from strategy.advise(game, options))


def _with_lies(strategy: Strategy) -> Callable[[Game, Options], Advising]:
    if strategy.with_lies is None:
        able = listed((each.name for each in _TABLE if each.with_lies), "or")
        message = say(
            "The strategy {name} needs feedback that is always true: try {others}.",
            name=strategy.name,
            others=able,
        )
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
