"""Letters with marks are read as the list spells them."""

import pytest

from tests.formats.picture.boards import board, rows_of
from tilewise.game.rows import Row
from tilewise.words.word_list import WordList
from tools.screenshots.drawing import Scene, draw

TWINS = [
    "canon",
    "cañon",
    "halla",
    "hälla",
    "hålla",
    "schon",
    "schön",
    "kusur",
    "küsür",
    "kuşur",
    "çakal",
    "cakal",
    "dağla",
    "dagla",
]


@pytest.mark.parametrize("family", ["libre-franklin", "rubik"])
def test_a_mark_chooses_between_words(family):
    rows = [f"{word}:01000" for word in TWINS]
    assert rows_of(board(rows, family=family, tile=40), WordList.from_words("twins", TWINS)) == rows


def test_a_mark_is_dropped_where_the_list_has_none():
    assert rows_of(
        board(["élève:01000", "reçus:10000"]), WordList.from_words("folded", ["eleve", "recus"])
    ) == [
        "eleve:01000",
        "recus:10000",
    ]


def test_turkish_has_two_letters_i():
    dotless = "s\u0131n\u0131r"
    image = draw(Scene([Row("SİNİR", "20202"), Row("SINIR", "22222")]))
    assert rows_of(image, WordList.from_words("tr", ["sinir", dotless])) == [
        "sinir:20202",
        f"{dotless}:22222",
    ]
