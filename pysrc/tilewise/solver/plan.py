"""A plan: a way to play from a position to the end of every game."""

from collections.abc import Mapping
from typing import NamedTuple


class Plan(NamedTuple):
    """Play `guess`, a position in the word list, and then follow the child for the code of the pattern that it gets.

    A group of one or two candidates has no child: they are played likeliest first.

    `cost` sums each candidate's weight times its guesses, plus a penalty times the weight that is `lost` by being
    found too late. `worst` is the most guesses that a candidate takes.
    """

    cost: float
    lost: float
    worst: int
    guess: int
    children: Mapping[int, "Plan"]

    def with_child(self, code: int, child: "Plan") -> "Plan":
        """Return the plan with another child, whose weights are on the same scale."""
        old, children = self.children[code], {**self.children, code: child}
        worst = 1 + max(each.worst for each in children.values())
        return Plan(
            self.cost - old.cost + child.cost, self.lost - old.lost + child.lost, worst, self.guess, children
        )
