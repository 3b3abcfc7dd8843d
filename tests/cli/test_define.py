"""`tilewise define`."""


def test_it_gives_each_sense_with_its_part_of_speech(cli):
    senses = cli("define", " Cigar", "--json").json["senses"]
    assert senses == [{"part": "noun", "text": "a roll of tobacco for smoking", "of": "cigar"}]


def test_an_inflection_names_its_stem(cli):
    assert "noun, from GOOSE: a large water bird" in cli("define", "geese").out


def test_an_unknown_word_is_no_error(cli):
    result = cli("define", "potai")
    assert (result.status, result.out.strip()) == (0, "Tilewise has no definition of POTAI.")


def test_a_word_must_be_made_of_letters(cli):
    assert cli("define", "cr4ne", "--json").json["error"]["code"] == "bad_word"
