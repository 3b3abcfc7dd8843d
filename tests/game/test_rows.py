import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tilewise.errors import TilewiseError
from tilewise.game.rows import Row, parse_rows


@pytest.mark.parametrize(
    "text",
    [
        "soare:01102",
        " SOARE : BYYBG\r\n",
        "Soare xyy.g",
        "soare=-yy-g",
        "soare:⬛🟨🟨⬛🟩",
        "soare ⬜\ufe0f🟦🟦⬜\ufe0f🟧",
        "soare: 0 1 1 0 2",
        "\ufeffsoare\u00a0\uff10\uff11\uff11\uff10\uff12",
    ],
)
def test_a_row_as_people_type_it(text):
    assert parse_rows([text]) == (Row("soare", "01102"),)


def test_rows_may_be_spread_over_texts():
    rows = parse_rows(["soare", "…..,", "clint:01102; light:22222"])
    assert list(map(str, rows)) == ["soare:00000", "clint:01102", "light:22222"]


def test_a_decomposed_letter_is_one_letter():
    assert parse_rows(["AN\u0303EJO:00000"])[0].guess == "añejo"


def test_several_boards_keep_their_places():
    assert parse_rows(["soare:bbbbg//22222"])[0].patterns == ("00002", "", "22222")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("soare", "give a word and its colours"),
        ("soare:0110", "4 colours"),
        ("soare:01103", "'3'"),
        ("so4re:01102", "letters only"),
        ("ab:00", "3 to 10"),
        ("abcdefghijk:00000000000", "3 to 10"),
        ("soare:00000 " * 2000, "limit"),
    ],
)
def test_a_bad_row_names_its_cause(text, cause):
    with pytest.raises(TilewiseError, match=cause):
        parse_rows([text])


@settings(max_examples=400)
@given(st.text() | st.from_regex(r"([a-cÑİ\u0303]{2,4}[: ]{1,2}[012gy/ …🟩]{2,8} ?){1,2}", fullmatch=True))
def test_any_text_gives_rows_that_read_back_or_one_clear_line(text):
    try:
        rows = parse_rows([text])
    except TilewiseError as error:
        rows, message = (), error.message
        assert message.isprintable()
    assert parse_rows(map(str, rows)) == rows
