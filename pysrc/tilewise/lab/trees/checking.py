"""Verify anyone's decision tree with the plain scorer. Nothing here trusts the tree, or uses the solver."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from tilewise.game.game import Game
from tilewise.game.rows import Row
from tilewise.lab.trees.building import Line, breaks_rule, tally
from tilewise.messages import say, say_count
from tilewise.serializer import optional

_MOST_PROBLEMS = 50
_MISSING_NAMED = 10


@dataclass(frozen=True)
class Claim:
    """A game as a file tells it: its guesses, with their patterns if it gives them. JSON has no `line` numbers."""

    line: int | None
    guesses: tuple[str, ...]
    patterns: tuple[str, ...] | None = None

    @property
    def ends_in_a_win(self) -> bool:
        """Whether the last guess is said to be the answer, as it is in a file without patterns."""
        return not self.patterns or Row(self.guesses[-1], self.patterns[-1]).solved


@dataclass(frozen=True)
class TreeCheck:
    """The verdict on a tree. The figures are those of the `games` in which it finds the answer.

    A tree that was written only to some depth is not valid, and is `cut_after` so many guesses.
    """

    valid: bool
    games: int
    total: int
    worst: int
    lost: int
    weighted_mean: float
    problems: tuple[str, ...]
    cut_after: int | None = optional()


def check_claims(game: Game, claims: Sequence[Claim], unread: Sequence[str] = ()) -> TreeCheck:
    """Check that every answer is found, every guess is legal, and each position has one guess.

    `unread` are the problems met in reading the file. A game whose answer is no candidate is checked but not counted.
    """
    if cut := _check_if_cut(game, claims, unread):
        return cut
    first_claim: dict[Line, Claim] = {}
    found: dict[str, Line] = {}
    problems = list(unread)
    # In JSON a game that stops short shows only as an answer that is never found.
    for claim in (each for each in claims if each.line or each.ends_in_a_win):
        line = _scored(game, claim.guesses)
        found.setdefault(claim.guesses[-1], line)
        faults = (*_miscoloured(game, claim, line), *_against_the_rules(game, claim, line, first_claim))
        problems += [_placed(game, claim, fault) for fault in faults]
    answers = game.words.spell(game.fitting)
    problems = [*_never_found(game, [answer for answer in answers if answer not in found]), *problems]
    lines = [found[answer] for answer in answers if answer in found]
    return TreeCheck(not problems, len(lines), *tally(game, lines), _shortened(problems))


def _check_if_cut(game: Game, claims: Sequence[Claim], unread: Sequence[str]) -> TreeCheck | None:
    """Recognise a tree that was written only to some depth: it misses answers, and only by stopping there."""
    depth, answers = max(len(claim.guesses) for claim in claims), game.words.spell(game.fitting)
    if {claim.guesses[-1] for claim in claims if claim.ends_in_a_win}.issuperset(answers):
        return None
    # Without patterns, a line that was cut reads as a game that its last guess wins. Such a line gives itself away
    # by a last guess that is no answer, or by a second guess in some position.
    is_answer, guess_in, cut_starts = set(answers), dict[Line, str](), set[tuple[str, ...]]()
    for claim in sorted(claims, key=lambda claim: len(claim.guesses)):
        line = (
            tuple(map(Row, claim.guesses, claim.patterns)) if claim.patterns else _scored(game, claim.guesses)
        )
        agrees = [guess_in.setdefault(line[:turn], row.guess) == row.guess for turn, row in enumerate(line)]
        if len(line) == depth and not claim.patterns and not (all(agrees) and claim.guesses[-1] in is_answer):
            cut_starts.update(claim.guesses[:turn] for turn in range(1, depth))
    games = [_played_by(game, guess_in, answer) for answer in answers]
    won = [line for line in games if line and line[-1].solved]
    unfinished = [tuple(row.guess for row in line) for line in games if not (line and line[-1].solved)]
    stopped = sum(len(start) == depth or start in cut_starts for start in unfinished)
    # A few cut lines pass for whole games all the same, so without patterns the majority decides.
    has_patterns = all(claim.patterns for claim in claims)
    if not (stopped == len(unfinished) > 0 if has_patterns else stopped > len(unfinished) / 2):
        return None
    message = say_count(
        "The tree is cut after {count} guess, so it cannot be scored. Write it again without a depth.",
        "The tree is cut after {count} guesses, so it cannot be scored. Write it again without a depth.",
        depth,
    )
    found = {line[-1].guess for line in won}
    problems = [message, *_never_found(game, [answer for answer in answers if answer not in found]), *unread]
    return TreeCheck(False, len(won), *tally(game, won), _shortened(problems), depth)


def _played_by(game: Game, guess_in: dict[Line, str], answer: str) -> Line:
    """Play against an answer until it is found, or a position has no guess."""
    line: Line = ()
    while line in guess_in and not (line and line[-1].solved):
        guess = guess_in[line]
        line = (*line, Row(guess, game.rules.feedback.pattern_of(guess, answer)))
    return line


def _scored(game: Game, guesses: Sequence[str]) -> Line:
    return tuple(Row(guess, game.rules.feedback.pattern_of(guess, guesses[-1])) for guess in guesses)


def _placed(game: Game, claim: Claim, problem: str) -> str:
    if claim.line:
        return say("Line {line}: {problem}", line=claim.line, problem=problem)
    return say("The game for {answer}: {problem}", answer=game.words.show(claim.guesses[-1]), problem=problem)


def _miscoloured(game: Game, claim: Claim, line: Line) -> Iterator[str]:
    for row, claimed in zip(line, claim.patterns or (), strict=False):
        if claimed != row.pattern:
            yield say(
                "{guess} gets {pattern} against {answer}, not {claimed}.",
                guess=game.words.show(row.guess),
                pattern=row.pattern,
                answer=game.words.show(line[-1].guess),
                claimed=claimed,
            )


def _against_the_rules(game: Game, claim: Claim, line: Line, first_claim: dict[Line, Claim]) -> Iterator[str]:
    """Judge each position when it is first met, and note in `first_claim` which game met it."""
    for turn, row in enumerate(line):
        first = first_claim.setdefault(line[:turn], claim)
        if first is claim:
            yield from _illegal(game, line[:turn], row.guess)
        elif first.guesses[turn] != row.guess:
            yield say(
                "it plays {guess} in the position where line {line} plays {other}.",
                guess=game.words.show(row.guess),
                line=first.line,
                other=game.words.show(first.guesses[turn]),
            )


def _illegal(game: Game, before: Line, guess: str) -> Iterator[str]:
    if before and before[-1].solved:
        yield say("it goes on after {answer} has won.", answer=game.words.show(before[-1].guess))
    if objection := game.words.objection(guess):
        yield objection
    if broken := (game.constraints | game.rules.constraints(*before)).violation(guess, game.words.spelling):
        yield breaks_rule(game, guess, broken)


def _never_found(game: Game, missing: list[str]) -> Iterator[str]:
    if missing:
        named = [*map(game.words.show, missing[:_MISSING_NAMED]), "…"][: len(missing)]
        yield say_count(
            "The tree never finds {count} answer of this word list: {answers}",
            "The tree never finds {count} answers of this word list: {answers}",
            len(missing),
            answers=", ".join(named),
        )


def _shortened(problems: list[str]) -> tuple[str, ...]:
    more = len(problems) - _MOST_PROBLEMS
    return (*problems[:_MOST_PROBLEMS], say("And {more} more.", more=more)) if more > 0 else tuple(problems)
