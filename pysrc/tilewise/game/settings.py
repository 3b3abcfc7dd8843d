"""The one table of settings. The command line, links, the bridge and the page's copy all derive from it.

After a change here, run `python -m tools.generate`.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from tilewise.errors import TilewiseError
from tilewise.game.presets import GAMES, Preset
from tilewise.game.setting_kinds import Checked, Setting, setting, table_of
from tilewise.messages import say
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

    list: str = setting("name", "nyt", "rule", say("Word list"),
        say("The words that can be played and be the answer."))
    game: str = setting("choice", "wordle", "rule", say("Game"),
        say("A named game, with its rules and its usual list."),
        choices=tuple(GAMES))
    language: str = setting("choice", ENGLISH, "rule", say("Language"), say("The language of the words."),
        choices=(ENGLISH, *LANGUAGES))
    accents: str = setting("choice", "usual", "rule", say("Accents"),
        say("As in the language's usual games, each a letter of its own, all ignored, or Ä spelt out as AE."),
        choices=ACCENT_RULES, needs={"language": tuple(LANGUAGES)})
    hard: bool = setting("flag", False, "rule", say("Hard mode"),
        say("Each guess must use the {term.green} and {term.yellow} {term.letters} so far."), one_board=True)
    ultra: bool = setting("flag", False, "rule", say("Ultra hard"),
        say("Each guess must fit every row so far, greys included."), one_board=True)
    length: int = setting("count", 5, "rule", say("Letters in a word"),
        low=MIN_LENGTH, high=MAX_LENGTH, code="bad_length")
    boards: int = setting("count", 1, "rule", say("Boards"),
        say("Words to find at once."), low=1, high=MAX_BOARDS)
    absurdle: bool = setting("flag", False, "rule", say("Absurdle"),
        say("The answer dodges your guesses, and there is no guess limit."), one_board=True)
    guesses: int | None = setting("count", None, "rule", say("Guesses allowed"),
        say("Another limit than the game's own."), low=1, high=MAX_ROWS, needs={"absurdle": (False,)})
    top_n: int = setting("count", 0, "rule", say("Most frequent words to keep"),
        say("Shrinks the dictionary to that many words. 0 keeps them all."))
    date: str = setting("text", "", "position", say("The puzzle's day"),
        say("A date or a puzzle's number: only earlier answers are known. Today, if none is given."))

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.game != GameSettings.game:
            vars(self).update(_settings_of(self, GAMES[self.game]))


@dataclass(frozen=True)
class Options(Checked):
    """How to choose a guess: a strategy's name, and its settings by keyword."""

    strategy: str = setting("choice", "best", "preference", say("Strategy"), say("How to rank guesses."),
        choices=_STRATEGIES, code="unknown_strategy", forgiving=True)
    limit: int = setting("count", 10, "preference", say("How many to show"), say("0 shows every legal guess."))
    pool: str = setting("choice", "all", "preference", say("Words to suggest"),
        say("With everyday words, a rare one is suggested only as the likely answer, or to avoid a loss."),
        choices=("all", "candidates", "everyday"), page_default="everyday")
    objective: str = setting("choice", "mean", "preference", say("What to keep lowest"),
        say("The average number of guesses, or the worst case."), choices=("mean", "worst"), needs=_BEST)
    elim_weight: float = setting("amount", 1.0, "preference", say("Weight of letters anywhere"),
        high=1, needs={"strategy": ("letters",)})
    frequency_weight: float = setting("amount", 0.3, "preference", say("Weight of word frequency"),
        high=1, needs={"strategy": ("common",)})
    effort: float = setting("amount", 1.0, "preference", say("Effort"), say("Search this many times as much."),
        needs=_BEST, linked=False)
    book: bool = setting("flag", True, "preference", say("Opening book"),
        say("Without it, the first two moves are searched too."), needs=_BEST, linked=False)


@dataclass(frozen=True)
class Position(Checked):
    """What is known of one puzzle. Rows and clues are text, as typed."""

    rows: tuple[str, ...] = setting("rows", (), "position")
    gray: str = setting("text", "", "position", one_board=True)
    green: str = setting("text", "", "position", one_board=True)
    yellow: str = setting("text", "", "position", one_board=True)
    still_playing: bool = setting("flag", False, "position", say("Still playing"),
        say("In Fibble, the last row was all green but the game went on."))
    struck: tuple[str, ...] = setting("words", (), "position")
    friends: tuple[str, ...] = setting("patterns", (), "position", one_board=True)


@dataclass(frozen=True)
class Settings(Position, Options, GameSettings):
    """Every setting: all that a link can hold. `referee` and `secret` are packed answers, for practice and hints."""

    hints: bool = setting("flag", False, "preference", say("Hints only"),
        say("Hides every word until you ask for a hint."), page_key="hintsOnly")
    referee: str = setting("token", "", "position")
    secret: str = setting("token", "", "position")
# fmt: on


SETTINGS = table_of(Settings)


def _settings_of(given: GameSettings, preset: Preset) -> dict[str, object]:
    """Return the settings that a named game stands for. `web/js/game/presets.js` does the same on the page."""
    for name, value in preset.fixed.items():
        if (asked := getattr(given, name)) not in (value, SETTINGS[name].default):
            shown = name if asked is True else f"{name} {asked}"
            message = say(
                "{game} cannot be played with the setting {setting}.", game=preset.title, setting=shown
            )
            raise TilewiseError("bad_option", message)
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
    """Return each setting that was given but has no effect, with the name of the one that is the cause."""
    return [
        (row, other)
        for name, row in SETTINGS.items()
        if given.get(name) is not None and not (row.kind == "flag" and given[name] == row.default)
        for other, needed in row.needs.items()
        if given.get(other) not in (None, *needed)
    ]
