"""Python and the page read every link alike: both refuse it, or both find the same game in it."""

import json
import random
import string
import subprocess
from pathlib import Path
from urllib.parse import quote

import pytest

from tilewise.errors import TilewiseError
from tilewise.formats.links.address import parse_address
from tilewise.formats.links.link import MAX_LINK, parse_link
from tilewise.formats.links.packing import pack
from tilewise.game.settings import LINKED

READER = Path(__file__).parents[1] / "js" / "read-links.js"
FIELDS = [*(row.link_field for row in LINKED), "v", "kind", "answer", "level", "day", "unknown"]
# fmt: off
VALUES = [
    "", "0", "1", "2", "007", "11", "51", "-0", "-1", "1.", ".5", "1e-7", "1E-1", "1e999", "9" * 20, "٣", "1_0",
    "true", "OFF", "maybe", "nyt", "Original", "own-12ab", "\u212a", "a" * 81, "e4, r5", "a.b~", "100%", "%ff",
    "soare:00102", "soare=00102", "SOARE::bYyxG", "soare:⬛️🟨🟨⬜🟩", "soare:…12", "soare:\u2014\u201312", "soare",
    "soare:0:1:1:0:2", "soare:", ":00000", "soare:00000/", "soare:22222/00000,clint:/00000", "soare:00000," * 51,
    "ab", "light", "light,crane", "an\u0303ejo:00000", "an\u200b\u0303ejo", "ＬＩＧＨＴ", "İİİİİ", "λόγος:00000",
    "𝐚𝐚𝐚𝐚𝐚:00000", "00102;22222", "hints", "practice", "2026-12-25", "2026-02-30", "0000-01-01",
    "first,Last,later", "none", "🟩" * 100, "b" * 101,
    pack("answer=light"), pack(""), *(choice.title() for row in LINKED for choice in row.choices),
]
SCRAPS = [
    *" \t\n\x00\x1f\x85\u00a0\u00ad\u200b\u202a\u2028\u2063\ufe00\ufe0f\ufeff.,;:!)>'\"*…”’%&=?/+2eé🟩",
    "&amp;", "%20", "%22", "%E2%80%A6", "%C3", "%ED%A0%80", "&boards=2", "&length=4", "&absurdle=1", "",
]
# fmt: on


def python_reading(fragment):
    try:
        link = parse_link(f"#{fragment}")
    except TilewiseError:
        return None
    fields = {row.link_field: getattr(link.address, row.name) for row in LINKED}
    extra = {"kind": link.kind, "answers": link.answers, "level": link.level, "day": str(link.day or "")}
    return json.loads(json.dumps(fields | extra | {"clue": link.clue, "cards": link.cards})), link.address


def every_value():
    return [f"v=1&{field}={quote(value)}"[4 * (field == "v") :] for field in FIELDS for value in VALUES]


def packed():
    starts = ("", "kind=hints&answer=light&", "kind=practice&")
    fields = ("rows", "kind", "answer", "level", "day", "secret", "clue", "cards")
    return [
        f"h={pack(f'{start}{field}={quote(value)}')}"
        for start in starts
        for field in fields
        for value in VALUES
    ]


def damaged():
    rng, links = random.Random(1), []
    sound = [link for link in every_value() + packed() if python_reading(link)]
    for _ in range(3000):
        text = rng.choice(sound)
        for _ in range(rng.randint(1, 2)):
            at, scrap = rng.choice([len(text), rng.randint(2, len(text))]), rng.choice(SCRAPS)
            text = text[:at] + rng.choice([scrap, quote(scrap)]) + text[at + rng.randint(0, 1) :]
        # Addresses are trimmed before they are read. Node, unlike browsers, misreads a bad escape beside raw Unicode.
        links.append(quote(text.strip(), safe=string.printable) if "%" in text else text.strip())
    return links


def at_the_limit():
    return ["v=1&pad=".ljust(MAX_LINK + over, sign) for over in (0, 1) for sign in "x🟩"]


@pytest.mark.parametrize("make", [every_value, packed, damaged, at_the_limit])
def test_both_readers_agree(make):
    links = make()
    node = subprocess.run(["node", READER], input=json.dumps(links).encode(), capture_output=True, check=True)
    pages, differing = json.loads(node.stdout), []
    for link, page in zip(links, pages, strict=True):
        fields, address = python_reading(link) or (None, None)
        if fields != (page and page["link"]) or (page and parse_address(page["written"]) != address):
            differing.append((link, "Python opens it" * bool(fields), "the page opens it" * bool(page)))
    assert not differing
    assert 0.1 < sum(map(bool, pages)) / len(links) < 0.9
