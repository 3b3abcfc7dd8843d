"""Decision trees: written in three formats, and verified whoever wrote them."""

import json

import pytest

import tilewise

ORIGINAL = ("--list", "original")
WORDS = "batch catch hatch latch match crane clomb"
GOOD = [
    "clomb,batch",
    "clomb,catch",
    "clomb,hatch",
    "clomb,latch",
    "clomb,match",
    "clomb,catch,crane",
    "clomb",
]


@pytest.fixture
def check(cli, tmp_path):
    (words := tmp_path / "words.txt").write_text(WORDS.replace(" ", "\n"))

    def run(text, *more):
        return cli("tree", "--words", words, "--check", "-", "--json", *more, stdin=text)

    return run


def test_the_tree_from_salet_is_the_proven_optimum_in_every_format():
    game = tilewise.new_game("original")
    tree = tilewise.tree(game, opener="salet")
    assert (tree.games, tree.total, tree.worst, tree.lost, tree.proven) == (2315, 7920, 5, 0, True)
    for form in ("text", "lines", "json"):
        assert tilewise.check_tree(game, tilewise.write_tree(tree, form)) == tilewise.TreeCheck(
            True, 2315, 7920, 5, 0, 7920 / 2315, ()
        )
    assert not tilewise.check_tree(game.under(hard=True), tree).valid


@pytest.mark.parametrize("rules", [(), ("--hard",), ("--ultra",), ("--guesses", 3)])
def test_the_tree_of_best_is_the_plan_that_was_scored(cli, rules):
    position = ("salet:00110", *ORIGINAL, *rules)
    advice, tree = cli("suggest", *position, "--json").json, cli("tree", *position, "--json").json
    assert tree["tree"]["guess"] == advice["suggestions"][0]["word"]
    assert tree["total"] == pytest.approx(advice["suggestions"][0]["score"] * advice["count"])
    checked = cli("tree", *position, "--check", "-", "--json", stdin=json.dumps(tree)).json
    assert (checked["valid"], checked["total"], checked["lost"]) == (True, tree["total"], tree["lost"])


def test_with_unequal_priors_the_weighted_mean_is_the_score_of_the_advice(cli):
    position = ("--top-n", 60)
    score = cli("suggest", *position, "--limit", 1, "--json").json["suggestions"][0]["score"]
    tree = cli("tree", *position)
    assert f"({score:.4f} weighted by chance)" in tree.err
    assert f"({score:.4f} weighted by chance)" in cli("tree", *position, "--check", "-", stdin=tree.out).out


def test_another_strategy_agrees_with_its_benchmark():
    game = tilewise.new_game("original").add("soare", "00000")
    for strategy in ("entropy", "letters", lambda game: game.candidates[0]):
        assert tilewise.tree(game, strategy).total == tilewise.benchmark(game, strategy).total - 183


def test_text_leaves_blank_what_a_line_shares_and_depth_cuts_it(cli):
    position = ("tree", "soare:00000", "clint:01102", *ORIGINAL)
    assert cli(*position).out == "light GGBBG1 limit GGGGG2\n      GGGGG1\n"
    assert cli(*position, "--format", "lines").out == "light,limit\nlight\n"
    assert cli(*position, "--format", "lines", "--depth", 1).out == "light\n"
    cut = cli(*position, "--opener", "light", "--depth", 1, "--json").json
    assert (cut["tree"], cut["total"]) == ({"guess": "light", "children": {}}, 3)


@pytest.mark.parametrize(
    "text",
    [
        "\n".join(GOOD),
        "\ufeff# mine\r\n" + "\r\n\r\n".join(GOOD).upper().replace(",", ", "),
        "\n".join(f'"{line}",,'.replace(",", '";"') for line in reversed(GOOD)),
    ],
)
def test_lines_are_read_as_people_save_them(check, text):
    verdict = check(text)
    assert verdict.json == {
        "valid": True,
        "games": 7,
        "total": 14,
        "worst": 3,
        "lost": 0,
        "weighted_mean": 2,
        "problems": [],
    }


