"""The rules of a game, as a value. Ask them a question rather than test a field."""

from dataclasses import dataclass, fields, replace
from typing import Any, Literal, Self

from tilewise.errors import TilewiseError
from tilewise.feedback.rule import Feedback
from tilewise.feedback.wordle import WORDLE
from tilewise.game.constraints import Constraints, row_bounds, row_constraints
from tilewise.game.presets import GAMES, Preset
from tilewise.game.rows import Row
from tilewise.game.setting_kinds import refuse_unknown
from tilewise.game.settings import SETTINGS
from tilewise.messages import say

SPARE_GUESSES = 5


@dataclass(frozen=True)
class Rules:
    """How a game is played. Without `guesses`, it allows five more than its boards. An adversary sets no limit."""

    feedback: Feedback = WORDLE
    difficulty: Literal["normal", "hard", "ultra"] = "normal"
    boards: int = 1
    guesses: int | None = None
    opponent: Literal["fixed", "adversary"] = "fixed"

    def __new__(cls, *_values: object, **named: object) -> Self:
        """Look at the keywords before `__init__` does, which would raise a bare TypeError."""
        refuse_unknown("rule", named, [each.name for each in fields(cls)])
        return super().__new__(cls)

    def __post_init__(self) -> None:
        for name in ("boards", "guesses"):
            object.__setattr__(self, name, SETTINGS[name].checked(getattr(self, name)))
        if self.difficulty not in ("normal", "hard", "ultra") or self.opponent not in ("fixed", "adversary"):
            message = say("The difficulty is normal, hard or ultra, and the opponent is fixed or adversary.")
            raise TilewiseError("bad_option", message)
        if not isinstance(self.feedback, Feedback):
            raise TilewiseError("bad_option", say("The feedback of Rules is a Feedback(name, function)."))
        if self.boards > 1 and (self.restricts_guesses or self.adversarial):
            raise TilewiseError("bad_option", say("Hard mode and Absurdle need a game with one board."))
        if self.restricts_guesses and not self.feedback.has_hard_mode:
            raise TilewiseError("bad_option", say("Hard mode needs Wordle's colours."))
        if (self.boards > 1 or self.adversarial) and not self.feedback.certain:
            raise TilewiseError(
                "bad_option", say("Several boards and Absurdle need feedback that is always true.")
            )

    def changed(self, **settings: object) -> "Rules":
        """Return these rules with some of the settings that make them. None leaves a setting as it is."""
        refuse_unknown("rule", settings, self.settings)
        given: dict[str, Any] = {
            name: SETTINGS[name].checked(value) for name, value in settings.items() if value is not None
        }
        if not given:
            return self
        now = self.settings | given
        ultra = given.get("ultra", self.ultra and now["hard"])
        return replace(
            self,
            difficulty="ultra" if ultra else "hard" if now["hard"] else "normal",
            boards=now["boards"],
            guesses=now["guesses"],
            opponent="adversary" if now["absurdle"] else "fixed",
        )

    @property
    def settings(self) -> dict[str, Any]:
        """The settings that make these rules."""
        difficulty = {"hard": self.restricts_guesses, "ultra": self.ultra}
        return difficulty | {"boards": self.boards, "absurdle": self.adversarial, "guesses": self.guesses}

    @property
    def guess_limit(self) -> int | None:
        """The guesses that the game allows."""
        return None if self.adversarial else self.guesses or self.boards + SPARE_GUESSES

    @property
    def adversarial(self) -> bool:
        """Whether the answer dodges the guesses, so that no word is fixed in advance and none has a chance."""
        return self.opponent == "adversary"

    @property
    def restricts_guesses(self) -> bool:
        """Whether earlier rows limit what may be guessed."""
        return self.difficulty != "normal"

    @property
    def ultra(self) -> bool:
        """Whether every guess must fit every row so far."""
        return self.difficulty == "ultra"

    @property
    def mode(self) -> str:
        """The name of the difficulty."""
        names = {"normal": say("normal mode"), "hard": say("hard mode"), "ultra": say("ultra hard mode")}
        return names[self.difficulty]

    @property
    def has_book(self) -> bool:
        """Whether an opening book, worked out for Wordle in normal and in hard mode, holds under these rules."""
        usual_limit = self.guess_limit in (None, 1 + SPARE_GUESSES)
        return self.feedback == WORDLE and self.boards == 1 and usual_limit and not self.ultra

    @property
    def preset(self) -> Preset | None:
        """The first named game that has these rules, whatever their difficulty and guess limit."""
        plain = replace(self, difficulty="normal", guesses=None)
        return next(
            (GAMES[name] for name, rules in PRESETS.items() if replace(rules, guesses=None) == plain), None
        )

    @property
    def title(self) -> str | None:
        """The name of that game."""
        return preset.title if (preset := self.preset) else None

    def binding(self, known: Constraints) -> Constraints:
        """Return the part of what is known that a guess must respect.

        In hard mode each green stays in place, and each letter appears at least as often as it was green or yellow
        in one row. That is all: a yellow may stay where it was, and greys may be used again. In Wordle Peaks,
        each letter lies within the bounds that are known for its slot.
        """
        return known if self.ultra else known.required if self.restricts_guesses else Constraints()

    def constraints(self, *rows: Row) -> Constraints:
        """Return what some rows ask of every later guess."""
        asked, said_by = Constraints(), row_bounds if self.feedback.alphabetical else row_constraints
        for row in rows if self.restricts_guesses else ():
            asked |= self.binding(said_by(row))
        return asked


PRESETS = {
    name: Rules(preset.feedback, guesses=preset.guesses).changed(
        boards=preset.fixed.get("boards"), absurdle=preset.fixed.get("absurdle")
    )
    for name, preset in GAMES.items()
}
"""The rules of each named game."""
