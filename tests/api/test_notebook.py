"""Results draw themselves, and a user's text stays text."""

from xml.etree.ElementTree import fromstring

import tilewise

GAME = tilewise.new_game("original", rows="soare:00000 clint:01102")


def drawn(value):
    return fromstring(value._repr_html_())


def text_of(value):
    return " ".join(drawn(value).itertext())


def test_a_game_shows_its_tiles_and_words():
    tiles = [(tile.text, tile.get("title")) for tile in drawn(GAME).iterfind(".//span[@title]")]
    assert tiles[5:] == [("C", "grey"), ("L", "yellow"), ("I", "yellow"), ("N", "grey"), ("T", "green")]
    assert "2 words left: light limit" in text_of(GAME)


def test_several_boards_and_a_board_without_words():
    text = text_of(tilewise.new_game("original", rows="light:22222/22221"))
    assert "Solved in 1." in text
    assert "0 words left" in text


def test_advice_a_review_and_a_benchmark():
    assert "LIGHT is proven best." in text_of(tilewise.suggest(GAME))
    won = GAME.add("light", "22222")
    assert "proven" not in text_of(tilewise.suggest(won))
    review = tilewise.review(won)
    assert review.moves[1].sentence in text_of(review)
    assert "2 games: mean 3.5000, worst 4, lost 0" in text_of(tilewise.benchmark(GAME))


def test_a_lists_name_is_escaped():
    name = '<script>alert("&")</script>'
    game = tilewise.new_game(tilewise.WordList.from_words(name, ["crane"]))
    assert name in text_of(game)
    assert drawn(game).find(".//script") is None


def test_no_word_has_a_chance_against_the_adversary():
    assert "Chance" in text_of(tilewise.suggest(GAME))
    assert "Chance" not in text_of(tilewise.suggest(GAME.under(absurdle=True)))


def test_proven_says_among_what():
    assert "proven best among" in text_of(tilewise.suggest(GAME, pool="everyday"))


def test_each_game_keeps_its_own_capitals():
    turkish = tilewise.new_game(language="tr", top_n=60, hard=True).play("bilgi", "bilim")
    advice = tilewise.suggest(turkish.undo(), "letters", limit=0)
    english = tilewise.suggest(GAME)
    for _ in range(2):
        assert "İ" not in text_of(GAME) + text_of(english)
        assert "B İ L G İ" in text_of(turkish)
        assert "İ" in text_of(advice)
        assert turkish.violation("bulgu") == "2nd letter must be İ"
