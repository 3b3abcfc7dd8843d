import pytest

import tilewise

START = {"words": ["crane", "light", "might", "night", "swift"]}


def test_bare_guesses_end_with_the_answer_unless_it_is_named():
    start = tilewise.new_game(**START)
    won = tilewise.review(start, guesses="crane, Might light")
    assert list(map(str, won.game.rows)) == ["crane:00000", "might:02222", "light:22222"]
    assert tilewise.review(start, "light", guesses=["crane", "might"]).game == won.game.undo()


def test_a_reviews_scores_go_into_the_share_text():
    result = tilewise.review(tilewise.new_game(**START), guesses="light")
    assert tilewise.share_text(result.game, review=result).endswith(
        f"🟩\n\nSkill 99/99 · Luck {result.luck}/99"
    )


def test_an_unknown_pool_is_refused():
    with pytest.raises(tilewise.TilewiseError, match="everyday"):
        tilewise.review(tilewise.new_game(**START), guesses="light", pool="common")
