from pathlib import Path

import pytest

from tilewise import read_words
from tilewise.errors import TilewiseError
from tilewise.formats.text import decode_text

SAVED_GAMES = (Path(__file__).parents[1] / "js" / "saved-games-1.json").read_text("utf-8")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
@pytest.mark.parametrize("text", [SAVED_GAMES, "élève\nâgées\ncréée\n"], ids=["games", "accents"])
def test_a_file_that_an_editor_saved_again_reads_the_same(text, encoding):
    assert decode_text(text.replace("\n", "\r\n").encode(encoding)) == text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("text", ["camión", "élève\n", "größer", "añejo señor\n", "ÉLÈVE\nÂGÉES\n", "über"])
def test_a_word_or_two_reads_the_same(text, encoding):
    assert decode_text(text.encode(encoding)) == text


@pytest.mark.parametrize("content", [bytes(range(256)), b"%PDF-1.7\n"])
def test_what_is_not_text_in_those_encodings_is_refused(content):
    with pytest.raises(TilewiseError, match="not a text file"):
        decode_text(content)


def test_words_in_another_code_page_are_refused():
    with pytest.raises(TilewiseError, match="not a text file"):
        read_words("книга\nмышка\n".encode("cp1251"))
