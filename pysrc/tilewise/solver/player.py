"""Let a strategy play. It sees only the rows, never the answer."""

from collections import defaultdict
from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass, field, replace
from typing import TypeAlias

from tilewise.errors import TilewiseError
from tilewise.game.game import Game
from tilewise.game.played import read_answers
from tilewise.game.settings import MAX_ROWS, Options
from tilewise.messages import say
from tilewise.solver.absurdle import adversary_pattern, shortest_win
from tilewise.solver.slices import Sliced
from tilewise.solver.strategies import final_advice

Answers: TypeAlias = tuple[str, ...]
"""The hidden words of one game, one a board."""

ADVERSARY: Answers = ()
"""A game of Absurdle has no hidden word."""

Branch: TypeAlias = tuple[Game, list[Answers]]
"""A position, with the games that reach it."""


@dataclass(frozen=True)
class Player:
    """Who chooses the guesses: a strategy of the table, or the caller's own function `choose`."""

    options: Options = field(default_factory=Options)
    opener: str | None = None
    choose: Callable[[Game], str] | None = None

    @property
    def name(self) -> str:
        """The strategy's name, or the function's."""
        if self.choose is None:
            return self.options.strategy
        return getattr(self.choose, "__name__", type(self.choose).__name__)

    def guess(self, game: Game) -> Sliced[str]:
        """Return the next guess in a game that is not won."""
        if self.opener and not game.rows:
            return game.words.parse(self.opener)
        if self.choose:
            return _accepted(game, self.choose(game))
        if game.boards == 1 and len(game.fitting) == 1:
            return game.words.words[int(game.fitting[0])]
        advice = yield from final_advice(game, replace(self.options, limit=1))
        return advice.suggestions[0].word


def _accepted(game: Game, guess: object) -> str:
    """Hold a caller's function to the rules, so that its results can be compared with any other's."""
    if not isinstance(guess, str):
        message = say("A strategy must return {term.a_word}, not {kind}.", kind=type(guess).__name__)
        raise TilewiseError("bad_guess", message)
    word = game.words.parse(guess)
    if problem := game.violation(word) if game.words.accepts(word) else say("Not in word list"):
        message = say(
            "The game refuses the strategy's guess {guess}: {problem}.",
            guess=game.words.show(word),
            problem=problem,
        )
        raise TilewiseError("bad_guess", message)
    return word


def is_over(game: Game) -> bool:
    """Say whether play has to stop: the game is won, no word fits, or there is no room for another row."""
    return (
        game.won or len(game.rows) == MAX_ROWS or any(len(board.fitting) == 0 for board in game.open_boards)
    )


def branches(game: Game, guess: str, games: Sequence[Answers]) -> list[Branch]:
    """Play one guess in many games, and return the positions that they reach."""
    reaching = defaultdict(list)
    for answers in games:
        reaching[game.next_row(guess, answers)].append(answers)
    return [(replace(game, rows=(*game.rows, row)), group) for row, group in reaching.items()]


def walk(game: Game, games: Sequence[Answers], player: Player) -> Generator[Branch | None, None, None]:
    """Play many games at once, on past the guess limit, and yield each final position.

    Games with the same rows so far get the same guess, so each position is advised only once.
    """
    if list(games) == [ADVERSARY]:
        yield (yield from play_absurdle(game, player)), [ADVERSARY]
        return
    pending = [(game, list(games))]
    while pending:
        position, reaching = pending.pop()
        if is_over(position):
            yield position, reaching
        else:
            pending += branches(position, (yield from player.guess(position)), reaching)
            yield None


def play_out(game: Game, answers: Sequence[str], player: Player) -> Sliced[Game]:
    """Play to the end against one answer a board or, with none, against the rules' adversary."""
    if game.rules.adversarial and not answers:
        return (yield from play_absurdle(game, player))
    hidden = _findable_answers(game, answers)
    while not is_over(game):
        game = game.play((yield from player.guess(game)), *hidden)
    return game


def play_absurdle(game: Game, player: Player) -> Sliced[Game]:
    """Play against the adversary. `best` knows how it dodges, and searches for the shortest win."""
    game, plan = game.under(absurdle=True), []
    if player.options.strategy == "best" and player.options.pool == "all" and not player.choose:
        opener = game.words.parse(player.opener) if player.opener and not game.rows else None
        plan = list((yield from shortest_win(game, opener)))
    while not is_over(game):
        guess = plan.pop(0) if plan else (yield from player.guess(game))
        game = game.add(guess, adversary_pattern(game, guess))
    return game


def _findable_answers(game: Game, answers: Sequence[str]) -> Answers:
    """Read one answer a board, and refuse one that the solver could never find."""
    hidden = read_answers(game, answers)
    for board, answer in zip(game.each_board, hidden, strict=True):
        if not board.chance(answer):
            raise TilewiseError("bad_answer", _why_not(game, answer))
    return hidden


def _why_not(game: Game, answer: str) -> str:
    shown = game.words.show(answer)
    if answer not in game.words:
        return say(
            "{answer} is not on the {term.word} list, so the solver could never find it.", answer=shown
        )
    if game.words.prior[game.words.index[answer]]:
        return say("{answer} does not fit what is already known.", answer=shown)
    return say(
        "{answer} is accepted as a guess, but is never the answer on this {term.word} list: choose a wider one.",
        answer=shown,
    )
