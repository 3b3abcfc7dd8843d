"""A program written against a recorded release still works. Later releases may add, and may reword a sentence."""

import inspect
import json
import re
from functools import cache, reduce
from pathlib import Path

import pytest

import tilewise
from tests.compatibility import recording

ENTRIES = [
    json.loads(line)
    for path in sorted(Path(__file__).parent.glob("*.jsonl"))
    for line in path.read_text("utf-8").splitlines()
]
SENTENCES = {"message", "text", "note", "title", "label"}
NOW_SURE = ".json.error.question was 'Check TITLE against your game.', and is None"
"""Today's prior makes this one recorded repair a sure one, and a sure repair has never had a question."""
samples = cache(recording.samples)


def recorded(part):
    return [pytest.param(key, value, id=key) for kind, key, value in ENTRIES if kind == part]


def differences(old, new, *, values, at=""):
    """Yield each place where `new` lacks something of `old`, has another type or, with `values`, another value."""
    if isinstance(old, dict) and isinstance(new, dict):
        for key, value in old.items():
            if key in new:
                yield from differences(
                    value, new[key], values=values and key not in SENTENCES, at=f"{at}.{key}"
                )
            else:
                yield f"{at}.{key} is gone"
    elif isinstance(old, list) and isinstance(new, list):
        if len(old) != len(new) and (values or not new):
            yield f"{at} had {len(old)} items, and has {len(new)}"
        for number, pair in enumerate(zip(old, new, strict=False)):
            yield from differences(*pair, values=values, at=f"{at}[{number}]")
    elif not (same_value(old, new) if values else old is None or json_type(old) is json_type(new)):
        yield f"{at} was {old!r}, and is {new!r}"


def same_value(old, new):
    return json_type(old) is json_type(new) and new == (pytest.approx(old) if isinstance(old, float) else old)


def json_type(value):
    return float if type(value) is int else type(value)


@pytest.mark.parametrize(("name", "old"), recorded("library"))
def test_a_name_takes_the_same_arguments(name, old):
    owner, *member = name.split(".")
    found = reduce(getattr, member, samples()[owner] if member else getattr(tilewise, owner))
    if old is None:
        assert inspect.isclass(found) or not callable(found)
        return
    new = recording.parameters(found)
    by_name = {name: default for name, _, default in new}
    in_order = [name for name, kind, _ in old if "POSITIONAL" in kind]
    assert [name for name, kind, _ in new if "POSITIONAL" in kind][: len(in_order)] == in_order
    for name, _, default in old:
        # A default of None stands for "not given", and the recorded results check what that comes to.
        assert by_name.pop(name) in {default, "None"} or default is None
    assert not [name for name, kind, default in new if name in by_name and not default and "VAR" not in kind]


@pytest.mark.parametrize(("command", "old"), recorded("flags"))
def test_a_command_keeps_its_flags(command, old):
    new = recording.flags(command)
    assert set(old) <= set(new)
    for flag, was in old.items():
        now = new[flag]
        assert now["takes_value"] == was["takes_value"], flag
        assert was["default"] is None or now["default"] in (was["default"], None), flag
        assert not now["choices"] or set(was["choices"]) <= set(now["choices"]), flag


@pytest.mark.parametrize(("line", "old"), recorded("same_values"))
def test_a_command_gives_the_same_json(line, old):
    assert not list(differences(old, recording.run(line), values=True))


@pytest.mark.parametrize(("line", "old"), recorded("same_shape"))
def test_a_command_gives_json_of_the_same_shape(line, old):
    new = recording.run(line)
    assert new["status"] == old["status"]
    assert set(differences(old, new, values=False)) <= {NOW_SURE}


def test_turkish_has_the_same_words_and_advice_under_its_new_weights():
    [(line, old)] = [(key, value["json"]) for _, key, value in ENTRIES if "--language tr" in key]
    new = recording.run(line)["json"]
    assert sorted(new["candidates"]) == sorted(old["candidates"])
    moved = {
        each.split(" was ")[0]
        for each in differences(old | {"candidates": new["candidates"]}, new, values=True)
    }
    assert moved == {".suggestions[0].score", ".suggestions[0].chance"}


def test_the_defaults_are_the_same():
    spelt_out = (
        "--list nyt --length 5 --top-n 0 --boards 1 --strategy best --pool all --objective mean --effort 1"
    )
    line = f"suggest {recording.TWO_ROWS}"
    assert recording.run(line) == recording.run(f"{line} {spelt_out} --limit 10")
    game = tilewise.new_game()
    assert game == tilewise.new_game("nyt", length=5, boards=1, hard=False, absurdle=False)
    assert game.guesses_left == 6
    weights = {"elim_weight": 1.0, "frequency_weight": 0.3, "effort": 1.0}
    assert tilewise.Options() == tilewise.Options(
        strategy="best", limit=10, pool="all", objective="mean", book=True, **weights
    )


def test_only_what_the_manual_shows_is_recorded():
    manual = (Path(__file__).parents[2] / "docs" / "library.md").read_text("utf-8")
    names = {part for kind, key, _ in ENTRIES if kind == "library" for part in key.split(".")}
    assert {name for name in names if not re.search(rf"[`.]{name}\b", manual)} == set()


def test_the_comparison_allows_only_additions():
    old = {"count": 1, "words": ["light"], "message": "One."}
    assert not list(differences(old, old | {"more": 2, "message": "Just one."}, values=True))
    for change in ({"count": 2}, {"count": True}, {"words": []}, {"message": None}):
        assert list(differences(old, old | change, values=True))
    assert list(differences(old, {}, values=False))
