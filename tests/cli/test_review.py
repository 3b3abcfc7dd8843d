import pytest

from tilewise import difficulty

SMALL = ("--list", "original", "--top-n", 400)
ROWS = ("soare:00000", "clint:01102", "light:22222")


def test_the_table_the_sentences_and_the_solvers_game(cli):
    result = cli("review", *ROWS, *SMALL)
    assert result.status == 0
    told = cli("review", *ROWS, *SMALL, "--json").json
    lines = result.out.splitlines()
    assert lines[0] == told["headline"]
    assert lines[1].startswith(told["typical"]["sentence"])
    assert lines[3].split() == ["Row", "Before", "After", "Skill", "Luck"]
    assert lines[7].split() == ["The", "game", str(told["skill"]), str(told["luck"])]
    assert f"The solver's own game, won in {len(told['solver']['rows'])}" in lines


def test_lessons_are_printed_and_are_in_the_json(cli):
    words = ("stare", "stone", "smoke")
    lesson = cli("review", *words, "--json").json["rows"][1]["lesson"]
    assert (lesson["kind"], list(lesson)) == ("grey_reused", ["kind", "text"])
    assert lesson["text"] in cli("review", *words).out


def test_another_game_is_spoken_of_in_its_own_terms(cli):
    out = cli("review", "48-32=16", "10+20=30", "12+35=47", "--game", "nerdle").out
    assert "equations" in out
    assert "word" not in out


def test_bare_guesses_are_coloured_by_the_answer(cli):
    expected = cli("review", *ROWS, *SMALL, "--json").json
    assert [row["pattern"] for row in expected["rows"]] == ["00000", "01102", "22222"]
    assert cli("review", "SOARE, clint", "light", "--answer", "Light", *SMALL, "--json").json == expected
    assert cli("review", "soare", "clint", "light", "--won", *SMALL, "--json").json == expected
    spaced = ("soare", "bbbbb", "clint", "byybg", "light", "ggggg")
    assert cli("review", *spaced, "--answer", "light", *SMALL, "--json").json == expected


@pytest.mark.parametrize(
    "game", [ROWS, (*ROWS, "--hard"), ("soare:00000",), ("light", "pound", "--answer", "light pound")]
)
def test_a_link_holds_the_review_behind_a_warning(cli, game):
    given = (*game, *SMALL, "--date", "2024-07-02")
    link = cli("review", *given, "--link", "--site", "https://example.org/").out.strip()
    assert link.startswith("https://example.org/#h=")
    assert cli("link", link, "--json").json == {"kind": "review", "withheld": True}
    opened, own = cli("link", link, "--json", "--spoilers").json, cli("review", *given, "--json").json
    assert "date=2024-07-02" in opened["address"]
    assert all(opened[name] == own[name] for name in ("answers", "rows", "headline", "solver"))


def test_without_the_answer_it_says_what_is_possible(cli):
    result = cli("review", "soare:00000", *SMALL)
    assert result.out.startswith("After 1 guess, you are down to")
    assert "--answer" in result.out


@pytest.mark.parametrize("number", [("--number", 1109), ("--date", "2024-07-02")])
def test_share_text(cli, number):
    result = cli("review", *ROWS, "--share", "--words-left", "--hard", "--list", "original", *number)
    assert result.out == "Wordle 1,109 3/6*\n\n⬛⬛⬛⬛⬛ 183\n⬛🟨🟨⬛🟩 2\n🟩🟩🟩🟩🟩\n"


def test_skill_and_luck_in_the_share_text(cli):
    result = cli("review", *ROWS, *SMALL, "--json").json
    line = f"Skill {result['skill']}/99 · Luck {result['luck']}/99"
    assert cli("review", *ROWS, *SMALL, "--share", "--scores").out == f"{result['share']}\n\n{line}\n"


def test_the_words_left_are_counted_as_suggest_counts_them(cli):
    row = cli("review", "soare:00000", "--json").json["rows"][0]
    assert (
        f"{row['after']} words left, {row['likely_after']} of them plausible"
        in cli("suggest", "soare:00000").out
    )
    assert cli("review", "soare:00000", "--share", "--words-left").out.split()[-1] == str(row["likely_after"])


@pytest.mark.parametrize("option", ["--date", "--number"])
def test_a_review_knows_only_the_answers_before_its_day(cli, option):
    def left(number):
        return cli("review", "light:11000", option, number, "--json").json["rows"][0]["words"][0]

    # INLAY was the answer of puzzle 1,109, and an answer seldom comes again.
    assert left(1109).index("inlay") < [*left(1110), "inlay"].index("inlay")


@pytest.mark.parametrize("more", [("soare", "light", "--answer", "light"), ("soare:00000",)])
def test_won_takes_bare_guesses_and_no_answer(cli, more):
    assert cli("review", *more, "--won", *SMALL).status == 2


def test_rows_that_fit_nothing_get_repairs(cli):
    result = cli("review", "salet:00111", "title:01112", "--json")
    assert (result.status, result.json["error"]["repairs"][0]["rows"][1]) == (1, "title:11012")


@pytest.mark.parametrize(
    "more", [("--date", "2020-01-01"), ("--date", "2/7/24"), ("--date", "today", "--number", 1)]
)
def test_wrong_usage(cli, more):
    assert cli("review", *ROWS, *more).status == 2


@pytest.mark.parametrize("option", [("--number", 0), ("--words-left",), ("--scores",), ("--theme", "light")])
def test_the_share_options_need_the_share_text(cli, option):
    result = cli("review", *ROWS, *SMALL, *option)
    assert result.status == 2
    assert "need --share" in result.err


def test_the_last_bare_guess_is_the_answer(cli):
    assert cli("review", "soare", "clint", "light", *SMALL).out == cli("review", *ROWS, *SMALL).out


def test_answers_can_be_joined_like_patterns(cli):
    assert cli("review", "light", "woozy", "--answer", "light/woozy", "--share").out.startswith("Dordle 2/7")


def test_difficulty(cli):
    found = difficulty("mummy")
    assert cli("difficulty", "MUMMY", "--json").json["mean"] == found.mean
    assert found.sentence in cli("difficulty", "mummy").out
