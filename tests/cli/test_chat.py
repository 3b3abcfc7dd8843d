import pytest

WIN = "🟩🟩🟩🟩🟩"
CHAT = f"""01/07/2024, 08:00 - Ann: Wordle 1,108 1/6\n\n{WIN}
02/07/2024, 08:15 - [b]Bo\x1b: Wordle 1,109 3/6*\n\n🟩🟩🟩🟩🟨\n⬛🟩🟩🟩🟩\n{WIN}
02/07/2024, 08:20 - Ann: Wordle 1,109 2/6\n\n⬛🟩🟩🟩🟩\n{WIN}
02/07/2024, 08:21 - Ann: #Worldle #1764 (02.07.2024) 1/6 (100%)\n{WIN}
"""


@pytest.fixture
def chat(tmp_path):
    (tmp_path / "chat.txt").write_text(CHAT, encoding="utf-8", newline="\r\n")
    return tmp_path / "chat.txt"


def test_the_days_table_and_the_standings_name_no_word(cli, chat):
    result = cli("chat", chat)
    lines = [line.split() for line in result.out.splitlines()]
    assert ["Puzzle", "1,109"] in lines
    assert ["2", "[b]Bo?", "3", "(hard)", "22221", "02222", "22222"] in lines
    assert ["1", "Ann", "1.50", "2", "2", "0", "2"] in lines
    assert "could have" not in result.out
    assert lines[-4:] == [
        ["Worldle"],
        ["Puzzle", "1,764"],
        ["place", "name", "guesses", "rows"],
        ["1", "Ann", "1"],
    ]


def test_a_name_is_printed_as_written(cli):
    assert "Mum 👩\u200d👧" in cli("chat", "Mum 👩\u200d👧: Wordle 1,109 3/6").out


def test_read_gives_a_score_that_has_no_grid(cli):
    text = "Daily Quordle 1481\n4️⃣7️⃣\n6️⃣8️⃣"
    assert cli("read", "-", stdin=text).out == "Quordle, puzzle 1,481: won in 8\n"
    assert cli("read", "-", "--json", stdin=text).json["guesses"] == 8


def test_with_the_answer_each_row_gets_its_words(cli, chat):
    out = cli("chat", chat, "--answer", "light").out
    assert "NIGHT" in out
    assert "22221  no word on the list" in out
    (ann,) = cli("chat", chat, "--puzzle", "1108", "--answer", "adage", "--json").json["could_have_been"]
    assert ann == {"name": "Ann", "rows": [{"pattern": "22222", "count": 1, "words": ["adage"]}]}


def test_read_gives_the_names_too(cli, chat):
    assert [grid["name"] for grid in cli("read", chat, "--json").json["grids"]] == ["Ann", "[b]Bo\x1b", "Ann"]


@pytest.mark.parametrize("name", ["gone.txt", "WhatsApp Chat with Zoë 🟩.txt", "Zoë"])
def test_a_missing_file_is_named_as_the_cause(cli, name):
    assert "No such file" in cli("chat", name).err


@pytest.mark.parametrize("puzzle", ["1,108", "#1108", "1.108"])
def test_a_puzzle_is_named_as_its_heading_writes_it(cli, chat, puzzle):
    assert cli("chat", chat, "--puzzle", puzzle, "--json").json["puzzle"] == 1108
    assert "not the number of a puzzle" in cli("chat", chat, "--puzzle", "soon").err
