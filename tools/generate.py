"""Write the page's files that derive from the package: `python -m tools.generate`.

They are committed, so that Node and the type checker work on a fresh clone. A test says when one is stale.
"""

import json
import re
from pathlib import Path

from tilewise.game.availability import unsupported
from tilewise.game.presets import GAMES, Preset
from tilewise.game.rows import COLOURS
from tilewise.game.setting_kinds import Setting, table_of
from tilewise.game.settings import LINKED, MAX_ROWS, GameSettings, Options, Position, Settings
from tilewise.game.setup import make_game
from tilewise.serializer import json_value
from tilewise.solver.strategies import STRATEGIES
from tilewise.words.languages import LANGUAGES
from tilewise.words.manifest import LISTS
from tools.paths import WEB
from tools.reply_types import replies_ts

HEADING = "// Written by `python -m tools.generate`: change the Python that it comes from, not this file.\n"

_SCOPES = {"rule": "RULES", "preference": "PREFERENCES", "position": "POSITION"}
_REQUESTS = {"game": table_of(GameSettings) | table_of(Position), "options": table_of(Options)}
_LANGUAGES_TYPE = (
    "/** @type {Record<string, {title: string, keys: string, kept: string, folded: string} | undefined>} */"
)
_LENGTHS_TYPE = "/** @type {Record<string, number[] | undefined>} */"
_ROW_TYPE = """/**
 * @typedef {object} Setting
 * @property {string} field Its name in a link and, with `_` for `-`, in a request.
 * @property {string} type
 * @property {unknown} default What a link means by leaving it out.
 * @property {"game" | "options"} [request] The part of a request that holds it.
 * @property {object} [label] What the header calls a rule that is switched on: a message in parts, for `worded`.
 * @property {number} [min]
 * @property {number} [max]
 * @property {string[]} [choices]
 * @property {Record<string, unknown[]>} [needs] It has no effect unless these settings have one of these values.
 * @property {boolean} [oneBoard] It is refused with several boards.
 * @property {boolean} [forgiving] A link that names an unknown choice opens with the default.
 *
 * @typedef {typeof RULES & typeof PREFERENCES & typeof POSITION} Settings
 */
"""
_GAME_TYPE = """/**
 * The named games. One that `lacks` no feature only spells out some settings of Wordle.
 * @type {Record<string, {title: string, fixed: Partial<Settings>, list: string,
 *   guesses?: number, look?: string, lacks?: string[]}>}
 */
"""


def settings_js() -> str:
    """Write the page's defaults by scope, and the table."""
    colours = "/** The signs that people type for colours. @type {Record<string, string>} */\n"
    parts = [HEADING, _ROW_TYPE, f"export const MAX_ROWS = {MAX_ROWS};\n"]
    parts.append(f"{colours}export const COLOURS = {_js(COLOURS)};\n")
    languages = {
        code: {"title": each.title, "keys": each.keys, "kept": each.kept, "folded": each.folded}
        for code, each in LANGUAGES.items()
    }
    parts.append(f"{_LANGUAGES_TYPE}\nexport const LANGUAGES = {_js(languages)};\n")
    lengths = {name: list(entry.lengths) for name, entry in LISTS.items()}
    parts.append(f"{_LENGTHS_TYPE}\nexport const LIST_LENGTHS = {_js(lengths)};\n")
    lines = "".join(f"  {_js(name)}: {_js(_game(preset))},\n" for name, preset in GAMES.items())
    parts.append(f"{_GAME_TYPE}export const GAMES = {{\n{lines}}};\n")
    for scope, name in _SCOPES.items():
        lines = "".join(f"  {_key(row)}: {_page_default(row)},\n" for row in LINKED if row.scope == scope)
        parts.append(f"export const {name} = {{\n{lines}}};\n")
    lines = "".join(f"  {_key(row)}: {_js(_row(row))},\n" for row in LINKED)
    parts.append(
        f"/** @type {{Record<keyof Settings, Setting>}} */\nexport const SETTINGS = {{\n{lines}}};\n"
    )
    return "\n".join(parts)


def descriptions_js() -> str:
    """Write what the panels say of each game and setting. The first screen does not load it."""
    tables = {
        "ABOUT_GAME": {name: preset.about for name, preset in GAMES.items()},
        "SETTING_LABELS": {_key(row): row.label for row in LINKED if row.label},
        "ABOUT_SETTING": {_key(row): row.about for row in LINKED if row.about},
    }
    parts = [HEADING]
    for name, table in tables.items():
        lines = "".join(f"  {_js(key)}: {_js(about)},\n" for key, about in table.items())
        kind = "/** Messages in parts, for `worded`. @type {Record<string, object | undefined>} */"
        parts.append(f"{kind}\nexport const {name} = {{\n{lines}}};\n")
    return "\n".join(parts)


def _game(preset: Preset) -> dict[str, object]:
    always = {"title": preset.title, "fixed": preset.fixed, "list": preset.list}
    details = {
        "guesses": preset.guesses,
        "look": preset.look,
        "lacks": [] if preset.is_plain_wordle else _lacks(preset),
    }
    return always | {name: value for name, value in details.items() if value}


def _lacks(preset: Preset) -> list[str]:
    """Name the features, settings and choices that mean nothing in a game.

    With `letters`, a row says which letters the answer has. With `truth`, no row lies.
    """
    words = make_game(Settings(game=preset.name)).words
    lacks = [
        *unsupported(words),
        *["letters"] * (not preset.feedback.names_letters),
        *["topN", "everyday"] * (not words.frequency.any()),
    ]
    if not preset.feedback.certain:
        lacks += ["truth", "objective", *(name for name, each in STRATEGIES.items() if not each.with_lies)]
    return lacks


def _key(row: Setting) -> str:
    return row.page_key or re.sub("_(.)", lambda match: match[1].upper(), row.name)


def _page_default(row: Setting) -> str:
    value = row.default if row.page_default is None else row.page_default
    if value is None:
        return f"/** @type {{{'number' if row.kind in ('count', 'amount') else 'string'} | null}} */ (null)"
    return "/** @type {string[]} */ ([])" if value == () else _js(value)


def _row(row: Setting) -> dict[str, object]:
    keys = {each.name: _key(each) for each in LINKED}
    details = {
        "request": next((part for part, names in _REQUESTS.items() if row.name in names), None),
        "label": row.label if row.kind == "flag" and row.scope == "rule" else None,
        "min": row.low,
        "max": row.high,
        "choices": row.choices,
        "needs": {keys[name]: values for name, values in row.needs.items()},
        "oneBoard": row.one_board,
        "forgiving": row.forgiving,
    }
    always = {"field": row.link_field, "type": row.kind, "default": row.default}
    return always | {name: value for name, value in details.items() if value}


def _js(value: object) -> str:
    return json.dumps(json_value(value, voice=None), ensure_ascii=False)


def generated() -> dict[Path, str]:
    """Return each generated file with its text."""
    return {
        WEB / "js" / "game" / "settings.js": settings_js(),
        WEB / "js" / "game" / "descriptions.js": descriptions_js(),
        WEB / "js" / "solver" / "replies.d.ts": f"{HEADING}\n{replies_ts()}",
    }


if __name__ == "__main__":
    for path, text in generated().items():
        path.write_text(text, "utf-8")
