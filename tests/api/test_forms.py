"""What a Python programmer would try works, and the rest raises TilewiseError."""

import io
from collections import Counter
from collections.abc import MutableMapping, MutableSequence, MutableSet
from datetime import timedelta

import numpy as np
import pytest

import tilewise
from tilewise import Options, Row, TilewiseError, WordList, new_game

GAME = new_game("original", rows="soare:00000 clint:01102")
WORDS = ["crane", "slate", "crate"]


@pytest.mark.parametrize(
    "rows",
    [
        GAME.rows,
        ["soare:00000", "clint:01102"],
        ["soare", "00000", "clint", "01102"],
        [("soare", "00000"), ["CLINT", "byybg"]],
        ["soare:00000", ("clint", [0, 1, 1, 0, 2])],
        [Row("soare", "00000"), ("clint", np.array([0, 1, 1, 0, 2]))],
        {"soare": (0, 0, 0, 0, 0), "clint": "⬛🟨🟨⬛🟩"},
        [("soare", ["gray"] * 5), ("clint", ["absent", "present", "Yellow", "grey", "green"])],
        zip(["soare", "clint"], ["00000", "01102"], strict=True),
    ],
)
def test_rows(rows):
    assert new_game("original", rows=rows) == GAME


@pytest.mark.parametrize("row", [("soare", "00000"), ("soare", [0] * 5), Row("soare", "00000")])
def test_one_row(row):
    assert new_game("original", rows=row) == GAME.undo()


def test_rows_tell_the_number_of_boards():
    game = new_game("original", rows=[("soare", ["00000", [0, 1, 0, 0, 0]])])
    assert (game.boards, str(game.rows[0])) == (2, "soare:00000/01000")


@pytest.mark.parametrize(
    "form", [list, tuple, set, iter, np.array, Counter, lambda words: io.StringIO("\n".join(words))]
)
def test_a_word_list(form):
    assert new_game(form(WORDS)).candidates == sorted(WORDS)


def test_a_word_list_with_weights_or_several_lengths():
    assert new_game({"crane": 3, "SLATE": 1}).chance("crane") == 0.75
    assert new_game(Counter(crane=3, slate=1).most_common()).chance("crane") == 0.75
    assert list(new_game(WORDS).words) == sorted(WORDS)
    assert new_game([*WORDS, "cat"], length=3).candidates == ["cat"]


def test_word_files(tmp_path, caplog):
    guesses, answers = tmp_path / "guesses.csv", tmp_path / "answers.txt"
    guesses.write_text("word,count\nañejo,3\nanexo,1\n", "utf-8")
    answers.write_text("anexo\nab\n", "utf-8")
    assert new_game(guesses).chance("añejo") == pytest.approx(0.75)
    assert tilewise.read_words(guesses.read_bytes(), fold_accents=True).words == ("anejo", "anexo")
    assert new_game(tilewise.read_words(str(guesses), answers)).candidates == ["anexo"]
    assert "'ab'" in caplog.text


@pytest.mark.parametrize(
    "clues",
    [
        {"gray": list("aistndgo"), "green": ["e4", "r5"], "yellow": ["r12", "e35", "f3"]},
        {"grey": set("aistndgo"), "green": {"e": 4, "r": 5}, "yellow": {"r": [1, 2], "e": (3, 5), "f": 3}},
        {"gray": "aistndgo", "green": {4: "e", 5: "r"}, "yellow": {1: "r", 2: "r", 3: "ef", 5: ["e"]}},
        {
            "gray": "aistndgo",
            "green": [None, None, None, "e", "r"],
            "yellow": [("r", [1, 2]), ("e", [3, 5]), (3, "f")],
        },
    ],
)
def test_clues(clues):
    typed = new_game("all", gray="aistndgo", green="e4, r5", yellow="r12, e35, f3")
    assert new_game("all", **clues).clues == typed.clues


def test_rules_and_options_by_keyword():
    game = new_game("original", rows="soare:00000 clint:01102", ultra=True, guesses=4, struck=["LIGHT"])
    assert (game.rules.difficulty, game.guesses_left) == ("ultra", 2)
    assert [each.word for each in tilewise.suggest(game, "entropy", limit=None).suggestions] == [
        "limit",
        "uplit",
    ]
    assert tilewise.next_guess(GAME, seconds=timedelta(seconds=5)) == "light"
    assert tilewise.play(GAME, ["limit"], pool="candidates").won
    assert (
        tilewise.benchmark(GAME, targets=np.array(["light"]), games=np.int64(2), seed=np.int64(1)).total == 6
    )


