"""`tilewise practice`."""

import pytest

from tilewise.words.clues import clue_for


@pytest.fixture
def friends_game(cli, tmp_path):
    """A short list keeps the review at the end quick."""
    words = tmp_path / "words.txt"
    words.write_text(
        "salet crane light limit might night fight right tight eight built guilt".replace(" ", "\n")
    )

    def play(typed, *arguments, rules=("--answer", "light")):
        link = cli("link", "--practice", "--words", words, *rules).out
        return cli(
            "practice", link, "--words", words, *arguments, stdin="".join(f"{line}\n" for line in typed)
        )

    return play


def test_a_friends_word_is_coloured_and_then_reviewed(friends_game):
    out = friends_game(["salet", "MIGHT", "light"]).out
    assert "SALET 00102\nMIGHT 02222\nLIGHT 22222\n" in out
    assert "The solver's own game, won in 2" in out


def test_clues_to_the_meaning_come_one_at_a_time_and_last_through_rows(friends_game):
    result = friends_game(["m", "salet", "meaning", "m", "q"], "--json")
    assert [result.err.count(text) for text in ("It can be", clue_for("light"), "no more clues")] == [1, 1, 1]
    assert result.json["hints"] == 2


def test_a_refused_guess_costs_no_turn(friends_game):
    typed = ["salet", "zzzzz", "cat", "crane", "", "light"]
    result = friends_game(typed, "--json", rules=("--answer", "light", "--hard"))
    assert result.json["rows"] == ["salet:00102", "light:22222"]
    assert (result.json["outcome"], result.json["review"]["guesses"]) == ("won", 2)
    for refusal in "not on the word list", "has 3 letters", "5th letter must be T":
        assert refusal in result.err


def test_hints_climb_and_the_answer_needs_a_yes(friends_game):
    result = friends_game(["salet", "? limit", *["?"] * 6, "no", "q"], "--json")
    before, _, after = result.err.partition("It was")
    assert "LIMIT fits." in before
    assert all(f"\n{level}. " in before for level in range(1, 6))
    assert ("LIGHT" in before, "LIGHT" in after) == (False, True)
    assert result.json["hints"] == 5


def test_the_game_ends_after_six_guesses(friends_game):
    result = friends_game(["salet", "might", "night", "fight", "right", "tight", "light"], "--json")
    assert (len(result.json["rows"]), result.json["outcome"]) == (6, "lost")
    assert "It was LIGHT." in result.err


def test_a_seed_picks_the_same_words_again(cli):
    first, again, other = (
        cli("practice", "--boards", 2, "--seed", seed, "--json").json for seed in (1, 1, 2)
    )
    assert len(first["answers"]) == 2
    assert first == again != other


def test_the_adversary_colours_the_rows(friends_game):
    assert friends_game(["light"], "--json", rules=("--absurdle",)).json["rows"] == ["light:02222"]


def test_another_kind_of_link_is_sent_to_its_command(cli):
    result = cli("practice", "#v=1&rows=soare:00000")
    assert result.status == 1
    assert "tilewise link" in result.err


def test_a_card_is_taken_by_name_and_the_ladder_builds_on_it(friends_game):
    result = friends_game(["hint first", "?", "?", "?", "?", "q"], "--json")
    assert "The word starts with L." in result.err
    assert "Try L:" not in result.err
    assert "The 1st letter is L." not in result.err
    assert result.json["hints"] == 5
