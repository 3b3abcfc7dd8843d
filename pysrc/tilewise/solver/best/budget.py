"""How much work a search may do."""

from dataclasses import dataclass

from tilewise.lists.words import WordList

_USUAL_WORDS = 15_000


@dataclass(frozen=True)
class Budget:
    """Meter readings: the `leader` is settled by the first, and the `runners_up` get that much more.

    Where the leader was easy to find, they may go on until `quick`.
    """

    leader: float
    runners_up: float
    quick: float


def budget_for(words: WordList, effort: float, *, protect: bool) -> Budget:
    """Allow under a second where proof is out of reach, and more with equal priors, where it usually is not."""
    scale = effort * max(len(words) / _USUAL_WORDS, 1)
    if protect:
        return Budget(4_000_000 * scale, 500_000 * scale, 0)
    if words.is_even:
        return Budget(30_000_000 * scale, 2_000_000 * scale, 0)
    return Budget(430_000 * scale, 130_000 * scale, 350_000 * scale)
