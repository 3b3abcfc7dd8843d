"""The functions that `import tilewise` offers."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import TypeAlias

from tilewise.errors import TilewiseError
from tilewise.features.benchmark import Benchmark, choose_games, run_benchmark
from tilewise.features.repair import require_fit
from tilewise.features.simulate import Player, play_absurdle, play_out
from tilewise.lists.manifest import load_list
from tilewise.lists.spelling import split_words
from tilewise.lists.words import WordList
from tilewise.rules.clues import parse_clues
from tilewise.rules.game import Game
from tilewise.rules.rows import Row, parse_rows
from tilewise.settings import Options
from tilewise.solver.advice import Advice
from tilewise.solver.slices import complete
from tilewise.solver.strategies import advise, strategy_named

AnyStrategy: TypeAlias = str | Options | Callable[[Game], str]
"""A strategy's name, its name with settings, or a function that returns the next guess."""


def new_game(
    words: str | WordList = "nyt",
    *,
    rows: str | Iterable[str | Row] = (),
    hard: bool = False,
    length: int = 5,
    boards: int = 1,
    absurdle: bool = False,
    gray: str = "",
    green: str = "",
    yellow: str = "",
) -> Game:
    """Make a game on a named word list, of `length` letters, or on a `WordList` of your own."""
    word_list = words if isinstance(words, WordList) else load_list(words, length)
    played = parse_rows([rows] if isinstance(rows, str) else map(str, rows))
    clues = parse_clues(word_list.length, gray=gray, green=green, yellow=yellow, rows=played)
    return Game(word_list, played, hard=hard, boards=boards, absurdle=absurdle, clues=clues)


def suggest(game: Game, strategy: str | Options = "best") -> Advice:
    """Rank the next guesses."""
    require_fit(game)
    return complete(advise(game, _options(strategy)))


def next_guess(game: Game, strategy: AnyStrategy = "best") -> str:
    """Return the word to play next."""
    if game.won:
        raise TilewiseError("game_over", "The game is won, so there is no next guess.")
    require_fit(game)
    return complete(_player(strategy).guess(game))


def play(game: Game, *answers: str, strategy: AnyStrategy = "best", opener: str | None = None) -> Game:
    """Play on to the end against one answer a board, or in Absurdle against the adversary."""
    player = _player(strategy, opener)
    if answers or not game.absurdle:
        return complete(play_out(game, answers, player))
    require_fit(game)
    return complete(play_absurdle(game, player))


def benchmark(
    game: Game,
    strategy: AnyStrategy = "best",
    *,
    opener: str | None = None,
    targets: Iterable[str] | None = None,
    games: int | None = None,
    seed: int = 0,
) -> Benchmark:
    """Play against every candidate, or the `targets`, or a number of `games` drawn at random from either."""
    require_fit(game)
    chosen = choose_games(game, split_words(targets) if isinstance(targets, str) else targets, games, seed)
    return complete(run_benchmark(game, chosen, _player(strategy, opener)))


def _options(strategy: str | Options) -> Options:
    if callable(strategy):
        raise TilewiseError(
            "bad_option", "A function ranks nothing: give it to next_guess, play or benchmark."
        )
    options = Options(strategy) if isinstance(strategy, str) else strategy
    return replace(options, strategy=strategy_named(options.strategy).name)


def _player(strategy: AnyStrategy, opener: str | None = None) -> Player:
    return (
        Player(opener=opener, choose=strategy) if callable(strategy) else Player(_options(strategy), opener)
    )
