"""The ladder of hints, from how many words are left up to the answer. Links hold its levels, so they never change."""

from collections.abc import Sequence
from dataclasses import dataclass

from tilewise.coach.hints.cards import Dealer
from tilewise.coach.hints.facts import FACT_STEPS
from tilewise.coach.hints.steps import ANSWER, COUNT, GUESS, LIKELY, Hint, Step
from tilewise.solver.slices import Sliced


@dataclass(frozen=True)
class Ladder:
    """The hints about one `board` (from 0), and the step of the ladder that would come `next`.

    `puzzle` is the number of the real puzzle whose word they are true of. `note` says why a hint is missing.
    """

    hints: tuple[Hint, ...] = ()
    next: Step | None = None
    board: int = 0
    puzzle: int | None = None
    note: str | None = None


def take_each(dealer: Dealer, kinds: Sequence[str]) -> Sliced[list[Hint]]:
    """Give the hints of some kinds in turn, and leave out those that have nothing to say."""
    hints: list[Hint] = []
    for kind in kinds:
        hint = yield from dealer.take(kind)
        hints += [hint] if hint else []
    return hints


def climb(dealer: Dealer, level: int) -> Sliced[tuple[list[Hint], Step | None]]:
    """Give the hints up to `level`, and the next step. One that has no news or would spell the word is left out."""
    steps = (COUNT, *FACT_STEPS, GUESS, ANSWER if dealer.known.answer else LIKELY)
    hints = yield from take_each(dealer, [step.kind for step in steps if step.level <= level])
    for step in steps[level:]:
        # Whether there is a good guess is known without the search for it.
        if dealer.guesser.has_guess(dealer.known) if step == GUESS else (yield from dealer.peek(step.kind)):
            return hints, step
    return hints, None
