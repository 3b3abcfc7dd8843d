"""The table of settings, for a door that makes its options from it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from tilewise.game.presets import GAMES
from tilewise.game.setting_kinds import Setting, table_of
from tilewise.game.settings import SETTINGS, GameSettings, without_effect
from tilewise.words.manifest import ENGLISH_LISTS

__all__ = ["GAME_SETTINGS", "LIST_NAMES", "SETTINGS", "IdleSetting", "Setting", "idle_settings"]

GAME_SETTINGS = tuple(table_of(GameSettings))
"""The names of the settings that choose the words and the rules."""
LIST_NAMES = tuple(ENGLISH_LISTS)


@dataclass(frozen=True)
class IdleSetting:
    """A `setting` that has no effect, because the setting `cause` has this `value`."""

    setting: Setting
    cause: Setting
    value: object


def idle_settings(given: Mapping[str, Any]) -> list[IdleSetting]:
    """Return the given settings that have no effect. One whose value is wrong is refused all the same."""
    language = given.get("language") or GameSettings.language
    in_force = {**given, "language": language, **GAMES[given.get("game") or GameSettings.game].fixed}
    idle = [IdleSetting(row, SETTINGS[cause], in_force[cause]) for row, cause in without_effect(in_force)]
    for each in idle:
        each.setting.checked(given[each.setting.name])
    if given.get("list") and language != GameSettings.language:
        idle.append(IdleSetting(SETTINGS["list"], SETTINGS["language"], language))
    return idle
