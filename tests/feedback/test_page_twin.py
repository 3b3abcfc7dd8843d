"""The few rules that the page repeats in JavaScript, so that typing never waits for Python, agree with Python's."""

import json
import subprocess
from itertools import product

from tilewise.feedback.wordle import pattern_of
from tilewise.game.clues import parse_clues
from tilewise.game.presets import GAMES
from tilewise.game.settings import Settings
from tilewise.game.setup import make_game
from tilewise.words.history import History
from tilewise.words.manifest import ENGLISH_LISTS
from tools.paths import ROOT

GREENS = [
    *["E4R5", "r5 e4", "4e,5r", "4 e; 5 r", "E=4 R:5", "e-4, r-5", "e14", "14e", "ｅ４", "N\u03032"],
    *["...er", "___ER", "_ _ _ e r", "…er", "???er", "***er", "---er", "—–er", "w.... ...er"],
]


def on_page(function, calls):
    command = ["node", ROOT / "tests/js/page-twin.js", function]
    node = subprocess.run(command, input=json.dumps(calls).encode(), capture_output=True, check=True)
    return json.loads(node.stdout)


def test_the_page_colours_a_guess_as_python_does():
    words = ["".join(letters) for letters in product("añ𐌰", repeat=4)]
    pairs = list(product(words, words))
    assert on_page("patternOf", pairs) == [pattern_of(*pair) for pair in pairs]


def test_the_page_reads_green_clues_as_python_does():
    clues = [*((text, 5) for text in GREENS), ("a10 b1", 10), ("10a", 10), ("a110", 10)]
    for (text, length), letters in zip(clues, on_page("greenClues", clues), strict=True):
        places = {(slot, letter) for slot, letter in enumerate(letters) if letter}
        assert places == set(parse_clues(length, green=text).at), text


def test_the_page_knows_which_words_have_past_answers():
    cases = [(name, length) for name, entry in ENGLISH_LISTS.items() for length in {5, 4} & {*entry.lengths}]

    def uses_history(name, length):
        before, after = (
            ENGLISH_LISTS[name].load(length, History(known)) for known in [("cigar",), ("light",)]
        )
        return bool((before.prior != after.prior).any())

    calls = [[{"list": name, "length": length}] for name, length in cases]
    assert on_page("usesHistory", calls) == [uses_history(*case) for case in cases]


def test_the_page_knows_the_usual_list_of_each_game():
    cases = [(name, length) for name in GAMES for length in (5, 4) if "list" not in GAMES[name].fixed]
    lists = [make_game(Settings(game=name, length=length)).words.name for name, length in cases]
    assert on_page("usualList", cases) == lists
