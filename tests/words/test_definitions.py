"""The definitions that come with Tilewise."""

import gzip

import pytest

from tilewise.words.data import data_path
from tilewise.words.definitions import PARTS, Sense, senses_of
from tilewise.words.manifest import LENGTHS, load_list


def test_senses_have_their_parts_of_speech_and_no_examples():
    assert senses_of("cigar") == (Sense("noun", "a roll of tobacco for smoking", "cigar"),)
    assert senses_of("house")[0].text.startswith("a dwelling")
    assert {sense.part for sense in senses_of("plump")} >= {"adjective", "noun", "verb"}


@pytest.mark.parametrize(
    ("word", "stem", "part"),
    [
        ("lanes", "lane", "noun"),
        ("loped", "lope", "verb"),
        ("hopped", "hop", "verb"),
        ("swore", "swear", "verb"),
        ("geese", "goose", "noun"),
        ("rarer", "rare", "adjective"),
    ],
)
def test_an_inflection_shows_the_senses_of_its_stem(word, stem, part):
    assert {(sense.of, sense.part) for sense in senses_of(word)} == {(stem, part)}


@pytest.mark.parametrize(
    ("word", "part", "meaning"),
    [
        ("pshaw", "interjection", "scorn"),
        ("emoji", "noun", "small picture"),
        ("rehab", "noun", "recover"),
        ("gunky", "adjective", "sticky"),
        ("among", "preposition", "in the middle of"),
        ("which", "determiner", "what one"),
        ("taser", "noun", "electric shock"),
        ("abode", "noun", "where someone lives"),
        ("posit", "verb", "put forward"),
        ("snipe", "verb", "petty attacks"),
    ],
)
def test_a_written_definition_comes_first(word, part, meaning):
    first = senses_of(word)[0]
    assert (first.part, first.of) == (part, word)
    assert meaning in first.text


@pytest.mark.parametrize("word", ["chaos", "offer", "liver", "tweed"])
def test_a_word_that_only_looks_like_an_inflection_has_its_own_senses(word):
    assert {sense.of for sense in senses_of(word)} == {word}


@pytest.mark.parametrize(
    ("word", "meaning"), [("prick", "small hole"), ("fairy", "magic powers"), ("screw", "")]
)
def test_a_crude_sense_never_leads(word, meaning):
    first = senses_of(word)[0].text
    assert meaning in first
    assert "sex" not in first


def test_a_word_with_only_crude_senses_is_marked():
    assert senses_of("kraut")[0].text.startswith("(offensive)")


@pytest.mark.parametrize("word", ["potai", "cat", "niños", "extraordinary"])
def test_an_unknown_word_has_no_senses(word):
    assert senses_of(word) == ()


@pytest.mark.parametrize("length", LENGTHS)
def test_most_likely_answers_are_defined(length):
    words = load_list("open", length)
    senses = [senses_of(word) for word in words.words]
    assert words.prior[[bool(found) for found in senses]].sum() > 0.9
    assert all(each.part in PARTS.values() and each.text for found in senses for each in found)


def test_the_five_letter_file_is_a_small_download():
    assert len(gzip.compress(data_path("definitions-5.txt").read_bytes())) <= 400_000
