"""The steps of the ladder, and what a hint holds."""

from dataclasses import dataclass
from typing import TypedDict, cast


@dataclass(frozen=True)
class Step:
    """A rung. `kind` names it for programs, and `title` tells the player what they are about to see."""

    level: int
    kind: str
    title: str


COUNT = Step(1, "count", "How many words are left")
SHAPE = Step(2, "shape", "The word's shape")
LETTER = Step(3, "letter", "A letter worth trying")
PLACE = Step(4, "place", "A letter in its place")
GUESS = Step(5, "guess", "A good guess")
LIKELY = Step(6, "likely", "The likely answers")
ANSWER = Step(6, "answer", "The answer")
TOP_LEVEL = ANSWER.level

# Clues to the meaning stand beside the ladder, so they have no level.
CLUE = Step(0, "clue", "Your friend's clue")
PART = Step(0, "part", "The part of speech")
MEANING = Step(0, "meaning", "What it means")

SURE_ENOUGH = 0.9
"""Nothing less likely than this is told as a fact."""


class HintJson(TypedDict):
    level: int
    kind: str
    title: str
    text: str
    chance: float
    letters: str
    slot: int | None
    words: tuple[str, ...]
    advice: bool


@dataclass(frozen=True)
class Hint:
    """A sentence, the `chance` that it is true, and the `letters`, `slot` (from 0) and `words` in it.

    `advice` says what to do or to think of, and claims no letter or slot of the answer.
    """

    step: Step
    text: str
    chance: float = 1.0
    letters: str = ""
    slot: int | None = None
    words: tuple[str, ...] = ()
    advice: bool = False

    def to_json(self) -> HintJson:
        """Return the hint as the page and the command line give it."""
        own = {name: value for name, value in vars(self).items() if name != "step"}
        return cast("HintJson", vars(self.step) | own)
