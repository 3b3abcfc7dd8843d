"""The ladder of hints, from how many words are left up to the answer."""

from collections.abc import Callable
from dataclasses import dataclass

from tilewise.coach.hints import facts, tips
from tilewise.coach.hints.guess import guess_hint, has_guess
from tilewise.coach.hints.meaning import meaning_hints
from tilewise.coach.hints.reveal import answer_hint, count_hint
from tilewise.coach.hints.steps import GUESS, LETTER, PLACE, SHAPE, SURE_ENOUGH, TOP_LEVEL, Hint, Step
from tilewise.coach.hints.suspects import Suspects, suspects_of
from tilewise.errors import TilewiseError
from tilewise.game.availability import require
from tilewise.game.game import Game
from tilewise.game.played import read_answers, wrong_row
from tilewise.game.settings import Options
from tilewise.messages import percent
from tilewise.solver.slices import Sliced
from tilewise.words.spelling import capital

_ALMOST_CERTAIN = 0.945
_RUNGS: dict[Step, tuple[facts.Source, Callable[[Suspects], str | None], facts.Source]] = {
    SHAPE: (facts.shapes, tips.mind_repeats, facts.loose_shapes),
    LETTER: (facts.letters, tips.letters_to_test, facts.letter_choices),
    PLACE: (facts.places, tips.place_to_test, facts.place_choices),
}
"""What each step tries in turn: a sharp fact, advice if the answer is not known, and a looser fact."""


@dataclass(frozen=True)
class Ladder:
    """The hints so far about one `board` (from 0), and the step that would come `next`."""

    hints: tuple[Hint, ...] = ()
    next: Step | None = None
    board: int = 0


def climb(
    game: Game,
    level: int,
    answers: tuple[str, ...] = (),
    board: int | None = None,
    options: Options | None = None,
    *,
    likely_guess: bool = False,
) -> Sliced[Ladder]:
    """Give the hints up to `level`, leaving out a step that has no news or would give the word away.

    With `answers`, one a board, every hint is true. Without them the good guess is none of the likeliest answers,
    unless a `likely_guess` is asked for. `board` defaults to the one with the fewest candidates.
    """
    require(game.words, "hints")
    if not 0 <= level <= TOP_LEVEL:
        raise TilewiseError("bad_option", f"The hint level is from 0 to {TOP_LEVEL}, not {level}.")
    answers = checked_answers(game, answers)
    if game.won:
        return Ladder()
    number = board_number(game, board)
    return (yield from _climb_board(game, number, level, answers, options or Options(), likely=likely_guess))


def _climb_board(
    game: Game, number: int, level: int, answers: tuple[str, ...], options: Options, *, likely: bool
) -> Sliced[Ladder]:
    chosen, answer = game.each_board[number], answers[number] if answers else None
    if not answer and len(chosen.fitting) == 0:
        raise TilewiseError("contradiction", "No word on this list fits.")
    hints = [count_hint(chosen, answer), *(yield from _fact_hints(chosen, answer, level))]
    steps = [hint.step for hint in hints]
    if has_guess(game, chosen, answer, likely=likely):
        steps.append(GUESS)
        if level >= GUESS.level:
            hints.append((yield from guess_hint(game, number, answers, options, likely=likely)))
    hints.append(answer_hint(chosen, answer))
    following = next((step for step in (*steps, hints[-1].step) if step.level > level), None)
    return Ladder(tuple(hint for hint in hints if hint.step.level <= level), following, number)


def with_meaning(ladder: Ladder, game: Game, answers: tuple[str, ...], clue: str = "") -> Ladder:
    """Add the clues to the meaning of a ladder's answer. `clue` is the one that a link's sender wrote."""
    if not answers:
        raise TilewiseError("bad_option", "A clue to the meaning needs a known answer.")
    answer = checked_answers(game, answers)[ladder.board]
    clues = () if game.won else meaning_hints(game.words, answer, clue)
    return Ladder((*ladder.hints, *clues), ladder.next, ladder.board)


def checked_answers(game: Game, answers: tuple[str, ...]) -> tuple[str, ...]:
    """Read one answer a board, or none. Refuse rows that they would colour otherwise, without naming them."""
    if not answers:
        return ()
    if game.rules.adversarial:
        raise TilewiseError("bad_option", "Absurdle has no answer that is fixed in advance.")
    answers = read_answers(game, answers)
    if row := wrong_row(game, answers):
        message = f"The hidden word would colour {capital(row.guess)} differently. Is this another puzzle?"
        raise TilewiseError("wrong_colours", message, guess=row.guess)
    return answers


def board_number(game: Game, asked: int | None) -> int:
    """Return the open board that was asked for, from 0, or else the one with the fewest candidates."""
    sizes = {number: len(board.fitting) for number, board in enumerate(game.each_board) if not board.won}
    if asked is None:
        return min(sizes, key=sizes.__getitem__)
    if asked not in sizes:
        problem = "is solved" if 0 <= asked < game.boards else f"does not exist: this game has {game.boards}"
        raise TilewiseError("bad_option", f"Board {asked + 1} {problem}.")
    return asked


def _fact_hints(board: Game, answer: str | None, level: int) -> Sliced[list[Hint]]:
    """Give one hint a step, up to the first above `level`. Their facts together hold for some candidate."""
    suspects, hints = suspects_of(board, answer), []
    # An adversary leaves nothing to chance.
    least = 1.0 if board.rules.adversarial else SURE_ENOUGH
    for step, (sharp, advise, loose) in _RUNGS.items():
        fact = yield from facts.choose(suspects, sharp, least)
        if tip := None if fact or answer else advise(suspects):
            hints.append(Hint(step, tip, advice=True))
        elif fact := fact or (yield from facts.choose(suspects, loose, least)):
            chance = suspects.chance(fact.holds)
            hints.append(Hint(step, _hedged(fact.claim, chance), chance, fact.letters, fact.slot))
            suspects = suspects.narrowed(fact.holds)
        if hints and hints[-1].step.level > level:
            break
    return hints


def _hedged(claim: str, chance: float) -> str:
    """Finish a claim, whose `{}` marks the place for a word of doubt, with how likely it is."""
    if chance == 1:
        return f"{claim.format('')}."
    hedge = "almost certainly " if chance >= _ALMOST_CERTAIN else "probably "
    return f"{claim.format(hedge)} ({percent(chance)} likely)."
