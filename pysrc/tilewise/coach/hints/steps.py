"""The kinds of hint, and what a hint holds."""

from dataclasses import dataclass, field

from tilewise.coach.hints.claims import Claim
from tilewise.messages import say
from tilewise.serializer import in_json


@dataclass(frozen=True)
class Step:
    """A kind of hint. `kind` names it for programs, and `title` for players. Only the ladder's have a `level`."""

    level: int
    kind: str
    title: str = field(compare=False)


COUNT = Step(1, "count", say("How many {term.words} are left"))
SHAPE = Step(2, "shape", say("The {term.word}'s shape"))
LETTER = Step(3, "letter", say("{term.A_letter} worth trying"))
PLACE = Step(4, "place", say("{term.A_letter} in its place"))
GUESS = Step(5, "guess", say("A good guess"))
LIKELY = Step(6, "likely", say("The likely answers"))
ANSWER = Step(6, "answer", say("The answer"))
TOP_LEVEL = ANSWER.level

VOWELS = Step(0, "vowels", say("Vowels"))
REPEATS = Step(0, "repeats", say("Repeated {term.letters}"))
FIRST = Step(0, "first", say("The first {term.letter}"))
LAST = Step(0, "last", say("The last {term.letter}"))
NUDGE = Step(0, "nudge", say("A nudge"))
CLUE = Step(0, "clue", say("Your friend's clue"))
PART = Step(0, "part", say("The part of speech"))
MEANING = Step(0, "meaning", say("A clue"))


@dataclass(frozen=True)
class Hint:
    """A sentence, the `chance` that it is true, and the `words` in it.

    `advice` says what to do or to think of, and claims nothing of the answer. `value` is what a card shows: a letter,
    a number of vowels, or whether a letter repeats. Later hints build on its `claim`.
    """

    step: Step = field(repr=False)
    text: str
    chance: float = 1.0
    words: tuple[str, ...] = ()
    advice: bool = False
    value: str | int | bool | None = None
    claim: Claim | None = field(default=None, repr=False)

    @property
    @in_json
    def level(self) -> int:
        """Its step on the ladder, or 0 if it stands beside the ladder."""
        return self.step.level

    @property
    @in_json
    def kind(self) -> str:
        """The name of its step."""
        return self.step.kind

    @property
    @in_json
    def title(self) -> str:
        """The title of its step."""
        return self.step.title

    @property
    @in_json
    def letters(self) -> str:
        """The letters of which it claims that the answer has one."""
        return self.claim.letters if self.claim else ""

    @property
    @in_json
    def slot(self) -> int | None:
        """The slot, from 0, that it claims for one of its `letters`."""
        return self.claim.slot if self.claim and self.claim.letters else None
