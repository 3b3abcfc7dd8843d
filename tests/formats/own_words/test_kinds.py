"""Files that were made for something else: programs, dictionaries, archives of answers, language models."""

import json
import math
from itertools import islice, product

import pytest

from tests.formats.own_words.reading import priors, read
from tilewise.formats.own_words.files import WordFile
from tilewise.formats.own_words.own_list import read_kept_list
from tilewise.solver.slices import complete
from tilewise.words.spelling import Spelling

EVEN = dict.fromkeys(["cigar", "rebut", "sissy"], pytest.approx(1 / 3))
PROGRAMS = [
    'const WORDS = ["cigar", "rebut", "sissy"];',
    'const W = ["cigar", "rebut",\n "sissy"];',
    "/* These words aren't ours */\nexport const WORDS: string[] = [\n  'cigar', // first\n  'rebut',\n  'sissy',\n]",
    'import { thing } from "react";\n"use strict";\nexport default [\n  // "never",\n"cigar","rebut","sissy"];',
    'module.exports = { title: "Crazy", words: ["cigar", "rebut", "sissy"] };',
    'const words = new Set(["cigar", "rebut", "sissy"]);\nconsole.log("ready");',
    'var words = "cigar rebut sissy".split(" ");',
    "const words = `\ncigar\nrebut\nsissy\n`;",
    '"""Seven words."""\n# other stuff\nWORDS = (\n    "cigar",\n    "rebut",\n    "sissy",\n)\n',
    'class Words { static final String[] ALL = {"cigar", "rebut", "sissy"}; }',
    'package words\n\nvar All = []string{\n\t"cigar",\n\t"rebut",\n\t"sissy",\n}',
    'pub const WORDS: [&str; 3] = ["cigar", "rebut", "sissy"];',
    "<?php\n$words = array('cigar', 'rebut', 'sissy');",
    'val words = listOf("cigar", "rebut", "sissy")',
    'const days = [{ word: "cigar", day: 7 }, { word: "rebut", day: 3 }, { word: "sissy", day: 9 }];',
    'const a = ["\\u0063igar", "rebut", "sissy"',
]
DICTIONARIES = [
    "3\ncigar/S\nrebut\nsissy/MS\n",
    "3\n\tSome people wrote these\ncigar/S po:noun\nrebut\tst:rebut\nsissy/12,7\n",
    "cigar/S\nrebut/G\nsissy\n",
]
OBJECTS = [
    '{"cigar": {"pos": "noun"}, "rebut": {"pos": "verb"}, "sissy": {"pos": "noun"}}',
    '{"cigar": ["noun"], "rebut": ["verb", "to deny"], "sissy": ["noun"]}',
    '{"cigar": "a smoke", "rebut": "to deny", "sissy": "a coward"}',
    '{"cigar": true, "rebut": true, "sissy": true}',
    '{"2021-06-19": "cigar", "2021-06-20": "rebut", "2021-06-21": "sissy"}',
    '{"7": {"word": "cigar"}, "3": {"word": "rebut"}, "9": {"word": "sissy"}}',
    '{"c": ["cigar"], "r": ["rebut"], "s": ["sissy"]}',
    '{"about": {"version": 2}, "data": {"words": ["cigar", "rebut", "sissy"]}}',
    '[{"level": 1, "words": ["cigar", "rebut"]}, {"level": 2, "words": ["sissy"]}]',
    '[{"id": 9, "solution": "cigar", "editor": "Nobody"}, {"id": 4, "solution": "rebut"}, {"solution": "sissy"}]',
]
ARCHIVES = [
    "Day,Word\n929,cigar\n928,rebut\n1,sissy",
    "Game;Answer;Difficulty\n12;cigar;4\n40;rebut;2\n7;sissy;9",
    "19.06.2021,cigar\n20.06.2021,rebut\n25.06.2021,sissy",
    "Date,Wordle #,Word\nJun 19 2021,0,CIGAR\nJun 20 2021,1,REBUT\nJun 21 2021,2,SISSY",
]


@pytest.mark.parametrize("content", [*PROGRAMS, *DICTIONARIES, *OBJECTS, *ARCHIVES])
def test_only_the_words_are_read(content):
    assert priors(read(content)) == EVEN


def test_days_that_count_down_are_no_frequencies():
    own = read("929,scant\n928,twirl\n927,aging\n1,rebut")
    assert set(priors(own).values()) == {0.25}
    assert "Column 1 is not used. If it holds frequencies, head it 'frequency'." in own.notes


@pytest.mark.parametrize(
    "content",
    [
        '{"crane": {"freq": 6, "pos": "noun"}, "light": {"freq": 1, "pos": "noun"}}',
        '{"crane": [6, "noun"], "light": [1, "noun"]}',
        '{"words": {"crane": 6, "light": 1}}',
        "const counts = { crane: 6, light: 1 };",
        "FREQUENCIES = {'crane': 0.6, 'light': 0.1}",
        "word,frequency rank,count\ncrane,1,6\nlight,9,1",
        f"word,logprob\ncrane,{math.log(0.06)}\nlight,{math.log(0.01)}",
        f"word,log10_freq\ncrane,{math.log10(600)}\nlight,2",
        f"word;log2 p\ncrane;−{-math.log2(6 / 64)}\nlight;−6",
        f"crane {math.log(0.06)}\nlight {math.log(0.01)}",
    ],
)
def test_frequencies(content):
    assert priors(read(content)) == pytest.approx({"crane": 6 / 7, "light": 1 / 7})


