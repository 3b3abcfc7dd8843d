import re

import pytest


@pytest.fixture
def words(tmp_path):
    path = tmp_path / "words.csv"
    path.write_text("Palabra;Frecuencia\nAÑEJO;9\nanejo;1\ncafés;3\nárbol;2\nniño;5\n", encoding="utf-16")
    return path


def candidates(cli, *arguments):
    return cli("suggest", "--strategy", "entropy", "--json", *arguments).json["candidates"]


def test_a_file_is_the_list_and_skipped_words_are_reported_aside(cli, words):
    result = cli("suggest", "--words", words, "--strategy", "entropy", "--json")
    assert result.json["candidates"] == ["añejo", "cafés", "árbol", "anejo"]
    assert "not 5 letters long): 'niño'" in result.err


def test_an_accented_letter_is_one_letter_of_its_own(cli, words):
    assert candidates(cli, "--words", words, "anejo:20222") == ["añejo"]


def test_folding_reaches_the_rows(cli, words):
    assert candidates(cli, "--words", words, "--fold-accents", "CAFÉS:🟩🟩🟩🟩🟩") == ["cafes"]
    assert (
        cli("play", "árbol", "--words", words, "--fold-accents", "--strategy", "entropy", "--json").json[
            "guesses"
        ][-1]
        == "arbol"
    )


def test_the_rows_tell_the_length(cli, words):
    assert candidates(cli, "--words", words, "nada:2000") == ["niño"]


def test_answers_alone_keep_the_usual_guesses(cli, tmp_path):
    (tmp_path / "answers.txt").write_text("garden\nwarden\nharden\n")
    result = cli("suggest", "--answers", tmp_path / "answers.txt", "--strategy", "entropy", "--json").json
    assert result["count"] == 3
    assert not result["suggestions"][0]["possible"]


def test_a_missing_file(cli, tmp_path):
    assert cli("suggest", "--words", tmp_path / "none.txt", "--json").json["error"]["code"] == "bad_file"


def test_folding_reaches_a_word_to_check_and_positions(cli, words):
    folded = ("--words", words, "--fold-accents", "--json")
    assert cli("hint", "--check", "Árbol", *folded).json["verdicts"][0]["fits"]
    best = cli("sacrifice", "--letters", "c", "--positions", "é4", *folded).json["suggestions"][0]
    assert (best["word"], best["score"]) == ("cafes", 2)


def test_folding_reaches_the_prompts(cli, words):
    folded = ("--words", words, "--fold-accents", "--json")
    assert cli("solve", *folded, stdin="CAFÉS\n22222\n").json["rows"] == ["cafes:22222"]
    assert cli("practice", *folded, stdin="CAFÉS\n").json["rows"][0].startswith("cafes:")


def test_folding_reaches_the_bare_guesses_of_a_review(cli, words):
    result = cli(
        "review", "cafés", "árbol", "--answer", "árbol", "--words", words, "--fold-accents", "--json"
    )
    assert [row["guess"] for row in result.json["rows"]] == ["cafes", "arbol"]
    assert result.json["note"] is None


def test_letters_to_keep_need_folding(cli, words):
    assert cli("suggest", "--words", words, "--keep-letters", "ñ", "--json").json["error"]["code"] == "usage"


def test_a_proposed_word_can_be_typed_as_it_is_shown(cli, tmp_path):
    (tmp_path / "de.txt").write_text("größe\n", encoding="utf-8")
    result = cli("solve", "--words", tmp_path / "de.txt", stdin="GRÖßE 22222\n")
    assert "play GRÖßE" in result.out
    assert "GRÖßE 22222\nSolved in 1." in result.out


def saved(tmp_path, words):
    (tmp_path / "list.txt").write_text("\n".join(words.split()), encoding="utf-8")
    return "--words", tmp_path / "list.txt"


def test_turkish_capitals(cli, tmp_path):
    turkish = saved(tmp_path, "hızır hızip kitap")
    assert candidates(cli, *turkish, "HIZIR:22222") == ["hızır"]
    out = cli("suggest", *turkish).out
    assert "HIZIR" in out
    assert "KİTAP" in out
    assert "KITAP" not in out


def test_final_letters_are_the_same_letters_but_are_printed_as_spelt(cli, tmp_path):
    hebrew = (*saved(tmp_path, "לבנים מוגדר שולחן"), "--fold-accents")
    assert candidates(cli, *hebrew, "לבנים:00001") == ["מוגדר"]
    assert candidates(cli, *hebrew, "שולחן:22222") == ["שולחן"]
    assert candidates(cli, *saved(tmp_path, "λόγος σώμας"), "ΛΌΓΟΣ:22222") == ["λόγος"]


def test_korean_is_typed_in_syllables(cli, tmp_path):
    assert candidates(cli, *saved(tmp_path, "티백 밭쳐 땀띠"), "티백:22222") == ["ㅌㅣㅂㅐㄱ"]


def test_a_repair_keeps_the_sharp_s_on_one_tile(cli, tmp_path):
    err = cli("suggest", *saved(tmp_path, "gefäß"), "gefäß:22220").err
    assert "GEFÄß" in err
    assert "SS" not in err


def test_a_language_gives_its_spelling_and_its_guesses_to_a_file_of_answers(cli, tmp_path):
    answers = saved(tmp_path, "ÁRBOL sueño perro")[1]
    result = cli(
        "suggest", "--language", "ES", "--answers", answers, "--limit", "0", "--strategy", "entropy", "--json"
    )
    assert result.json["candidates"] == ["arbol", "perro", "sueño"]
    assert "señor" in {each["word"] for each in result.json["suggestions"]}


@pytest.mark.parametrize("as_json", [[], ["--json"]])
@pytest.mark.parametrize(
    "line",
    [
        "suggest --why λόγος",
        "suggest λόγος:00002",
        "sacrifice --letters λσ",
        "hint --level 6 --answer λόγος",
        "review σώμας:00002 λόγος:22222",
        "play λόγος",
        "bench",
        "compare letters entropy",
        "openers",
        "openers --prove",
        "tree",
    ],
)
def test_every_command_prints_a_final_letter_as_spelt(cli, tmp_path, line, as_json):
    result = cli(*line.split(), *saved(tmp_path, "λόγος σώμας"), *as_json)
    printed = str(result.json) if as_json else result.out
    assert result.status == 0, result.err
    assert not re.search("λόγοσ|σώμασ", printed)
