from itertools import islice, product

import pytest

from tests.formats.own_words.reading import priors, read
from tilewise.errors import TilewiseError
from tilewise.formats.own_words.files import MAX_BYTES
from tilewise.words.word_list import MAX_WORDS


def test_it_says_what_was_skipped_and_why():
    assert read("My list\ncrane\nCrane\nx-ray\ncat\nlight\nslate\n").notes == [
        "Skipped 1 (a heading): 'my list'.",
        "Skipped 1 (a duplicate): 'crane'.",
        "Skipped 1 (not a word of letters alone): 'x-ray'.",
        "Skipped 1 (not 5 letters long): 'cat'.",
    ]


def test_with_two_files_it_says_which():
    assert read("crane\nlight", "crane\ncrane").notes == ["answers.txt: Skipped 1 (a duplicate): 'crane'."]


def test_it_says_what_it_assumed():
    notes = " ".join(read("añejo;1.500\ncrane;20\nlight;n/a".encode("cp1252")).notes)
    assert "Windows-1252" in notes
    assert "'.' marks thousands" in notes
    assert "no frequency to read: 'light'" in notes


def test_folding_is_a_choice():
    text = "añejo\nanejo\ncafés"
    assert read(text).words.alphabet == "acefjnoséñ"
    assert read(text, accents=True).words.words == ("anejo", "cafes")
    assert read(text, accents=True, keep="ñ").words.words == ("anejo", "añejo", "cafes")
    assert read("किताब\n한국어사전", accents=True).words.words == ("किताब", "한국어사전")


def test_answers_join_the_guesses_and_take_the_nearest_frequencies():
    guesses = "crane,3\nlight,1\nslate,9"
    assert priors(read(guesses, "crane\nlight")) == pytest.approx({"crane": 0.75, "light": 0.25, "slate": 0})
    assert priors(read(guesses, "crane,1\nwoozy,4")) == pytest.approx(
        {"crane": 0.2, "light": 0, "slate": 0, "woozy": 0.8}
    )


def test_a_word_with_no_frequency_can_still_be_the_answer():
    assert priors(read("crane,\nlight,2")) == pytest.approx({"crane": 1 / 3, "light": 2 / 3})


def test_the_length_is_that_of_most_words_or_else_five():
    assert read("garden\nbridge\ncrane").words.length == 6
    assert read("garden\nbridge\ncrane\ncat\nmountain").words.length == 5
    assert read("garden\nbridge\ncat", length=3).words.words == ("cat",)


def test_a_name_never_changes_since_links_hold_it():
    assert read("crane,3\nlight,1").words.name == "own-35c69ec83127084a"


@pytest.mark.parametrize(
    ("content", "length", "cause"),
    [
        ("", None, "no word of 3 to 10 letters"),
        ("ab\nabcdefghijk", None, "no word of 3 to 10 letters"),
        ("word,frequency", None, "no word"),
        ("crane", 6, "no word of 6 letters"),
        ("abcdefghijk", 11, "3 to 10 letters, not 11"),
        (b"PK\x03\x04crane", None, "not a text file"),
        pytest.param("[" * 100_000, None, "no word", id="deep"),
        pytest.param(bytes(MAX_BYTES + 1), None, "64 MB", id="large"),
    ],
)
def test_refusals_name_the_cause(content, length, cause):
    with pytest.raises(TilewiseError, match=cause):
        read(content, length=length)


def test_the_limit_on_words():
    words = ["".join(letters) for letters in islice(product("abcdefghijkl", repeat=5), MAX_WORDS + 1)]
    assert len(read("\n".join(words[1:])).words) == MAX_WORDS
    with pytest.raises(TilewiseError, match="200,000"):
        read("\n".join(words))
