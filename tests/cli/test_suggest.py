"""The commands that rank words: suggest, sacrifice and openers."""

import pytest

import tilewise

QUICK = ["--list", "original", "--strategy", "entropy"]


def words(result):
    return [each["word"] for each in result.json["suggestions"]]


def test_the_json_of_two_candidates(cli):
    reply = cli("suggest", "soare:00000", "clint:01102", "--list", "original", "--json").json
    assert (reply["count"], reply["candidates"], reply["proven"]) == (2, ["light", "limit"], True)
    assert (
        reply["suggestions"][0].items()
        >= {"word": "light", "rank": 1, "score": 1.5, "possible": True}.items()
    )


@pytest.mark.parametrize(
    "rows",
    [["SOARE:bbbbb", "clint:⬛🟨🟨⬛🟩"], ["soare", "-----", "clint", "-yy-g"], ["soare:00000,clint:01102"]],
)
def test_rows_however_they_are_typed(cli, rows):
    assert cli("suggest", rows[0], *QUICK, *rows[1:], "--json").json["candidates"] == ["light", "limit"]


def test_the_limit_cuts_only_suggestions(cli):
    few, every = (cli("suggest", "soare:00000", *QUICK, "--limit", limit, "--json").json for limit in (2, 0))
    assert (len(few["suggestions"]), len(few["candidates"]), len(every["suggestions"])) == (2, 183, 12_972)


def test_the_table_ticks_original_answers(cli):
    clues = ["--gray", "aistndgo", "--green", "e4, r5", "--yellow", "r12, e35", "--yellow", "f3"]
    lines = cli("suggest", *clues, "--list", "all", "--strategy", "letters").out.splitlines()
    assert [line.split() for line in lines[3:5]] == [
        ["1", "FLYER", "17.6871%", "16.7%", "✓"],
        ["2", "FEYER", "17.0068%", "16.7%"],
    ]


def test_prune_also_shows_a_number_of_words(cli):
    out = cli("openers", "--list", "original", "--strategy", "prune", "--pool", "candidates").out
    assert out.splitlines()[1].split()[:4] == ["1", "RAISE", "97.36%", "2,254.0"]


def test_a_contradiction_offers_repairs(cli):
    result = cli("suggest", "salet:00111", "title:01112", "--json")
    assert (result.status, result.json["error"]["code"]) == (1, "contradiction")
    assert result.json["error"]["repairs"][0]["rows"] == ["salet:00111", "title:11012"]
    assert cli("suggest", "salet:00111", "title:01112").err.count("\n") > 1


def test_doubtful_rows_are_used_with_a_warning(cli):
    result = cli("suggest", "crane:20000", "zzzzz:00000", "--hard", *QUICK, "--json")
    assert result.status == 0
    assert "ZZZZZ is not on the word list" in result.err
    assert "1st letter must be C" in result.err


def test_a_won_game(cli):
    assert cli("suggest", "light:22222").out.splitlines()[-1] == "Solved in 1."
    assert words(cli("suggest", "light:22222", "--json")) == []


def test_top_n_and_other_lengths(cli):
    assert (
        cli("suggest", "--list", "all", "--top-n", 300, "--strategy", "prune", "--json").json["count"] == 300
    )
    assert len(words(cli("suggest", "--length", 4, "--strategy", "letters", "--json"))[0]) == 4


def test_several_boards(cli):
    reply = cli(
        "suggest", "soare:00000/00212", "clint:01102/20020", "crane:00000/22222", *QUICK, "--json"
    ).json
    assert [(board["count"], board["solved"]) for board in reply["boards"]] == [(2, False), (1, True)]


def test_strike_why_and_the_letter_table(cli):
    arguments = ["suggest", "soare:00000", *QUICK, "--strike", "CLINT", "--why", "clint", "--letter-table"]
    result = cli(*arguments, "--json")
    assert "clint" not in words(result)
    assert result.json["why"][0]["bits"] == pytest.approx(5.509, abs=5e-4)
    assert sum(each["slots"][0] for each in result.json["letter_table"][0]) == 183
    assert "(5.51 bits)" in cli(*arguments).out


