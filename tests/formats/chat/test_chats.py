"""Grids in a chat keep their senders' names, and other games' grids are left out."""

import pytest

from tests.formats.chat.writing import read_grids
from tilewise.errors import TilewiseError
from tilewise.formats.chat.paste import read_paste
from tilewise.game.grid import Grid

ANN = "Wordle 1,109 2/6\n\n⬛🟨⬛⬛🟩\n🟩🟩🟩🟩🟩"
BO = "Wordle 1,109 3/6*\n\n⬛⬛⬛⬛🟨\n🟩⬛🟩⬛🟨\n🟩🟩🟩🟩🟩"
GRIDS = [Grid(("01002", "22222"), 1109), Grid(("00001", "20201", "22222"), 1109, hard=True)]
SENDER_LINES = {
    "Android export": "02/07/2024, 08:15 - {}: ",
    "Android export, US": "7/2/24, 8:15\u202fAM - {}: ",
    "Android export, German": "02.07.24, 08:15 - {}: ",
    "Android export, Spanish": "2/7/24, 8:15\xa0a.\xa0m. - {}: ",
    "Android export, Finnish": "2.7.2024 klo 8.15 - {}: ",
    "iOS export": "\u200e[02/07/2024, 08:15:33] {}: ",
    "iOS export, no contact": "[7/2/24, 8:15:33\u202fAM] ~\u202f{}: ",
    "Android copy": "[02/07, 8:15 am] {}: ",
    "WhatsApp Web copy": "[08:15, 02/07/2024] \u202a{}\u202c: ",
    "Discord": "{} — Today at 8:15 AM\n",
    "Discord, dated": "{} — 02/07/2024 08:15\n",
    "Discord, with a role": "{}\nRole icon, Regulars\n — Yesterday at 20:15\n",
    "Discord, compact": "[8:15 AM]{}: ",
    "Discord export": "[7/2/2024 8:15 AM] {}\n",
    "Slack": "{}\n  8:15 AM\n",
    "Slack, one line": "{}  08:15\n",
    "Slack, with a status": "{}\n:palm_tree:  8:15 AM\n",
    "Slack, brackets": "{} [8:15 AM]\n",
    "Slack, one space": "{} 8:15 AM\n",
    "Telegram": "{}, [02.07.2024 08:15]\n",
    "plain": "{}: ",
    "plain, a line": "{}:\n",
    "plain, a bare name": "{}\n",
    "plain, a dash": "{} - ",
    "IRC": "08:15 <{}> ",
}


@pytest.mark.parametrize("line", SENDER_LINES.values(), ids=SENDER_LINES)
@pytest.mark.parametrize("end", ["\n", "\r\n"])
def test_each_grid_keeps_its_senders_name(line, end):
    said = [("Ann Lee", ANN), ("Cy", "well done, see you at 9:30"), ("Zoë O’Neil", f"{BO}\nphew")]
    grids = read_grids("\n".join(line.format(name) + text for name, text in said).replace("\n", end))
    assert grids == GRIDS
    assert [grid.name for grid in grids] == ["Ann Lee", "Zoë O’Neil"]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        (f"tough one today\n{ANN}\nhttps://example.com/\n{BO}", [None, None]),
        (f"Ann\n  8:15 AM\nmorning all\n8:16\n{ANN}\n8:17\n{BO}", ["Ann", "Ann"]),
        (f"Ann — 8:15 AM\nnote: hard one\n{ANN}\n[8:16 AM]\n{BO}", ["Ann", "Ann"]),
        (
            f"2/7/24, 08:15 - Cy joined\n2/7/24, 08:15 - +44 7700 900123: {ANN}\nPS: ha\n{BO}",
            ["+44 7700 900123"] * 2,
        ),
        (
            f"[2/7/24, 08:15] <b>=1+1 🦊: {ANN}\n[2/7/24, 08:16] Mum - home: {BO}",
            ["<b>=1+1 🦊", "Mum - home"],
        ),
    ],
    ids=range(5),
)
def test_talk_is_not_a_name_and_any_name_is_text(text, names):
    assert [grid.name for grid in read_grids(text)] == names


OTHER_GAMES = {
    "Worldle": "#Worldle #1764 (20.11.2026) 2/6 (100%)\n🟩🟩🟩🟩🟨\n🟩🟩🟩🟩🟩",
    "Strands": "Strands #120\n“In the garden”\n🔵🔵🔵🟡\n🔵🔵🔵🔵",
    "Heardle": "#Heardle #99\n\n🔉⬛⬛🟩⬜⬜",
    "Framed": "Framed #12\n🎥 🟩 ⬛ ⬛ ⬛ ⬛",
    "Connections": "Connections\nPuzzle #387\n🟨🟨🟩🟨\n🟩🟩🟩🟩",
    "Quordle": "Daily Quordle 9\n2️⃣3️⃣\n\n⬜🟨⬜⬜⬜ ⬜⬜⬜⬜🟩\n🟩🟩🟩🟩🟩 ⬜⬜🟨⬜🟩",
    "Lewdle": "Lewdle 84 2/6\n⬛🟨⬛⬛⬛\n🟩🟩🟩🟩🟩",
    "Termo": "joguei term.ooo #900 2/6\n\n⬛🟨⬛⬛⬛\n🟩🟩🟩🟩🟩",
}


@pytest.mark.parametrize("game", OTHER_GAMES)
def test_another_games_grid_is_left_out_with_a_note(game):
    paste = read_paste(f"{ANN}\n\n{OTHER_GAMES[game]}\n\n{BO}")
    assert list(paste.grids) == GRIDS
    assert game.lower() in paste.notes[0].lower()


@pytest.mark.parametrize(
    "text", [OTHER_GAMES["Worldle"], "🔵🔵🔵🟡\n🔵🔵🔵🔵", "love it 💚💚💚💚💚", "🟥🟥🟩⬛⬛⬛"]
)
def test_other_games_alone_are_no_grid(text):
    with pytest.raises(TilewiseError, match="no share grid"):
        read_grids(text)


def test_a_clone_alone_is_the_players_game():
    assert read_grids(OTHER_GAMES["Lewdle"]) == [Grid(("01000", "22222"), 84)]


def test_the_winning_row_shows_which_colour_is_right():
    assert read_grids("Wordle 1,729 2/6 *\n⬜🟧⬜⬜🟦\n🟦🟦🟦🟦🟦") == [
        Grid(("01002", "22222"), 1729, hard=True)
    ]
    assert read_grids("Wordle 1,729 X/2\n⬜🟧⬜⬜🟦\n🟦🟦🟦🟦🟦")[0].patterns == ("02001", "11111")


def test_one_damaged_grid_does_not_cost_the_others():
    paste = read_paste(f"Ann: {ANN}\nCy: {BO[:-1]}\nBo: {BO}")
    assert list(paste.grids) == GRIDS
    assert paste.notes == ("Left out a grid. From Cy: Row 3 of the grid has 4 tiles, but the first has 5.",)
