"""The command line's form of the table of settings."""

import math
from argparse import ArgumentTypeError, Namespace, _ActionsContainer
from typing import Any

from tilewise.api import normalize, quoted
from tilewise.api.settings import SETTINGS, Setting, idle_settings
from tilewise.cli.terminal.output import warn


def count(text: str) -> int:
    """Read an option's whole number, 0 or more."""
    if not text.strip().isdecimal() or len(text) > 15:
        message = f"{quoted(text)} is not a whole number, 0 or more"
        raise ArgumentTypeError(message)
    return int(text)


def amount(text: str) -> float:
    """Read an option's number, 0 or more, with a point or a comma."""
    try:
        number = float(text.replace(",", "."))
    except ValueError:
        number = math.nan
    if not 0 <= number < math.inf:
        message = f"{quoted(text)} is not a number, 0 or more"
        raise ArgumentTypeError(message)
    return number


def add_setting(group: _ActionsContainer, name: str, **changes: Any) -> None:
    """Add a setting's option. One that takes a value is None until it is given, unless `changes` say otherwise."""
    row = SETTINGS[name]
    forms: dict[str, dict[str, Any]] = {
        "flag": {"action": "store_false" if row.default else "store_true"},
        "count": {"type": count, "metavar": "N"},
        "amount": {"type": amount, "metavar": "X"},
        "choice": {"type": normalize, "choices": row.choices},
    }
    about = _help(row, changes.get("default", row.default))
    details = {"dest": name, "help": about, **forms.get(row.kind, {"type": normalize}), **changes}
    group.add_argument(_flag(row), **details)


def warn_of_idle_options(args: Namespace) -> None:
    """Warn of each option that has no effect."""
    given = vars(args)
    if given.get("list") and given.get("words"):
        warn("--list has no effect with --words.")
        given = given | {"list": None}
    for idle in idle_settings(given):
        cause = _flag(idle.cause) if isinstance(idle.value, bool) else f"{_flag(idle.cause)} {idle.value}"
        warn(f"{_flag(idle.setting)} has no effect with {cause}.")


def _flag(row: Setting) -> str:
    return f"--no-{row.link_field}" if row.default is True else f"--{row.link_field}"


def _help(row: Setting, default: object) -> str:
    about = f"{row.label}. {row.about}".strip()
    notes = [
        f"with {SETTINGS[other].link_field} {'/'.join(map(str, values))}"
        for other, values in row.needs.items()
        if SETTINGS[other].kind != "flag"
    ]
    if row.high is not None:
        notes.append(f"{row.low:g} to {row.high:g}")
    if row.kind != "flag" and default not in (None, ""):
        notes.append(f"default: {default}")
    return f"{about} ({'; '.join(notes)})" if notes else about
