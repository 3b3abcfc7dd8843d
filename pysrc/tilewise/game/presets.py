"""The named games: one row each. `--game`, its link field and the page's Game picker all come from this table."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from tilewise.feedback.fibble import FIBBLE
from tilewise.feedback.peaks import PEAKS
from tilewise.feedback.rule import Feedback
from tilewise.feedback.word500 import WORD500, WORD500_PLUS, WORD500_STANDARD
from tilewise.feedback.wordle import WORDLE
from tilewise.messages import say
from tilewise.words import equations
from tilewise.words.languages import ENGLISH


@dataclass(frozen=True)
class Preset:
    """A game: the settings that it has `fixed`, and the `list` that it is played on unless another is chosen.

    A game such as Quordle `is_plain_wordle` with some settings. It is replaced by them, so a link has one form for it.
    A game that needs more on the page than Wordle's tiles names its `look`, a file in `web/js/features/games/`.
    """

    name: str
    title: str
    about: str
    fixed: Mapping[str, object] = field(default_factory=dict)
    feedback: Feedback = WORDLE
    guesses: int | None = None
    list: str = "open"
    look: str = ""

    @property
    def is_plain_wordle(self) -> bool:
        """Whether it is Wordle's colours on words."""
        return self.feedback == WORDLE and "list" not in self.fixed


def _boards(name: str, count: int) -> Preset:
    return Preset(name, name.title(), say("{count} words at once.", count=count), {"boards": count})


_ALONE = {"boards": 1, "absurdle": False}
_NO_HARD_MODE = _ALONE | {"hard": False, "ultra": False}

# fmt: off
_ROWS = (
    Preset("wordle", "Wordle", say("One word in six guesses."), list="nyt"),
    _boards("dordle", 2),
    _boards("quordle", 4),
    _boards("octordle", 8),
    _boards("sedecordle", 16),
    _boards("duotrigordle", 32),
    Preset("absurdle", "Absurdle", say("The answer dodges your guesses."), {"absurdle": True}, list="original"),
    Preset("nerdle", "Nerdle", say("An equation of eight symbols."),
        _ALONE | {"list": "nerdle", "length": equations.LENGTH, "language": ENGLISH}, look="nerdle"),
    Preset("fibble", "Fibble", say("One tile of each row lies."), _NO_HARD_MODE, FIBBLE, guesses=9, look="fibble"),
    # Other languages put their letters in orders of their own.
    Preset("peaks", "Wordle Peaks", say("Each tile says earlier or later in the alphabet."),
        _ALONE | {"ultra": False, "language": ENGLISH}, PEAKS, look="peaks"),
    Preset("word500-standard", "Word500 Standard",
        say("Only the numbers of greens and yellows are told. No letter repeats, and there is no J, Q, X or Z."),
        _NO_HARD_MODE, WORD500_STANDARD, guesses=8, look="word500"),
    Preset("word500-plus", "Word500 Standard+",
        say("Only the numbers of greens and yellows are told. No letter repeats."),
        _NO_HARD_MODE, WORD500_PLUS, guesses=8, look="word500"),
    Preset("word500", "Word500", say("Only the numbers of greens and yellows are told. Any word can be the answer."),
        _NO_HARD_MODE, WORD500, guesses=8, look="word500"),
)
# fmt: on
GAMES = {preset.name: preset for preset in _ROWS}
