"""Let strategies play: one game, many games, or two strategies on the same games."""

from collections.abc import Callable, Generator, Iterable
from dataclasses import dataclass
from functools import partial
from numbers import Integral
from typing import Any, TypeAlias

import numpy as np

from tilewise.api import arguments
from tilewise.api.advice import AnyStrategy, player_of
from tilewise.api.games import new_game
from tilewise.api.question import question
from tilewise.arrays import Codes, Indices
from tilewise.errors import TilewiseError
from tilewise.game.game import Game
from tilewise.game.setting_kinds import table_of
from tilewise.game.settings import GameSettings, Options
from tilewise.lab.benchmark import Benchmark, Benchmarking, Played, run_benchmark
from tilewise.lab.cheat_sheet import CheatSheet, work_out_sheet
from tilewise.lab.comparison import Comparison, Pair
from tilewise.lab.openers import best_openers, worst_openers
from tilewise.lab.patterns import codes_between, codes_between_words
from tilewise.lab.playback import Playback, playback
from tilewise.lab.replay import choose_days, run_replay
from tilewise.lab.samples import USUAL_SAMPLE, Seed, choose_games
from tilewise.messages import say, say_count
from tilewise.solver.advice import Advice, Advising
from tilewise.solver.player import Player, play_out
from tilewise.solver.slices import Sliced, converted, reporting
from tilewise.solver.strategies import labelled
from tilewise.words.english import original_answers
from tilewise.words.history import History, packaged_history

__all__ = [
    "USUAL_SAMPLE",
    "Advice",
    "Benchmark",
    "CheatSheet",
    "Comparison",
    "GamesDone",
    "Pair",
    "Playback",
    "Played",
    "benchmark",
    "cheat_sheet",
    "compare",
    "openers",
    "original_targets",
    "pattern_matrix",
    "play",
    "replay",
    "watch",
]

WordsOrPositions: TypeAlias = arguments.Words | Iterable[int]


@dataclass(frozen=True)
class GamesDone:
    """An early result of a benchmark or a comparison: so many of all its `games` are `done`."""

    done: int
    games: int

    @property
    def progress(self) -> float:
        """The share that is done."""
        return self.done / self.games


@question
def play(
    game: Game,
    *answers: arguments.Words,
    strategy: AnyStrategy = "best",
    opener: str | None = None,
    **options: Any,
) -> Sliced[Game]:
    """Play on to the end against one answer a board, or in Absurdle against the adversary."""
    game, hidden = arguments.game_of(game), arguments.words_of("answers", *answers)
    if not hidden:
        arguments.fitting_game_of(game)
    return (yield from play_out(game, hidden, player_of(strategy, opener, options)))


@question
def watch(
    game: Game,
    answers: arguments.Words = (),
    strategy: AnyStrategy = "best",
    *,
    opener: str | None = None,
    seed: Seed = 0,
) -> Sliced[Playback]:
    """Play one game, and describe it row by row. Without `answers`, they are drawn by the `seed`."""
    game, hidden = arguments.game_of(game), arguments.words_of("answers", answers)
    if hidden and len(hidden) != game.boards:
        message = say_count(
            "This game has {count} board, so give one answer, not {given}.",
            "This game has {count} boards, so give one answer for each, not {given} in all.",
            game.boards,
            given=len(hidden),
        )
        raise TilewiseError("bad_option", message)
    hidden = hidden or choose_games(game, None, 1, _seed_of(seed))[0]
    return playback((yield from play.sliced(game, hidden, strategy=strategy, opener=opener)))


@question
def benchmark(
    game: Game,
    strategy: AnyStrategy = "best",
    *,
    opener: str | None = None,
    targets: arguments.Words | None = None,
    games: int | None = None,
    seed: Seed = 0,
    since: arguments.Day | None = None,
    until: arguments.Day | None = None,
    history: History | None = None,
    jobs: int = 1,
    **options: Any,
) -> Generator[GamesDone | None, None, Benchmark]:
    """Play against every candidate, or the `targets`, or a number of `games` drawn at random from either.

    With `since`, replay the real puzzles of the `history` instead. `jobs` is the number of processes: 0 for one a core.
    """
    count, run = _schedule(game, targets, games, seed, since, until, history, jobs)
    player = player_of(strategy, opener, options)
    yield GamesDone(0, count)
    return (yield from reporting(run(player), lambda done: GamesDone(done, count)))


@question
def compare(
    game: Game,
    a: AnyStrategy,
    b: AnyStrategy,
    *,
    opener: str | tuple[str | None, str | None] | None = None,
    targets: arguments.Words | None = None,
    games: int | None = None,
    seed: Seed = 0,
    since: arguments.Day | None = None,
    until: arguments.Day | None = None,
    history: History | None = None,
    jobs: int = 1,
    **options: Any,
) -> Generator[GamesDone | None, None, Comparison]:
    """Play strategies `a` and `b` on the same games, which are chosen as for `benchmark`.

    `opener` is one word for both, or a pair. Options by keyword go to both, but never to a function.
    """
    count, run = _schedule(game, targets, games, seed, since, until, history, jobs)
    first, second = _players(game, (a, b), opener, options)
    yield GamesDone(0, 2 * count)
    of_a = yield from reporting(run(first), lambda done: GamesDone(done, 2 * count))
    of_b = yield from reporting(run(second), lambda done: GamesDone(count + done, 2 * count))
    return Comparison((of_a, of_b))


