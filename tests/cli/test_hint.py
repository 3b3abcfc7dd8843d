"""`tilewise hint`."""

import pytest

from tilewise.words.clues import clue_for

TWO_LEFT = ("soare:00000", "clint:01102", "--list", "original")


def test_the_first_hint_is_the_count_and_says_how_to_go_on(cli):
    assert cli("hint", *TWO_LEFT).out == "1. 2 words still fit.\nNext, with --level 2: The word's shape.\n"


def test_json_holds_nothing_above_the_level(cli):
    result = cli("hint", *TWO_LEFT, "--level", 4, "--json")
    assert [hint["kind"] for hint in result.json["hints"]] == ["count", "shape", "letter", "place"]
    assert result.json["hints"][3] | {"text": ""} == {
        "level": 4,
        "kind": "place",
        "title": "A letter in its place",
        "text": "",
        "chance": 1,
        "letters": "l",
        "slot": 0,
        "words": [],
        "advice": False,
        "value": None,
    }
    assert result.json["next"]["kind"] == "guess"
    assert "light" not in result.out.lower()


def test_hints_for_a_known_answer_end_with_it(cli):
    assert cli("hint", *TWO_LEFT, "--answer", "Limit", "--level", 6).out.endswith("6. The answer is LIMIT.\n")


def test_answers_set_the_boards_and_the_length(cli):
    result = cli("hint", "--answer", "garden,pepper", "--board", 2, "--level", 2)
    assert "Board 2\n" in result.out
    assert "2. The word has a repeated letter." in result.out


def test_a_step_that_is_left_out_is_explained(cli):
    assert "Step 5 is left out" in cli("hint", "point:00011", "house:00022", "--level", 5).out


def test_checking_a_word_gives_no_hint(cli):
    assert cli("hint", *TWO_LEFT, "--check", "limit").out == "LIMIT fits.\n"
    [verdict] = cli("hint", *TWO_LEFT, "--check", "might", "--json").json["verdicts"]
    assert (verdict["fits"], verdict["reasons"]) == (
        False,
        ["The answer has the letter L (from CLINT)."],
    )


def test_rows_that_nothing_fits_get_repairs(cli):
    result = cli("hint", "salet:00111", "title:01112", "--json")
    assert (result.status, result.json["error"]["code"]) == (1, "contradiction")
    assert "title:11012" in result.json["error"]["repairs"][0]["rows"]


@pytest.mark.parametrize(
    ("arguments", "status", "cause"),
    [
        (("--level", 7), 2, "the ladder has 6 steps"),
        (("--ask", "middle"), 2, "choose from vowels, repeats"),
        (("--ask", "first"), 2, "--ask needs the answer"),
        (("--ask", "first", "--date", 0, "--other-site"), 2, "--ask needs the answer"),
        (("--board", 2), 1, "Board 2 does not exist"),
        (("--check", "cat"), 1, "has 3 letters"),
        (("soare:00000", "--answer", "crane"), 1, "would colour SOARE differently"),
    ],
)
def test_bad_input_names_its_cause(cli, arguments, status, cause):
    result = cli("hint", *arguments)
    assert (result.status, result.out) == (status, "")
    assert cause in result.err


def test_a_word_is_checked_on_the_board_that_is_named(cli):
    check = ("hint", "soare:00000/00100", "--check", "light", "--json", "--board")
    assert [(each["board"], each["fits"]) for each in cli(*check, 2).json["verdicts"]] == [(1, False)]
    assert "Board 3 does not exist" in cli(*check, 3).json["error"]["message"]


def test_the_meaning_is_added_to_a_known_answers_hints(cli):
    result = cli("hint", "--answer", "puppy", "--meaning", "--json")
    assert [hint["kind"] for hint in result.json["hints"]] == ["count", "part", "meaning"]
    assert "puppy" not in result.out.lower()
    assert f"{clue_for('puppy')}\n" in cli("hint", "--answer", "puppy", "--meaning").out
    assert "A dictionary says" in cli("hint", "--answer", "garden", "--meaning").out
    assert "no clue to offer" in cli("hint", "--answer", "mounk", "--meaning").out
    assert "--meaning needs the answer" in cli("hint", "--meaning").err


def test_the_good_guess_is_a_likely_answer_only_on_request(cli):
    assert "LIGHT" not in cli("hint", *TWO_LEFT, "--level", 5).out
    assert "Play LIGHT" in cli("hint", *TWO_LEFT, "--level", 5, "--likely-guess").out


def test_a_senders_clue_stays_text_and_waits_to_be_asked_for(cli):
    made = cli("link", "--answer", "puppy", "--clue", " [red]Woof[/] &\n<b>wag</b>\x1b 🐶", "--json")
    link = made.json["link"]
    assert made.err == ""
    assert "Woof" not in cli("link", link).out
    assert "Your friend says: “[red]Woof[/] & <b>wag</b> 🐶”" in cli("link", link, "--meaning").out


@pytest.mark.parametrize(
    ("arguments", "status", "cause"),
    [
        (("--answer", "puppy", "--clue", "Puppies grow up"), 0, "may give the word away"),
        (("--answer", "puppy", "--clue", "x" * 101), 1, "at most 100 characters"),
        (("--clue", "Woof"), 1, "Only a link with hints"),
    ],
)
def test_a_clue_that_cannot_serve_is_explained(cli, arguments, status, cause):
    result = cli("link", *arguments)
    assert result.status == status
    assert cause in result.err


def test_each_fact_can_be_asked_for_without_rows(cli):
    asks = [part for name in ("last", "repeats", "vowels", "first") for part in ("--ask", name)]
    told = cli("hint", "--answer", "geese", *asks, "--json").json["hints"]
    assert [(hint["kind"], hint["value"]) for hint in told] == [
        ("last", "e"),
        ("repeats", True),
        ("vowels", 3),
        ("first", "g"),
    ]
    assert cli("hint", "--date", 0, "--ask", "first").out == "Hints for Wordle 0\nThe word starts with C.\n"


def test_without_the_answer_a_fact_is_told_only_if_the_rows_settle_it(cli):
    out = cli("hint", *TWO_LEFT, "--ask", "first", "--ask", "repeats").out
    assert out.startswith("The word starts with L.\nTilewise does not know this game's answer")


def test_a_link_keeps_back_the_cards_that_it_does_not_offer(cli):
    link = cli("link", "--answer", "puppy", "--cards", "first", "--clue", "Woof", "--json").json["link"]
    assert cli("link", link, "--ask", "first").out.startswith("The word starts with P.")
    assert [hint["kind"] for hint in cli("link", link, "--meaning", "--json").json["hints"]] == ["clue"]
    assert "With --ask you can open: first." in cli("link", link).out
    for more in (("--ask", "last"), ("--level", 2), ("--level", 6, "--spoilers")):
        assert cli("link", link, *more, "--json").json["error"]["code"] == "not_offered"


def test_hints_speak_of_an_equation_in_nerdle(cli):
    out = cli("hint", "--game", "nerdle", "--answer", "12+35=47", "--ask", "first", "--level", 1).out
    assert "The equation starts with 1." in out
    assert "word" not in out


@pytest.mark.parametrize(("card", "told"), [("repeats", "repeated"), ("last", "5th")])
def test_a_nudge_does_not_tell_what_is_on_a_card_that_was_kept_back(cli, card, told):
    def nudges(cards):
        link = cli("link", "--answer", "vivid", "--cards", cards, "--json").json["link"]
        return cli("link", link, "adieu:01100", *["--ask", "nudge"] * 6).out

    assert told in nudges(f"nudge,{card}")
    assert told not in nudges("nudge")