@pytest.mark.parametrize(
    "content",
    [
        '{"solutions": ["crane", "slate"], "valid": ["aahed", "zymic"]}',
        '{"allowedGuesses": ["aahed", "crane", "slate", "zymic"], "validAnswers": ["crane", "slate"]}',
        '{"en": {"answers": ["crane", "slate"], "non_answers": ["aahed", "zymic"]}}',
        'export const ANSWERS = ["crane", "slate"];\nexport const WORDS = ["aahed", "zymic"];',
    ],
)
def test_a_list_named_as_the_answers(content):
    own = read(content)
    assert priors(own) == {"aahed": 0, "crane": 0.5, "slate": 0.5, "zymic": 0}
    assert "The possible answers are read from" in own.notes[0]
    assert priors(read("light", content)) == {"crane": 0.5, "light": 0, "slate": 0.5}


@pytest.mark.parametrize(
    ("content", "note"),
    [
        ('var La=["cigar","rebut"],Ta=["sissy"];', "2 lists are read as one: 'La', 'Ta'."),
        (DICTIONARIES[0], "Read as a Hunspell dictionary"),
        (ARCHIVES[0], "Column 1 ('day') is not used."),
        ("word,logprob\ncrane,-2.1\nslate,-5.3", "as logarithms to base e"),
        ("hızır\nkitap", "Read as Turkish"),
        ("티백\n밭쳐", "one jamo a tile"),
    ],
)
def test_it_says_what_it_assumed(content, note):
    assert note in " ".join(read(content).notes)


def test_the_limit_counts_only_the_length_in_use():
    longer = ("".join(letters) for letters in islice(product("abcdefghij", repeat=7), 210_000))
    own = read("\n".join(["crane", *longer, "light"]), length=5)
    assert own.words.words == ("crane", "light")
    assert [(each.length, each.count) for each in own.lengths] == [(5, 2), (7, 210_000)]


@pytest.mark.parametrize(
    ("content", "typed", "word"),
    [
        ("hızır\nkitap", "HIZIR", "hızır"),
        ("HIZIR\nKİTAP", "KİTAP", "kitap"),
        (json.dumps(["hızır", "kitap"]), "Hızır", "hızır"),
        ("İzmir\n" + "LIGHT\nFIGHT\nMIGHT\n" * 4, "LIGHT", "light"),
        ("티백\n밭쳐\n땀띠", "밭쳐", "ㅂㅏㅌㅊㅕ"),
        ("티백\n사과\n땀띠", "사과", "ㅅㅏㄱㅗㅏ"),
        ('const words = ["티백", "밭쳐"];', "티백", "ㅌㅣㅂㅐㄱ"),
        ("한국어\n대학교", "한국어", "한국어"),
    ],
)
def test_what_is_typed_is_spelt_as_the_file_is(content, typed, word):
    words = read(content).words
    assert words.spelling.spell(typed) == word
    assert word in words


def test_folding_makes_a_final_hebrew_letter_the_usual_one():
    assert read("שולחן\nלבנים", accents=True).words.words == ("לבנימ", "שולחנ")


def test_a_kept_list_opens_though_its_length_came_from_a_misreading():
    file = WordFile("objects.json", OBJECTS[0].encode())
    assert "noun" in complete(read_kept_list(file, None, 4, Spelling())).words


@pytest.mark.parametrize(
    "text",
    [
        "cigar: large smoke\nrebut: argue, deny\nsissy: not brave\n",
        "My words\n\ncigar - smoke\nrebut - argue\nsissy - timid\n",
        "cigar = smoke\nrebut = argue\nsissy\n",
        "cigar (large smoke)\nrebut (argue)\nsissy (timid)\n",
        "cigar  # added later\nrebut\nsissy // maybe\n",
        "cigar # large\nrebut # argue\nsissy\t# timid\n",
        '[{"cigar": "smoke"}, {"rebut": "argue"}, {"sissy": "timid"}]',
    ],
)
def test_what_describes_a_word_is_not_a_word(text):
    assert priors(read(text)) == EVEN


@pytest.mark.parametrize(
    "text",
    [
        "cigar:900\nrebut:100",
        "cigar = 900\nrebut = 100",
        '[{"cigar": 880, "rebut": 100}, {"cigar": 20}]',
        '[{"cigar": "880", "rebut": "100"}, {"cigar": "20"}]',
    ],
)
def test_a_count_may_follow_its_word_as_a_value_follows_a_key(text):
    assert priors(read(text)) == pytest.approx({"cigar": 0.9, "rebut": 0.1})


def test_a_frequency_of_nought_leaves_only_a_guess():
    own = read("word,weight\ncigar,1\nrebut,0\nsissy,0\n")
    assert priors(own) == {"cigar": 1, "rebut": 0, "sissy": 0}
    assert "Only guesses" in " ".join(own.notes)
    assert priors(read("cigar,0\nrebut,0\nsissy,0\n")) == EVEN
    assert priors(read("cigar,5\nrebut,0\n", answers="rebut"))["rebut"] == 1


@pytest.mark.parametrize(
    "text",
    [
        "answers,guesses\ncigar,aahed\nrebut,aalii\n,abaca\n",
        "My lists\n\nAllowed;Solutions\naahed;cigar\naalii;rebut\nabaca;\n",
        "answers,guesses\n(to do),aahed\ncigar,aalii\nrebut,abaca\n",
        "guess\tanswer\naahed\tcigar\naalii\trebut\nabaca\n",
    ],
)
def test_answers_and_guesses_may_stand_side_by_side(text):
    assert priors(read(text)) == {"aahed": 0, "aalii": 0, "abaca": 0, "cigar": 0.5, "rebut": 0.5}