def replay(
    since: arguments.Day,
    until: arguments.Day | None = None,
    strategy: AnyStrategy = "best",
    *,
    opener: str | None = None,
    history: History | None = None,
    jobs: int = 1,
    **settings: Any,
) -> Benchmark:
    """Play the real puzzles, each with only the answers before it. Rules and options go by keyword."""
    rules = {name: settings.pop(name) for name in table_of(GameSettings) if name in settings}
    game, first = new_game(history=history, **rules), arguments.day_of(since)
    return benchmark(
        game, strategy, opener=opener, since=first, until=until, history=history, jobs=jobs, **settings
    )


def original_targets() -> list[str]:
    """Return the 2,315 original answers, on which published strategies are measured."""
    return sorted(original_answers())


@question
def openers(game: Game, strategy: str | Options = "best", *, worst: bool = False) -> Advising:
    """Rank the best first guesses. With `worst`, the worst has rank 1."""
    rank = worst_openers if arguments.flag("worst", worst) else best_openers
    game, options = arguments.game_of(game), arguments.options_of(strategy)
    return (yield from converted(rank(game, options), lambda advice: labelled(advice, game, options)))


@question
def cheat_sheet(
    game: Game, strategy: AnyStrategy = "best", *, opener: str | None = None
) -> Generator[CheatSheet | None, None, CheatSheet]:
    """List what to play after each colouring of the opener. Early results hold the replies so far."""
    return (yield from work_out_sheet(arguments.game_of(game), player_of(strategy, opener, {})))


def pattern_matrix(
    game: Game, guesses: WordsOrPositions | None = None, answers: WordsOrPositions | None = None
) -> Codes:
    """Return the patterns as an array [guesses, answers] of codes: each pattern's digits read in base 3.

    Give words, or positions in `game.words.words`. The defaults are `game.legal` and `game.fitting`.
    """
    words = arguments.game_of(game).words
    rows = game.legal if guesses is None else _words_or_positions(game, "guesses", guesses)
    columns = game.fitting if answers is None else _words_or_positions(game, "answers", answers)
    if isinstance(rows, np.ndarray) and isinstance(columns, np.ndarray):
        return codes_between(words, rows, columns)
    spelt = (words.spell(each) if isinstance(each, np.ndarray) else each for each in (rows, columns))
    return codes_between_words(words, *spelt)


def _words_or_positions(game: Game, name: str, given: object) -> "list[str] | Indices":
    if not (isinstance(given, np.ndarray) and given.ndim == 1 and given.dtype.kind in "iu"):
        given = arguments.items_of(name, given, "words, or their positions")
        if not all(isinstance(item, Integral) and not isinstance(item, bool) for item in given):
            return [game.words.parse(word) for word in arguments.words_of(name, given)]
    positions = np.asarray(given)
    if ((positions < 0) | (positions >= len(game.words))).any():
        message = say("A position in this list is from 0 to {last}.", last=len(game.words) - 1)
        raise TilewiseError("bad_option", message)
    return positions.astype(np.intp)


def _schedule(
    game: Game,
    targets: object,
    games: object,
    seed: object,
    since: object,
    until: object,
    history: object,
    jobs: object,
) -> tuple[int, Callable[[Player], Benchmarking]]:
    """Choose the games once. Return their number, and the function that lets a player play them."""
    game = arguments.fitting_game_of(game)
    processes = arguments.count("number of jobs", jobs)
    if since is None:
        if until is not None:
            raise TilewiseError("bad_option", say("A last day to replay needs a first day too."))
        words = None if targets is None else arguments.words_of("targets", targets)
        chosen = choose_games(game, words, arguments.whole_or_none("number of games", games), _seed_of(seed))
        return len(chosen), partial(run_benchmark, game, chosen, jobs=processes)
    if targets is not None or games is not None:
        raise TilewiseError("bad_option", say("A replay of the real puzzles takes no targets and no sample."))
    known = arguments.history_of(history) or packaged_history()
    last = None if until is None else arguments.day_of(until)
    days = choose_days(game, known, arguments.day_of(since), last)
    return len(days), partial(run_replay, game, known, days, jobs=processes)


def _seed_of(seed: object) -> Seed:
    return seed if seed is None or isinstance(seed, str | bytes | float) else arguments.whole("seed", seed)


def _players(
    game: Game, strategies: tuple[AnyStrategy, AnyStrategy], opener: object, options: dict[str, Any]
) -> list[Player]:
    """Read both sides before either plays, so that a slip in B does not cost the time of A's games."""
    first_words = opener if isinstance(opener, tuple | list) else (opener, opener)
    if len(first_words) != len(strategies):
        raise arguments.refusal("opener", "a word, or a pair of them", opener)
    # With two functions the options have nowhere to go, and `player_of` refuses them.
    has_named = not all(map(callable, strategies))
    players = [
        player_of(strategy, word, {} if has_named and callable(strategy) else options)
        for strategy, word in zip(strategies, first_words, strict=True)
    ]
    for word in filter(None, first_words):
        game.words.parse(word)
    return players
