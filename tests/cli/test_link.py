"""`tilewise link`, from the sender to the receiver."""

from datetime import date

import numpy as np
import pytest
import zxingcpp

from tilewise.formats.links.link import Link, format_link

ROWS = ("soare:00000", "clint:01102")
SITE = "https://example.org/tilewise/"


@pytest.fixture
def link(cli, monkeypatch):
    monkeypatch.delenv("TILEWISE_SITE", raising=False)
    return lambda *arguments: cli("link", *arguments, "--json").json["link"]


def test_a_position_opens_only_after_its_warning(cli, link):
    sent = link(*ROWS, "--list", "original", "--level", 1)
    for declined in cli("link", sent, stdin="n\n"), cli("link", sent):
        assert "Spoiler warning" in declined.err
        assert "SOARE" not in declined.out + declined.err
    assert cli("link", sent, stdin="Y\n").out.startswith("SOARE 00000\nCLINT 01102\n1. 2 words still fit.\n")


def test_a_script_must_ask_for_spoilers(cli, link):
    sent = link(*ROWS, "--hard")
    assert cli("link", sent, "--json").json == {"kind": "position", "withheld": True}
    assert cli("link", sent, "--json", "--spoilers").json["address"] == f"#v=1&rows={','.join(ROWS)}&hard=1"


def test_hints_for_a_word_fit_the_receivers_rows_and_keep_the_answer_back(cli, link):
    sent = link("crane:00000", "light:22222", "--answer", "light", "--list", "original")
    declined = cli("link", sent, "might:02222", "--level", 6, stdin="\n")
    assert "4. The 1st letter is L or R." in declined.out
    assert not {"LIGHT", "CRANE"} & set((declined.out + declined.err).replace(".", " ").split())
    assert cli("link", sent, "might:02222", "--level", 6, stdin="yes\n").out.endswith(
        "The answer is LIGHT.\n"
    )


def test_hints_from_another_day_say_so(cli):
    old = format_link(Link("hints", answers=("light",), day=date(2024, 2, 29)))
    assert "is for 2024-02-29" in cli("link", old).err


def test_the_readable_address(cli, link):
    sent = link(*ROWS, "--list", "original", "--strategy", "entropy", "--hard", "--readable", "--site", SITE)
    assert sent == f"{SITE}#v=1&rows=soare:00000,clint:01102&list=original&strategy=entropy&hard=1"
    assert cli("link", f"{sent}).", "--json").json["rows"] == list(ROWS)


@pytest.mark.parametrize(
    ("arguments", "address"),
    [
        (("soare:01102/00000",), "rows=soare:01102/00000&boards=2"),
        (("terns:00000", "--absurdle"), "rows=terns:00000&absurdle=1"),
        (("--length", 7, "--gray", "xyz"), "length=7&gray=xyz"),
    ],
)
def test_variants_travel(cli, link, arguments, address):
    assert cli("link", link(*arguments), "--json", "--spoilers").json["address"] == f"#v=1&{address}"


def test_a_link_that_needs_a_private_list_says_so(cli, tmp_path):
    ours, theirs = tmp_path / "ours.txt", tmp_path / "theirs.txt"
    ours.write_text("añejo\nseñor\nniñez\n", "utf-8")
    theirs.write_text("añejo\nseñor\n", "utf-8")
    made = cli("link", "--words", ours, "--answer", "SEÑOR")
    assert "private word list" in made.err
    assert "needs a private word list" in cli("link", made.out).err
    assert "needs another private word list" in cli("link", made.out, "--words", theirs).err
    assert "The answer is SEÑOR." in cli("link", made.out, "--words", ours, "--level", 6, "--spoilers").out


@pytest.mark.parametrize(
    ("content", "sent"),
    [
        (
            'const W = ["cigar", "rebut", "sissy",\n "humph", "awake"];',
            "#h=101g67sFJwLsclB6sdv45T7kF4Q1MCsxs30RtPPVb3fWFFrwLktHfnGN6NHNGQZV9QbqZnmCM",
        ),
        (
            "5\ncigar/S\nrebut\nsissy/M\nhumph\nawake\n",
            "#h=101gp7KcHcH4Fr4kNF0KPQxn41JlnbbhH8cbKQ2Bj47tgMH864XgJ38kQ6K1dZ0Q82dFsS65b",
        ),
        (
            "word,log\ncigar,-2.5\nrebut,-3.1\nhumph,-4\n",
            "#h=101gPjpjBWtVbj6WlC9lp401Jgwg4Qt8fbmxVXcN2QlLNpmH8gNVb7nT4nhsSqXQTp5p3zGvt",
        ),
        (
            '{"answers":["cigar","rebut"],"guesses":["humph","awake"]}',
            "#h=101gsRxdBWvdjFZ67jzTHVSr1Wn92BdtFXDBfht5RCkv1wQ6Bhks4ZSGBHd1mvFN9D17s1M2x",
        ),
    ],
    ids=["source code", "hunspell", "logarithms", "two lists"],
)
def test_a_private_link_of_the_first_release_opens_though_its_file_reads_differently(
    cli, tmp_path, content, sent
):
    (file := tmp_path / "words").write_text(content)
    opened = cli("link", sent, "--words", file, "--level", 6, "--spoilers")
    assert "The answer is REBUT." in opened.out
    assert "the advice may differ" in opened.err


def test_the_qr_code_scans(cli, monkeypatch):
    monkeypatch.setenv("TILEWISE_SITE", SITE)
    *drawing, url = cli("link", *ROWS, "--qr").out.splitlines()
    dark = [[sign in half for sign in line] for line in drawing for half in ("▀█", "▄█")]
    picture = np.kron(np.where(dark, 0, 255), np.ones((4, 4))).astype(np.uint8)
    assert url.startswith(f"{SITE}#h=")
    assert zxingcpp.read_barcode(picture).text == url


@pytest.mark.parametrize(
    ("arguments", "status", "cause"),
    [
        (("#h=100Lg2cnd",), 1, "cut short"),
        (("#h=200Lg2cnd",), 1, "newer version"),
        (("--qr",), 2, "add --site"),
        (("--site", "example.org"), 2, "must start with https://"),
        (("--readable", "--answer", "light"), 2, "cannot hold"),
        (("--absurdle", "--answer", "light"), 1, "Absurdle has no answer"),
    ],
)
def test_bad_input_names_its_cause(cli, link, arguments, status, cause):
    result = cli("link", *arguments)
    assert (result.status, result.out) == (status, "")
    assert cause in result.err


@pytest.mark.parametrize("option", [("--answer", "light"), ("--gray", "l"), ("--qr",), ("--practice",)])
def test_opening_refuses_the_options_that_only_make_a_link(cli, link, option):
    result = cli("link", link(*ROWS), *option)
    assert result.status == 2
    assert f"{option[0]} is for making a link" in result.err


def test_a_practice_link_has_no_level(cli):
    assert cli("link", "--practice", "--level", 3).status == 2


def test_what_a_link_cannot_hold_gets_a_warning(cli):
    assert "strategy" in cli("link", *ROWS, "--strategy", "entropy").err
    assert "clues" in cli("link", "--answer", "light", "--gray", "z").err
    assert not cli("link", *ROWS, "--strategy", "entropy", "--readable").err
    assert not cli("link", *ROWS).err
