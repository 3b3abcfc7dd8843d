import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.formats.chat.writing import read_grids
from tilewise.errors import TilewiseError
from tilewise.formats.chat.paste import MAX_PASTE_BYTES
from tilewise.game.grid import Grid

PASTES = json.loads(Path(__file__).with_name("pastes.json").read_text(encoding="utf-8"))
ROWS = ["⬛⬛⬛⬛🟨", "⬛⬛🟨⬛⬛", "🟩⬛🟩⬛🟨", "🟩🟩🟩🟩🟩"]
PATTERNS = ("00001", "00100", "20201", "22222")
BODY = "\n".join(ROWS)
TEXT = f"Wordle 1,109 4/6\n\n{BODY}"
CONNECTIONS = "Connections\nPuzzle #387\n🟨🟨🟨🟨\n🟩🟩🟩🟩\n🟦🟦🟦🟦\n🟪🟪🟪🟪"


def redrawn(*tiles):
    return TEXT.translate(dict(zip(map(ord, "⬛🟨🟩"), tiles, strict=True)))


@pytest.mark.parametrize("paste", PASTES, ids=lambda paste: paste["name"])
def test_real_pastes(paste):
    assert read_grids(paste["text"]) == [Grid(tuple(paste["patterns"]), paste["number"], paste["hard"])]


FORMS = {
    "CRLF": TEXT.replace("\n", "\r\n"),
    "CR": TEXT.replace("\n", "\r"),
    "a blank line after each row": TEXT.replace("\n", "\n\n"),
    "line ends turned to spaces": TEXT.replace("\n", " "),
    "line ends lost": TEXT.replace("\n", ""),
    "spaced tiles": redrawn("⬛ ", "🟨 ", "🟩 "),
    "quoted": "> " + TEXT.replace("\n", "\n> "),
    "bold heading": f"**Wordle 1,109 4/6**\n{BODY}",
    "hash": f"#Wordle #1109 4/6\n{BODY}",
    "party": f"Wordle 1,109 🎉 4/6\n{BODY}",
    "apostrophe": f"WORDLE 1’109 4/6\n{BODY}",
    "narrow space": f"Wordle 1\u202f109 4/6\n{BODY}",
    "clone": f"Wordle (ES) #1109 4/6\n{BODY}\nhttps://example.com/1/2",
    "chat log": f"[7/2/24, 08:15] Ann: {TEXT}\n[7/2/24, 08:16] Bo: 3/6 for me 🟩",
    "Discord": redrawn(":black_large_square:", ":yellow_square:", ":green_square:"),
    "escaped": redrawn(r":white\_large\_square:", r":large\_blue\_square:", r":large\_orange\_square:"),
    "hearts": redrawn("🖤", "💛", "💚"),
    "a heart after the win": TEXT + "💚",
    "HTML": redrawn("&#11035;", "&#x1F7E8;", "&#129001;").replace("\n", "<br>"),
    "words left": TEXT.replace("🟨\n", "🟨 1,204\n"),
    "spoilers": TEXT.replace("🟨\n", "🟨 ||CRANE||\n"),
    "another game around it": f"{CONNECTIONS}\n\n{TEXT}\n\n{CONNECTIONS}",
}


@pytest.mark.parametrize("text", FORMS.values(), ids=FORMS)
def test_other_forms(text):
    assert read_grids(text) == [Grid(PATTERNS, 1109)]


@pytest.mark.parametrize("heading", ["Wordle 0 4/6*", r"Wordle 0 4/6\*", "**Wordle 0 4/6***"])
def test_hard_mode_and_puzzle_zero(heading):
    assert read_grids(f"{heading}\n{BODY}") == [Grid(PATTERNS, 0, hard=True)]


def test_several_grids_keep_their_own_headings():
    loss = "\n".join([ROWS[0]] * 6)
    text = f"Ann: {TEXT}\nBo: Wordle 1,110 X/6*\n{loss}\n\nCy:\n{BODY}\n{BODY}"
    expected = [Grid(PATTERNS, 1109), Grid(("00001",) * 6, 1110, hard=True), Grid(PATTERNS), Grid(PATTERNS)]
    assert read_grids(text) == expected


def test_boards_side_by_side():
    text = "Daily Quordle 9\n2️⃣3️⃣\n\n⬜🟨⬜⬜⬜ ⬜⬜⬜⬜🟩\n🟩🟩🟩🟩🟩 ⬜⬜🟨⬜🟩\n⬛⬛⬛⬛⬛ 🟩🟩🟩🟩🟩"
    assert [grid.patterns for grid in read_grids(text)] == [("01000", "22222"), ("00002", "00102", "22222")]


@pytest.mark.parametrize(
    ("text", "code", "cause"),
    [
        ("", "no_grid", "no share grid"),
        ("Wordle 1,109 4/6", "no_grid", "no share grid"),
        (CONNECTIONS, "no_grid", "no share grid"),
        (TEXT[:-1], "bad_grid", "Row 4 of the grid has 4 tiles"),
        ("🟨" * 11, "bad_grid", "11 tiles"),
        ("⬛⬛⬛⬛🟨\n" * 51, "too_large", "50 rows"),
        ("🟩" * (MAX_PASTE_BYTES // 4 + 1), "too_large", "1 MB"),
    ],
    ids=range(7),
)
def test_refusals_name_the_cause(text, code, cause):
    with pytest.raises(TilewiseError, match=cause) as refusal:
        read_grids(text)
    assert refusal.value.code == code


@pytest.mark.parametrize("filler", [" ", "wordle 1", "dle ", "&#1", ":large_"])
def test_a_paste_at_the_limit_is_read(filler):
    room = MAX_PASTE_BYTES - len(TEXT.encode()) - 1
    assert read_grids(f"{TEXT}\n" + (filler * room)[:room]) == [Grid(PATTERNS, 1109)]


PIECES = [
    *ROWS,
    *"⬛🟨🟩🟪💚\n \r*/X∞?²٣\ud800",
    "Wordle ",
    "1,109 ",
    "4/6",
    ":green_square:",
    "&#55296;",
    "&#xfffff;",
]


@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=40).map("".join))
def test_any_text_gives_grids_or_a_clear_error(text):
    try:
        grids = read_grids(text)
    except TilewiseError:
        return
    assert grids
    for grid in grids:
        assert len(set(map(len, grid.patterns))) == 1
        assert set("".join(grid.patterns)) <= set("012")