@pytest.mark.parametrize(
    ("lines", "problem"),
    [
        (GOOD[:-1], "never finds 1 answer of this word list: CLOMB"),
        (
            [*GOOD[:5], "clomb,crane", "clomb"],
            "Line 6: it plays CRANE in the position where line 2 plays CATCH",
        ),
        (["clomb,xxxxx,batch", *GOOD[1:]], "Line 1: XXXXX is not on the word list"),
        (["clomb,batch,batch", *GOOD[1:]], "Line 1: it goes on after BATCH has won"),
        ([*GOOD, "clomb,bat"], "Line 8: "),
        (["clomb BBBBB1 batch GGGGG2", *GOOD[1:]], "Line 1: CLOMB gets 10001 against BATCH, not 00000"),
        (["clomb YBBBY1 batch GGGGG3", *GOOD[1:]], "Line 1: Expected colours and the number 2"),
        (['{"guess": "clomb", "guess": "crane"}'], "twice"),
    ],
)
def test_each_kind_of_fault_is_named(check, lines, problem):
    verdict = check("\n".join(lines))
    assert (verdict.status, verdict.json["valid"]) == (1, False)
    assert any(problem in each for each in verdict.json["problems"])


def test_hard_mode_and_the_limit_are_those_given(check):
    lines = "\n".join([*GOOD[:3], "clomb,crane,latch", *GOOD[4:]])
    assert check(lines, "--guesses", 2).json["lost"] == 2
    assert check(lines, "--hard").json["problems"] == [
        "Line 4: CRANE breaks hard mode (Guess must contain L)."
    ]


@pytest.mark.parametrize("text", ["", "no tree here", '{"tree": 3}', "[1]", "{", "[" * 100_000])
def test_what_is_no_tree_is_refused(check, text):
    assert check(text).json["error"]["code"] == "bad_tree"


@pytest.mark.parametrize(
    "arguments", [["--boards", 2], ["--absurdle"], ["--game", "fibble"], ["crane:22222"]]
)
def test_a_game_without_a_tree_is_refused(cli, arguments):
    result = cli("tree", *arguments)
    assert (result.status, result.out) == (1, "")
    assert "tree" in result.err


@pytest.mark.parametrize("form", ["text", "lines", "json"])
@pytest.mark.parametrize("wrapping", ["```text\n{}\n```\n", "sep=,\r\n{}"])
def test_a_tree_from_a_chat_or_a_spreadsheet_is_the_same_tree(form, wrapping):
    game = tilewise.new_game(WORDS.split())
    tree = tilewise.tree(game)
    verdict = tilewise.check_tree(game, wrapping.format(tilewise.write_tree(tree, form)))
    assert (verdict.valid, verdict.total) == (True, tree.total)


@pytest.mark.parametrize("strategy", ["best", "entropy"])
def test_an_opener_that_breaks_hard_mode_has_no_tree(strategy):
    game = tilewise.new_game(WORDS.split(), rows="batch:02222", hard=True)
    with pytest.raises(tilewise.TilewiseError, match="CLOMB breaks hard mode"):
        tilewise.tree(game, strategy, opener="clomb")


def test_a_strategy_that_never_finds_an_answer_has_no_tree():
    with pytest.raises(tilewise.TilewiseError, match="does not find SLATE in 50 rows"):
        tilewise.tree(tilewise.new_game(["crane", "slate"]), lambda _game: "crane")


@pytest.mark.parametrize("form", ["text", "lines", "json"])
@pytest.mark.parametrize(("strategy", "hard"), [("entropy", False), ("prune", True)])
def test_a_tree_that_is_cut_at_any_depth_is_said_to_be(strategy, hard, form):
    game = tilewise.new_game("original", top_n=600, hard=hard)
    whole = tilewise.tree(game, strategy)
    for depth in range(1, whole.worst):
        verdict = tilewise.check_tree(
            game, tilewise.write_tree(tilewise.tree(game, strategy, depth=depth), form)
        )
        assert (verdict.valid, verdict.cut_after, len(verdict.problems)) == (False, depth, 2)
        assert f"is cut after {depth} guess" in verdict.problems[0]


@pytest.mark.parametrize("form", ["text", "lines"])
def test_a_file_that_lacks_some_lines_is_not_taken_for_a_cut_tree(form):
    game = tilewise.new_game("original", top_n=1000)
    lines = tilewise.write_tree(tilewise.tree(game, "letters"), form).splitlines()
    for kept in (len(lines) // 2, len(lines) - 1):
        verdict = tilewise.check_tree(game, "\n".join(lines[:kept]))
        assert verdict.cut_after is None
        assert f"never finds {len(lines) - kept} answer" in verdict.problems[0]


def test_the_command_says_that_a_tree_is_cut(cli):
    game = ("--list", "original", "--top-n", 500)
    checked = cli("tree", *game, "--check", "-", stdin=cli("tree", *game, "--depth", 2).out)
    assert (checked.status, "The tree is cut after 2 guesses" in checked.out) == (1, True)
