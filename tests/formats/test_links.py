"""Links. `links.json` is shared with `tests/js/links.test.js`."""

import json
import random
import re
from datetime import date
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tilewise.errors import TilewiseError
from tilewise.feedback.wordle import pattern_of
from tilewise.formats.links.address import format_address
from tilewise.formats.links.link import CARDS, MAX_LINK, Link, format_link, is_link, parse_link
from tilewise.formats.links.packing import PLAIN, SYMBOLS, pack
from tilewise.game.rows import Row
from tilewise.game.settings import Settings
from tilewise.words.manifest import load_list

CASES = json.loads(Path(__file__).with_name("links.json").read_text("utf-8"))["links"]
PACKED = next(case["link"] for case in CASES if case["about"] == "a position")


def cases(wanted):
    return pytest.mark.parametrize("case", [pytest.param(c, id=c["about"]) for c in CASES if wanted in c])


@cases("kind")
def test_a_link_opens(case):
    link = parse_link(case["link"])
    found = link.kind, format_address(link.address), list(link.answers), link.level, str(link.day or "")
    assert found == (
        case["kind"],
        case["address"],
        case.get("answers", []),
        case.get("level", 0),
        case.get("day", ""),
    )
    assert link.clue == case.get("clue", "")
    assert link.cards == tuple(case.get("cards", CARDS))


@cases("canonical")
def test_a_link_is_written(case):
    assert format_link(parse_link(case["link"])) == case["link"]


@cases("error")
def test_a_link_is_refused(case):
    with pytest.raises(TilewiseError, match=case["error"]):
        parse_link(case["link"])


def test_ordinary_links_are_short_and_show_no_word():
    words, rng = load_list("nyt"), random.Random(1)
    for _ in range(300):
        answer, *guesses = rng.sample(words.words, 7)
        address = Settings(
            rows=tuple(Row(word, pattern_of(word, answer)) for word in guesses), list="original", hard=True
        )
        for link in (
            Link("position", address, level=6),
            Link("hints", Settings(), (answer,), day=date(2027, 1, 1)),
        ):
            text = format_link(link)
            assert parse_link(text) == link
            assert len(text) < 120
            assert re.fullmatch("#h=[0-9A-Za-z]+", text)
            assert not any(text[start : start + 5].lower() in words for start in range(len(text)))


def test_every_cut_is_reported_as_a_cut():
    for end in range(len("#h="), len(PACKED)):
        with pytest.raises(TilewiseError, match="cut short"):
            parse_link(PACKED[:end])


def test_every_changed_symbol_is_noticed():
    for place in range(len("#h="), len(PACKED)):
        for symbol in SYMBOLS.replace(PACKED[place], ""):
            with pytest.raises(TilewiseError):
                parse_link(PACKED[:place] + symbol + PACKED[place + 1 :])


@pytest.mark.parametrize(
    "text", [f" <https://example.org/{PACKED}> ", PACKED[1:], PACKED.replace("#", "x/%23")]
)
def test_a_link_as_it_is_pasted_into_a_terminal(text):
    assert is_link(text)
    assert parse_link(text) == parse_link(PACKED)


def test_rows_are_not_taken_for_links():
    assert not any(map(is_link, ["soare:00000", "soare=00000", "rows=0000", "soare:00000//22222"]))


def test_the_limits():
    padded = "#v=1&pad=".ljust(MAX_LINK + 1, "x")
    assert parse_link(padded) == Link("game")
    for refused in (
        lambda: parse_link(padded + "x"),
        lambda: parse_link("#rows=" + "soare:00000," * 51),
        lambda: format_link(Link("position", Settings(gray="ж" * 1400))),
    ):
        with pytest.raises(TilewiseError) as refusal:
            refused()
        assert refusal.value.code == "too_large"


@given(st.text(), st.lists(st.text("abcñжλ語", min_size=4, max_size=4), min_size=1, max_size=8))
def test_any_text_and_alphabet_survives(clue, answers):
    address = Settings(length=4, boards=len(answers), gray=clue.lower().strip())
    link = Link("practice", address, tuple(answers))
    assert parse_link(format_link(link)) == link


def test_fuzzed_links_give_a_link_or_a_clear_error():
    rng, opened = random.Random(7), 0
    pieces = [
        *PLAIN,
        "%ff",
        "%ud800",
        "9" * 5000,
        "1e999",
        "day=2026-13-40",
        "&kind=hints",
        "&answer=",
        "&referee=",
    ]
    fields = [case["address"] for case in CASES if "address" in case]
    for _ in range(800):
        text = list(rng.choice(fields))
        for _ in range(rng.randint(1, 3)):
            text[rng.randrange(len(text))] = rng.choice(["", *pieces])
        mutant = "".join(text)
        for link in f"#{mutant}", f"#h={pack(mutant)}", f"#h=1{mutant}":
            try:
                opened += isinstance(parse_link(link), Link)
            except TilewiseError as error:
                assert len(error.message) < 200  # noqa: PT017
    assert opened > 100
