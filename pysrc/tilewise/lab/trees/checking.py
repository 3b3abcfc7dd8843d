"""Verify anyone's decision tree with the plain scorer. Nothing here trusts the tree, or uses the solver."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from tilewise.errors import counted
from tilewise.game.game import Game
from tilewise.game.rows import Row
from tilewise.lab.trees.building import Line, tally
from tilewise.solver.best.tree import require_tree
from tilewise.words.spelling import capital

_MOST_PROBLEMS = 50
_MISSING_NAMED = 10


@dataclass(frozen=True)
class Claim:
    """A game as a file tells it: the guesses up to the answer, and their patterns if it gives them."""

    place: str
    guesses: tuple[str, ...]
    patterns: tuple[str, ...] | None = None


@dataclass(frozen=True)
class TreeCheck:
    """The verdict on a tree. The figures are those of the `games` in which it finds the answer."""

    valid: bool
    games: int
    total: int
    worst: int
    lost: int
    weighted_mean: float
    problems: tuple[str, ...]


def check_claims(game: Game, claims: Sequence[Claim], unread: Sequence[str] = ()) -> TreeCheck:
    """Check that every answer is found, every guess is legal, and each position has one guess.

    `unread` are the problems met in reading the file. A game whose answer is no candidate is checked but not counted.
    """
    require_tree(game)
    chosen: dict[Line, tuple[str, str]] = {}
    found: dict[str, Line] = {}
    problems = list(unread)
    for claim in claims:
        line = _scored(game, claim.guesses)
        found.setdefault(claim.guesses[-1], line)
        faults = [*_miscoloured(claim, line), *_against_the_rules(game, line, claim.place, chosen)]
        problems += [f"{claim.place}: {fault}." for fault in faults]
    answers = game.words.spell(game.fitting)
    problems = [*_never_found([answer for answer in answers if answer not in found]), *problems]
    lines = [found[answer] for answer in answers if answer in found]
    return TreeCheck(not problems, len(lines), *tally(game, lines), _shortened(problems))


def _scored(game: Game, guesses: Sequence[str]) -> Line:
    return tuple(Row(guess, game.rules.feedback.pattern_of(guess, guesses[-1])) for guess in guesses)


def _miscoloured(claim: Claim, line: Line) -> Iterator[str]:
    for row, claimed in zip(line, claim.patterns or (), strict=False):
        if claimed != row.pattern:
            yield f"{capital(row.guess)} gets {row.pattern} against {capital(line[-1].guess)}, not {claimed}"


def _against_the_rules(
    game: Game, line: Line, place: str, chosen: dict[Line, tuple[str, str]]
) -> Iterator[str]:
    """Judge each position when it is first met, and note its guess and place in `chosen`."""
    for turn, row in enumerate(line):
        before = line[:turn]
        if before not in chosen:
            chosen[before] = row.guess, place
            yield from _illegal(game, before, row.guess)
        elif (first := chosen[before])[0] != row.guess:
            yield f"it plays {capital(row.guess)} in the position where {first[1].lower()} plays {capital(first[0])}"


def _illegal(game: Game, before: Line, guess: str) -> Iterator[str]:
    if before and before[-1].solved:
        yield f"it goes on after {capital(before[-1].guess)} has won"
    if not game.words.accepts(guess):
        yield f"{capital(guess)} is {game.words.refusal}"
    if broken := (game.constraints | game.rules.constraints(*before)).violation(guess, game.words.spelling):
        yield f"{capital(guess)} breaks {game.rules.mode} ({broken})"


def _never_found(missing: list[str]) -> Iterator[str]:
    if missing:
        named = ", ".join(map(capital, missing[:_MISSING_NAMED])) + ", …" * (len(missing) > _MISSING_NAMED)
        yield f"The tree never finds {counted(len(missing), 'answer')} of this word list: {named}"


def _shortened(problems: list[str]) -> tuple[str, ...]:
    more = len(problems) - _MOST_PROBLEMS
    return (*problems[:_MOST_PROBLEMS], *[f"And {more:,} more."] * (more > 0))
