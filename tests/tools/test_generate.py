"""The page's generated files are fresh, and real replies have the types that were generated for them."""

import json
from pathlib import Path
from types import UnionType
from typing import Any, Literal, Union, get_args, get_origin

import pytest

from tilewise.bridge import handle
from tilewise.serializer import optional_fields
from tools.generate import generated
from tools.reply_types import fields_of, reply_annotations

GAME = {"list": "original", "rows": ["soare:00000", "clint:01102"]}
REQUESTS = {
    "game.catalog": {},
    "game.status": {"game": GAME | {"hard": True, "rows": [*GAME["rows"], "fuzzy:00000"]}},
    "game.suggest": {},
    "explore.why": {"word": "light"},
    "explore.letters": {},
    "explore.sacrifice": {"letters": "gm"},
    "hints.cards": {"answer": ["light"]},
    "hints.check": {"word": "might"},
    "lab.bench": {"options": {"strategy": "entropy"}},
    "lab.play": {"answers": ["light"]},
    "repair.find": {"game": GAME | {"rows": ["salet:00111", "title:01112"]}},
    "review.game": {"game": {"top_n": 300, "rows": ["world:01000", "about:22222"]}},
}


def test_the_generated_files_are_fresh():
    stale = [path.name for path, text in generated().items() if Path(path).read_text("utf-8") != text]
    assert not stale, "Run: PYTHONPATH=pysrc .venv/bin/python -m tools.generate"


def fits(value, shape):
    origin, parts = get_origin(shape), get_args(shape)
    if origin in (Union, UnionType):
        return any(fits(value, part) for part in parts)
    if origin is Literal:
        return value in parts
    if origin in (list, tuple):
        return isinstance(value, list) and all(fits(item, parts[0]) for item in value)
    if origin is dict:
        return isinstance(value, dict) and all(fits(item, parts[1]) for item in value.values())
    if fields := fields_of(shape):
        same_keys = isinstance(value, dict) and value.keys() | optional_fields(shape) == fields.keys()
        return same_keys and all(fits(value.get(name), part) for name, part in fields.items())
    return shape is Any or isinstance(value, (int, float) if shape is float else shape)


@pytest.mark.parametrize("command", REQUESTS)
def test_a_reply_has_its_type(command):
    reply = json.loads(handle(json.dumps({"id": 1, "command": command, "game": GAME} | REQUESTS[command])))
    while not reply["done"]:
        reply = json.loads(handle('{"id": 1, "command": "next"}'))
    assert fits(reply["result"], reply_annotations()[command])
    assert not fits(reply["result"], reply_annotations()["practice.play"])
