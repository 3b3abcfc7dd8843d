import pytest

import tilewise
from tests.formats.chat.writing import result
from tilewise import Standing, TilewiseError, read_chat
from tilewise.feedback.wordle import pattern_of
from tilewise.formats.chat.row_words import could_have_been
from tilewise.words.manifest import load_list


def chat_of(**players):
    """Each player's guesses from puzzle 1 on, with a dash for a day that they missed."""
    days = ((name, number, guesses) for name, own in players.items() for number, guesses in enumerate(own, 1))
    return "\n".join(
        f"{name}: {result(int(guesses), number)}" for name, number, guesses in days if guesses != "-"
    )


def test_a_day_is_ranked_with_ties_then_losses_then_unfinished_grids():
    chat = read_chat("Di: Wordle 1 ?/6\n⬛🟨⬛⬛⬛\n" + chat_of(Ed="7", Cy="6", Ann="3", Bo="3"))
    assert [(each.place, each.name, each.guesses, each.lost) for each in chat.day().results] == [
        (1, "Ann", 3, False),
        (1, "Bo", 3, False),
        (3, "Cy", 6, False),
        (4, "Ed", None, True),
        (5, "Di", None, False),
    ]
    assert chat.standings == ()


def test_a_grid_sent_twice_counts_once_but_nameless_ones_all_count():
    assert (
        len(read_chat("\n".join([result(3)] * 2 + [f"[2/7/24, 08:15] Ann: {result(3)}"] * 2)).day().results)
        == 3
    )


def test_standings_count_a_loss_as_seven_and_put_a_visitor_last():
    chat = read_chat(chat_of(Ann="375", Bo="4-5", Cy="2") + "\nCy:\n⬛🟨⬛⬛⬛\n🟩🟩🟩🟩🟩")
    assert [day.number for day in chat.days] == [3, 2, 1, None]
    assert chat.standings == (
        Standing(
            1, "Bo", played=2, mean=4.5, days_won=1, lost=0, streak=1, best_streak=1, trend=(4, None, 5)
        ),
        Standing(2, "Ann", played=3, mean=5.0, days_won=1, lost=1, streak=1, best_streak=1, trend=(3, 7, 5)),
        Standing(
            3, "Cy", played=1, mean=2.0, days_won=1, lost=0, streak=0, best_streak=1, trend=(2, None, None)
        ),
    )
    assert chat.notes == ("Not in the standings: 2/6 from Cy has no puzzle number.",)
    assert chat.day("2") == chat.day(2) == chat.days[1]
    with pytest.raises(TilewiseError, match="no grid of puzzle 4"):
        chat.day(4)


def test_a_streak_ends_with_a_loss_or_a_missed_day_but_waits_for_today():
    chat = read_chat(
        chat_of(Ann="33333", Bo="3333", Cy="333", Di="33337", Ed="33-33") + f"\nEd: {result(3, 55)}"
    )
    streaks = {each.name: (each.streak, each.best_streak) for each in chat.standings}
    assert streaks == {"Ann": (5, 5), "Bo": (4, 4), "Cy": (0, 3), "Di": (0, 4), "Ed": (2, 2)}


def test_a_long_chats_trend_has_twelve_stretches():
    (ann,) = read_chat(chat_of(Ann="56" * 6 + "23" * 6)).standings
    assert ann.trend == (5.5,) * 6 + (2.5,) * 6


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
