"""The one table of settings. The command line, links, the bridge and the page's copy all derive from it.

After a change here, run `python -m tools.generate`.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from tilewise.errors import TilewiseError
from tilewise.game.presets import GAMES, Preset
from tilewise.game.setting_kinds import Checked, Setting, setting, table_of
from tilewise.words.languages import ACCENT_RULES, ENGLISH, LANGUAGES
from tilewise.words.spelling import MAX_LENGTH, MIN_LENGTH

MAX_BOARDS = 32
MAX_ROWS = 50

_STRATEGIES = ("best", "entropy", "prune", "minimax", "common", "letters", "positions")
_BEST = {"strategy": ("best",)}


# fmt: off
@dataclass(frozen=True)
class GameSettings(Checked):
    """The words and the rules of a game."""

    list: str = setting("name", "nyt", "rule", "Word list", "The words that can be played and be the answer.")
    game: str = setting("choice", "wordle", "rule", "Game", "A named game, with its rules and its usual list.",
        choices=tuple(GAMES))
    language: str = setting("choice", ENGLISH, "rule", "Language", "The language of the words.",
        choices=(ENGLISH, *LANGUAGES))
    accents: str = setting("choice", "usual", "rule", "Accents",
        "As in the language's usual games, each a letter of its own, or all folded: É counts as E.",
        choices=ACCENT_RULES, needs={"language": tuple(LANGUAGES)})
    hard: bool = setting("flag", False, "rule", "Hard mode",
        "Each guess must use the greens and yellows so far.", one_board=True)
    ultra: bool = setting("flag", False, "rule", "Ultra hard",
        "Each guess must fit every row so far, greys included.", one_board=True)
    length: int = setting("count", 5, "rule", "Letters in a word",
        low=MIN_LENGTH, high=MAX_LENGTH, code="bad_length")
    boards: int = setting("count", 1, "rule", "Boards", "Words to find at once.", low=1, high=MAX_BOARDS)
    absurdle: bool = setting("flag", False, "rule", "Absurdle",
        "The answer dodges your guesses, and there is no guess limit.", one_board=True)
    guesses: int | None = setting("count", None, "rule", "Guesses allowed",
        "Another limit than the game's own.", low=1, high=MAX_ROWS, needs={"absurdle": (False,)})
    top_n: int = setting("count", 0, "rule", "Most frequent words to keep",
        "Shrinks the dictionary to that many words. 0 keeps them all.")
    date: str = setting("text", "", "position", "The puzzle's day",
        "A date or a puzzle's number: only earlier answers are known. Today, if none is given.")

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.game != GameSettings.game:
            vars(self).update(_settings_of(self, GAMES[self.game]))


@dataclass(frozen=True)
class Options(Checked):
    """How to choose a guess: a strategy's name, and its settings by keyword."""

    strategy: str = setting("choice", "best", "preference", "Strategy", "How to rank guesses.",
        choices=_STRATEGIES, code="unknown_strategy", forgiving=True)
    limit: int = setting("count", 10, "preference", "How many to show", "0 shows every legal guess.")
    pool: str = setting("choice", "all", "preference", "Words to suggest",
        "With everyday words, a rare one is suggested only as the likely answer, or to avoid a loss.",
        choices=("all", "candidates", "everyday"), page_default="everyday")
    objective: str = setting("choice", "mean", "preference", "What to keep lowest",
        "The average number of guesses, or the worst case.", choices=("mean", "worst"), needs=_BEST)
    elim_weight: float = setting("amount", 1.0, "preference", "Weight of letters anywhere",
        high=1, needs={"strategy": ("letters",)})
    frequency_weight: float = setting("amount", 0.3, "preference", "Weight of word frequency",
        high=1, needs={"strategy": ("common",)})
    effort: float = setting("amount", 1.0, "preference", "Effort", "Search this many times as much.",
        needs=_BEST, linked=False)
    book: bool = setting("flag", True, "preference", "Opening book",
        "Without it, the first two moves are searched too.", needs=_BEST, linked=False)


@dataclass(frozen=True)
class Position(Checked):
    """What is known of one puzzle. Rows and clues are text, as typed."""

    rows: tuple[str, ...] = setting("rows", (), "position")
    gray: str = setting("text", "", "position", one_board=True)
    green: str = setting("text", "", "position", one_board=True)
    yellow: str = setting("text", "", "position", one_board=True)
    struck: tuple[str, ...] = setting("words", (), "position")
    friends: tuple[str, ...] = setting("patterns", (), "position", one_board=True)


@dataclass(frozen=True)
class Settings(Position, Options, GameSettings):
    """Every setting: all that a link can hold. `referee` and `secret` are packed answers, for practice and hints."""

    hints: bool = setting("flag", False, "preference", "Hints only",
        "Hides every word until you ask for a hint.", page_key="hintsOnly")
    referee: str = setting("token", "", "position")
    secret: str = setting("token", "", "position")
# fmt: on


SETTINGS = table_of(Settings)


def _settings_of(given: GameSettings, preset: Preset) -> dict[str, object]:
    """Return the settings that a named game stands for. `web/js/game/presets.js` is the twin of this."""
    for name, value in preset.fixed.items():
        if (asked := getattr(given, name)) not in (value, SETTINGS[name].default):
            shown = name if asked is True else f"{name} {asked}"
            raise TilewiseError("bad_option", f"{preset.title} cannot be played with the setting {shown}.")
    usual = preset.list if given.length == GameSettings.length else Preset.list
    return {
        "game": GameSettings.game if preset.is_plain_wordle else preset.name,
        "list": usual if given.list == GameSettings.list else given.list,
        **preset.fixed,
    }


# Links have always started with these.
_LEADING = {name: SETTINGS[name] for name in ("rows", "list", "strategy")}
LINKED = [row for row in (_LEADING | SETTINGS).values() if row.linked]
"""The settings that a link holds, in the order in which it does."""


def chosen(holder: type, values: Mapping[str, object]) -> dict[str, Any]:
    """Pick the settings of a dataclass out of `values`. None stands for one that was not given."""
    return {name: values[name] for name in table_of(holder) if values.get(name) is not None}


def without_effect(given: Mapping[str, object]) -> list[tuple[Setting, str]]:
    """Return each setting that is given in vain, with the name of the one that makes it so."""
    return [
        (row, other)
        for name, row in SETTINGS.items()
        if given.get(name) is not None and not (row.kind == "flag" and given[name] == row.default)
        for other, needed in row.needs.items()
        if given.get(other) not in (None, *needed)
    ]
