import pytest

import tilewise
from tilewise.errors import TilewiseError
from tilewise.feedback.wordle import pattern_of
from tilewise.formats.chat.standings import Standing, could_have_been, tabulate
from tilewise.game.grid import Grid
from tilewise.words.manifest import load_list


def grid(name, number, guesses, solved=True):
    return Grid(("00100",) * (guesses - 1) + ("22222" if solved else "02222",), number, name=name)


def test_a_day_is_ranked_with_ties_then_losses_then_unfinished_grids():
    grids = [
        grid("Di", 9, 2, False),
        grid("Ed", 9, 6, False),
        grid("Cy", 9, 6),
        grid("Ann", 9, 3),
        grid("Bo", 9, 3),
    ]
    chat = tabulate(grids)
    assert [(each.place, each.name, each.guesses, each.lost) for each in chat.day().results] == [
        (1, "Ann", 3, False),
        (1, "Bo", 3, False),
        (3, "Cy", 6, False),
        (4, "Ed", None, True),
        (5, "Di", None, False),
    ]
    assert chat.standings == ()


def test_a_grid_sent_twice_counts_once_but_nameless_ones_all_count():
    assert len(tabulate([grid("Ann", 9, 3)] * 2 + [grid(None, 9, 3)] * 2).day().results) == 3


def test_standings_count_a_loss_as_seven_and_put_a_visitor_last():
    regulars = [
        grid("Ann", 1, 3),
        grid("Ann", 2, 6, False),
        grid("Ann", 3, 5),
        grid("Bo", 1, 4),
        grid("Bo", 3, 5),
    ]
    chat = tabulate([*regulars, grid("Cy", 1, 2), grid("Cy", None, 2)])
    assert [day.number for day in chat.days] == [3, 2, 1, None]
    assert chat.standings == (
        Standing(1, "Bo", played=2, mean=4.5, days_won=1, lost=0),
        Standing(2, "Ann", played=3, mean=5.0, days_won=1, lost=1),
        Standing(3, "Cy", played=1, mean=2.0, days_won=1, lost=0),
    )
    with pytest.raises(TilewiseError, match="no grid of puzzle 4"):
        chat.day(4)


@pytest.mark.parametrize("answer", ["light", "zzyzx"])
def test_what_rows_could_have_been_agrees_with_the_colours(answer):
    words = load_list("original")
    for row in could_have_been(["02222", "00100", "22221"], answer, words):
        fitting = {word for word in words.words if pattern_of(word, answer) == row.pattern}
        assert row.count == len(fitting)
        assert set(row.words) <= fitting
        assert len(row.words) == min(5, row.count)


def test_familiar_words_come_first():
    (row,) = could_have_been(["02222"], "LIGHT", load_list("original"))
    assert set(row.words) < {"eight", "fight", "might", "night", "right", "sight"}
    assert row.count > 8


def test_the_library_reads_a_chat_in_any_form(tmp_path):
    text = "Ann: Wordle 9 2/6\n⬛🟩🟩🟩🟩\n🟩🟩🟩🟩🟩"
    (tmp_path / "chat.txt").write_text(text, "utf-16")
    chat = tilewise.read_chat(text)
    assert chat == tilewise.read_chat(text.encode()) == tilewise.read_chat(tmp_path / "chat.txt")
    assert "night" in tilewise.could_have_been(chat.day().results[0], "light")[0].words