def test_the_trap_warning(cli):
    out = cli("suggest", "soare:00000", "dicty:00100", "cinch:00222", *QUICK).out
    assert "Trap: 5 words fit _UNCH, with 3 guesses left." in out


def test_sacrifice(cli):
    result = cli("sacrifice", "--letters", "hml", "--positions", "h1", "--list", "all", "--json")
    assert result.json["suggestions"][0].items() >= {"word": "halma", "score": 4, "tests": "hlm"}.items()
    assert "Tests" in cli("sacrifice", "drill:02222", "--list", "open").out


def test_the_worst_openers(cli):
    result = cli(
        "openers", "--worst", "--list", "original", "--strategy", "prune", "--pool", "candidates", "--json"
    )
    assert (words(result)[0], result.json["suggestions"][0]["rank"], len(words(result))) == ("fuzzy", 1, 10)


def test_the_worst_openers_for_best(cli):
    arguments = ["openers", "--list", "original", "--top-n", 300, "--json"]
    best, worst = (cli(*arguments, *more).json["suggestions"] for more in ([], ["--worst"]))
    assert worst[0]["score"] >= worst[-1]["score"] > best[0]["score"]


def test_sacrifice_in_a_game_that_is_won(cli):
    result = cli("sacrifice", "light:22222", "--letters", "abc", "--limit", 1)
    assert result.status == 0
    assert "Points" in result.out


def test_rows_after_the_win_are_left_out(cli):
    result = cli("suggest", "light:22222", "clint:00000", *QUICK)
    assert result.out == "LIGHT 22222\nSolved in 1.\n"
    assert "left out" in result.err


def test_a_stray_slash_does_not_make_a_second_board(cli):
    error = cli("suggest", "soare:00000/", *QUICK, "--json").json["error"]
    assert (error["code"], "board 2" in error["message"]) == ("bad_row", True)


def test_protect_my_streak_shows_even_a_sure_win(cli):
    position = "suggest", "soare:00000", "clint:01102", "--list", "original"
    assert "chance to win" not in cli(*position).out
    assert "chance to win in the guesses left is 100.0%" in cli(*position, "--objective", "worst").out


def test_absurdle_shows_no_chances(cli):
    rows = "reast:00000", "godly:00000", "chump:11000"
    shown = cli("suggest", *rows, "--list", "original", "--absurdle", "--why", "which").out
    assert "Words left: 1." in shown
    assert "%" not in shown


def test_an_estimate_is_marked(cli):
    guessed = cli("openers", "--list", "original", "--top-n", "3000", "--worst", "--limit", "1").out
    assert "A score with ~ is an estimate." in guessed
    assert guessed.count("~") == 2
    assert "~" not in cli("suggest", "soare:00000", "clint:01102", "--list", "original", "--limit", "2").out


def test_an_estimated_chance_near_certainty_is_not_about_over(cli):
    assert "guesses left is estimated at >99.9%." in cli("suggest", "--objective", "worst", "--limit", 1).out


def test_sacrifice_words_keep_to_the_pool(cli):
    def best(*pool):
        return cli("sacrifice", "--letters", "hml", "--positions", "h1", *pool, "--json").json["suggestions"][
            0
        ]["word"]

    game = tilewise.new_game()
    everyday = tilewise.sacrifice(game, "hml", "h1", pool="everyday").suggestions[0].word
    assert best("--pool", "everyday") == everyday != best()
    assert game.words.everyday[game.words.index[everyday]]


def test_a_recent_answer_is_not_called_rare(cli):
    out = cli("suggest", "musky:22022", "--date", "2026-08-21", "--strategy", "letters").out
    assert "past answers: murky" in out
    assert "murky" not in out.partition("rare:")[2].partition("\n")[0]