def test_a_time_limit_of_nothing_still_gives_advice():
    advice = tilewise.suggest(new_game("all", rows="fuzzy:00000"), seconds=0, book=False)
    assert advice.suggestions
    assert not advice.proven


CALLS = {
    "words": new_game,
    **{
        name: lambda value, name=name: new_game("original", **{name: value})
        for name in (
            "rows",
            "hard",
            "length",
            "boards",
            "gray",
            "green",
            "yellow",
            "struck",
            "friends",
            "rules",
        )
    },
    "row": lambda value: new_game("original", rows=[("soare", value)]),
    "weight": lambda value: new_game({"crane": value}),
    "from_words": lambda value: WordList.from_words("own", value),
    "weights": lambda value: WordList.from_words("own", WORDS, value),
    "top": GAME.words.top,
    "guess": lambda value: GAME.add(value, "00000"),
    "pattern": lambda value: GAME.add("light", value),
    "play": lambda value: GAME.play("light", value),
    "chance": GAME.chance,
    "violation": GAME.violation,
    "options": Options,
    **{
        name: getattr(tilewise, name)
        for name in ("suggest", "next_guess", "benchmark", "hints", "review", "repair")
    },
    **{
        name: getattr(tilewise, name)
        for name in ("make_link", "open_link", "read_words", "share_text", "sacrifice")
    },
    **{
        f"{function} {name}": lambda value, function=function, name=name: getattr(tilewise, function)(
            GAME, **{name: value}
        )
        for function, names in {
            "suggest": "strategy seconds limit",
            "benchmark": "opener targets games seed",
            "hints": "level answer board",
            "groups": "guess",
            "check_word": "word",
            "sacrifice": "letters positions limit",
            "make_link": "answer level site",
            "share_text": "number theme",
        }.items()
        for name in names.split()
    },
}


@pytest.mark.parametrize("name", CALLS)
@pytest.mark.parametrize(
    "value", [object(), -2.5, [[1.5]], {1: 2}, b"\0\1"], ids=lambda value: type(value).__name__
)
def test_nonsense_is_refused_with_our_error(name, value):
    if name == "benchmark seed" and isinstance(value, float | bytes):
        assert CALLS[name](value).games == 2
        return
    with pytest.raises(TilewiseError):
        CALLS[name](value)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: new_game(length="5"), "whole number.*the text '5'"),
        (lambda: new_game(boards=2.5), "whole number"),
        (lambda: tilewise.Game("original"), "new_game"),
        (lambda: new_game(hrad=True), "no setting hrad"),
        (lambda: new_game("words.txt"), "read_words"),
        (lambda: new_game(green={0: "a"}), "slots run from 1"),
        (lambda: tilewise.suggest(GAME, limt=3), "no option limt"),
        (lambda: tilewise.suggest(GAME, lambda game: "light"), "next_guess"),
        (lambda: tilewise.next_guess(GAME.add("light", "22222")), "won"),
        (lambda: tilewise.read_words("missing.txt"), "missing.txt: No such file"),
        (lambda: tilewise.groups(new_game("original", boards=2), "crane"), "each_board"),
        (
            lambda: tilewise.play(new_game("original", rows="salet:00111 title:01112", absurdle=True)),
            "No word",
        ),
    ],
)
def test_an_error_names_its_cause(call, cause):
    with pytest.raises(TilewiseError, match=cause):
        call()


@pytest.mark.parametrize(
    "value",
    [GAME, GAME.words, new_game("original", boards=2), tilewise.suggest(GAME), tilewise.benchmark(GAME)],
    ids=lambda value: type(value).__name__,
)
def test_nothing_that_is_kept_can_be_changed(value):
    for name in (name for name in dir(value) if not name.startswith("_")):
        member = getattr(value, name)
        mutable = isinstance(member, MutableMapping | MutableSequence | MutableSet) or (
            isinstance(member, np.ndarray) and member.flags.writeable
        )
        assert not mutable or member is not getattr(value, name), name


@pytest.mark.parametrize(
    "make", [tilewise.Options, tilewise.Rules, tilewise.new_game, tilewise.new_game("original").under]
)
def test_a_misspelt_keyword_is_named_beside_the_right_ones(make):
    with pytest.raises(tilewise.TilewiseError, match=r"no \w+ typo: choose from \w+, "):
        make(typo=1)
