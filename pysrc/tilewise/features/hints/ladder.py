"""The ladder of hints, from how many words are left up to the answer."""

from dataclasses import dataclass

from tilewise.errors import TilewiseError
from tilewise.features.hints import facts
from tilewise.features.hints.reveal import answer_hint, count_hint, guess_hint, has_guess
from tilewise.features.hints.steps import GUESS, LETTER, PLACE, SHAPE, TOP_LEVEL, Hint, Step
from tilewise.features.hints.suspects import suspects_of
from tilewise.features.played import read_answers, wrong_row
from tilewise.features.wording import percent
from tilewise.lists.spelling import capital
from tilewise.rules.game import Game
from tilewise.rules.offers import require
from tilewise.settings import Options
from tilewise.solver.slices import Sliced

_HEDGES = ((0.95, "almost certainly "), (0.6, "probably "), (0.0, "possibly "))
_SOURCES: dict[Step, tuple[facts.Source, ...]] = {
    SHAPE: (facts.shapes,),
    LETTER: (facts.letters, facts.letter_choices),
    PLACE: (facts.places, facts.place_choices),
}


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
) -> Sliced[Ladder]:
    """Give the hints up to `level`, leaving out a step that has no news or would give the word away.

    With `answers`, one a board, every hint is true. `board` defaults to the one with the fewest candidates.
    """
    require(game.words, "hints")
    if not 0 <= level <= TOP_LEVEL:
        raise TilewiseError("bad_option", f"The hint level is from 0 to {TOP_LEVEL}, not {level}.")
    answers = checked_answers(game, answers)
    if game.won:
        return Ladder()
    return (yield from _climb_board(game, board_number(game, board), level, answers, options or Options()))


def _climb_board(
    game: Game, number: int, level: int, answers: tuple[str, ...], options: Options
) -> Sliced[Ladder]:
    chosen, answer = game.each_board[number], answers[number] if answers else None
    if not answer and len(chosen.fitting) == 0:
        raise TilewiseError("contradiction", "No word on this list fits.")
    hints = [count_hint(chosen, answer), *(yield from _fact_hints(chosen, answer, level))]
    steps = [hint.step for hint in hints]
    if has_guess(game, chosen, answer):
        steps.append(GUESS)
        if level >= GUESS.level:
            hints.append((yield from guess_hint(game, number, answers, options)))
    hints.append(answer_hint(chosen, answer))
    following = next((step for step in (*steps, hints[-1].step) if step.level > level), None)
    return Ladder(tuple(hint for hint in hints if hint.step.level <= level), following, number)


def checked_answers(game: Game, answers: tuple[str, ...]) -> tuple[str, ...]:
    """Read one answer a board, or none. Refuse rows that they would colour otherwise, without naming them."""
    if not answers:
        return ()
    if game.rules.adversarial:
        raise TilewiseError("bad_option", "Absurdle has no answer that is fixed in advance.")
    answers = read_answers(game, answers)
    if row := wrong_row(game, answers):
        message = f"The hidden word would colour {capital(row.guess)} differently. Is it the same puzzle?"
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
    """Tell one fact a step, up to the first above `level`. Together they hold for some candidate."""
    suspects, hints = suspects_of(board, answer), []
    for step, sources in _SOURCES.items():
        if fact := (yield from facts.choose(suspects, sources)):
            chance = suspects.chance(fact.holds)
            word = _share if board.rules.adversarial and chance < 1 else _hedged
            hints.append(Hint(step, word(fact.claim, chance), chance, fact.letters, fact.slot))
            suspects = suspects.narrowed(fact.holds)
            if step.level > level:
                break
    return hints


def _hedged(claim: str, chance: float) -> str:
    """Finish a claim, whose `{}` marks the place for a word of doubt, with how likely it is."""
    if chance == 1:
        return f"{claim.format('')}."
    hedge = next(word for least, word in _HEDGES if chance >= least)
    return f"{claim.format(hedge)} ({percent(chance)} likely)."


def _share(claim: str, share: float) -> str:
    """Word a fact for Absurdle, where nothing is left to chance."""
    return f"{claim.format('possibly ')} (true of {percent(share)} of the words left)."
