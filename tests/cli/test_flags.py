import pytest

ROWS = ("soare:00000", "clint:01102", "--list", "original")


@pytest.mark.parametrize(
    ("options", "warning"),
    [
        ("--strategy entropy --objective mean", "--objective has no effect with --strategy entropy."),
        ("--strategy entropy --effort 2", "--effort has no effect with --strategy entropy."),
        ("--strategy prune --no-book", "--no-book has no effect with --strategy prune."),
        ("--elim-weight 0.5", "--elim-weight has no effect with --strategy best."),
        ("--absurdle --guesses 4", "--guesses has no effect with --absurdle."),
        ("--game absurdle --guesses 4", "--guesses has no effect with --absurdle."),
        ("--accents fold", "--accents has no effect with --language en."),
        ("--objective worst --effort 2 --no-book --guesses 4", ""),
    ],
)
def test_an_option_without_effect_gets_a_warning(cli, options, warning):
    result = cli("suggest", *ROWS, *options.split())
    assert (result.status, result.err.count("\n")) == (0, bool(warning))
    assert warning in result.err


def test_a_list_has_no_effect_beside_a_file(cli, tmp_path):
    (tmp_path / "words.txt").write_text("crane\nslate\n")
    assert "--list has no effect" in cli("suggest", "--list", "nyt", "--words", tmp_path / "words.txt").err


def test_the_new_rules_travel_in_a_link(cli):
    assert cli("link", "--readable", "--ultra", "--guesses", 4).out == "#v=1&ultra=1&guesses=4\n"
    assert cli("suggest", *ROWS, "--guesses", 2, "--json").json["outcome"] == "lost"


def test_a_row_that_only_ultra_refuses_is_not_blamed_on_hard_mode(cli):
    result = cli("suggest", "soare:00000", "sulky:00000", "--ultra", "--list", "original")
    assert "SULKY breaks ultra hard mode (Guess cannot contain S)" in result.err


@pytest.mark.parametrize("command", ["suggest", "openers", "tree"])
def test_proven_says_among_what(cli, command):
    result = cli(command, "--list", "all", "--top-n", 20, "--pool", "candidates")
    assert "roven best among" in result.out + result.err
