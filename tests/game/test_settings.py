"""The table of settings, and that each door follows it."""

import json
import math

import numpy as np
import pytest

from tilewise.bridge import handle
from tilewise.cli.parser import parse_command
from tilewise.errors import TilewiseError
from tilewise.formats.links.address import format_address, parse_address
from tilewise.game.setting_kinds import table_of
from tilewise.game.settings import SETTINGS, GameSettings, Options, Settings, chosen
from tilewise.game.setup import make_game
from tilewise.solver.strategies import STRATEGIES

OTHER = {"list": "open", "gray": "a", "green": "a1", "yellow": "a1", "friends": ("00000",)}


def other_value(row):
    """Return a value that a setting allows, other than its default."""
    if row.kind in ("count", "amount"):
        return 0.5 if row.kind == "amount" else row.high or 2
    return {"flag": not row.default, "choice": next(reversed(row.choices), None)}.get(
        row.kind, OTHER.get(row.name)
    )


@pytest.mark.parametrize(
    ("values", "code", "message"),
    [
        ({"strategy": "nope"}, "unknown_strategy", "one of best, entropy.*not the text 'nope'"),
        ({"boards": 2.5}, "bad_option", "boards must be a whole number from 1 to 32, not 2.5"),
        ({"boards": True}, "bad_option", "whole number"),
        ({"length": "5"}, "bad_length", "whole number from 3 to 10, not the text '5'"),
        ({"guesses": 0}, "bad_option", "from 1 to 50, not 0"),
        ({"hard": "no"}, "bad_option", "true or false"),
        ({"elim_weight": math.nan}, "bad_option", "a number from 0 to 1"),
        ({"limit": 10**400}, "bad_option", "a whole number, 0 or more"),
        ({"rows": "soare:00000"}, "bad_option", "a list"),
    ],
)
def test_a_wrong_value_is_refused_at_once(values, code, message):
    with pytest.raises(TilewiseError, match=message) as refusal:
        Settings(**values)
    assert refusal.value.code == code


def test_values_are_taken_as_a_programmer_means_them():
    assert Options(" Entropy", limit=None, book=0) == Options("entropy", limit=0, book=False)
    assert json.dumps(vars(Options(limit=np.int64(3), effort=np.float32(2)))) == json.dumps(
        vars(Options(limit=3.0, effort=2))
    )


def test_the_table_names_every_strategy():
    assert SETTINGS["strategy"].choices == tuple(STRATEGIES)


@pytest.mark.parametrize(
    "name",
    [name for name in table_of(GameSettings) | table_of(Options) if other_value(SETTINGS[name]) is not None],
)
def test_a_setting_comes_through_the_command_line_and_links(name):
    row = SETTINGS[name]
    value = other_value(row)
    option = [f"--{'no-' * (value is False)}{row.link_field}", *([] if row.kind == "flag" else [str(value)])]
    settings = Settings(**chosen(Settings, vars(parse_command(["suggest", *option])[1])))
    assert settings == Settings(**{name: value}) != Settings()
    assert parse_address(format_address(settings)) == (settings if row.linked else Settings())


@pytest.mark.parametrize("name", [name for name, row in SETTINGS.items() if row.one_board])
def test_what_needs_one_board_is_refused_with_two(name):
    values = {name: other_value(SETTINGS[name])}
    assert make_game(Settings(**values)) != make_game(Settings())
    with pytest.raises(TilewiseError, match="one board"):
        make_game(Settings(boards=2, **values))


def test_the_bridge_reads_the_rules():
    game = {"ultra": True, "guesses": 3, "rows": ["soare:00000", "sulky:00000"]}
    status = json.loads(handle(json.dumps({"command": "game.status", "game": game})))["result"]
    assert (status["guesses_left"], status["violations"]) == (
        1,
        [{"row": 1, "message": "Guess cannot contain S"}],
    )
