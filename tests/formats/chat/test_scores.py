"""How people talk around their scores, and the share texts of other games. Nothing vanishes in silence."""

import pytest

from tests.formats.chat.writing import WIN, latest, read_grids, result, scores
from tilewise import TilewiseError, new_game, read_chat, share_text

ANN = result(3)


def chat(*said):
    lines = (f"12/08/2026, 08:{minute:02} - {text}" for minute, text in enumerate(said))
    return "\n".join(lines)


@pytest.mark.parametrize(
    "text",
    [
        "Wordle 1,880 4/6",
        "wordle 1880 4/6 ugh, so hard",
        "Phew! Wordle 1.880 4/6",
        "I got Wordle 1,880 4/6 somehow",
        "*Wordle 1,880 4/6*",
        "Wordle 1,880\n4/6",
        f"took you long enough {result(4)}",
        f"Ann: beat that\n{result(4)}",
        f"@Ann\n{result(4)}",
        f'began with "crane"\n{result(4)}\nso "easy"',
        f">.< {result(4)}",
        result(4)[:-12] + "… Read more",
        result(4).replace("\n\n", "\nworse than 3/6 yesterday\n"),
        result(4).replace("\n\n", "\nWordle 1,879 was easier\n"),
        result(4).replace(" 4/6", ""),
    ],
)
def test_a_score_counts_however_it_is_sent(text):
    read = read_chat(chat(f"Ann: {ANN}", f"Bo: {text}"))
    assert [scores(day) for day in read.days] == [{"Ann": 3, "Bo": 4}]


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("how did you get Wordle 1,880 3/6", "Wordle 1,880 3/6 from Bo is only mentioned"),
        ("Wordle 1,880 3/6?!", "Wordle 1,880 3/6 from Bo is only mentioned"),
        ("wow Wordle 1,880 3/6 is great", "only mentioned"),
        ("well done Ann, Wordle 1,880 3/6", "only mentioned"),
        ("5/6 for me", "5/6 from Bo is only mentioned"),
        ("Wordle 1,880 in 5", "Wordle 1,880 in 5 from Bo"),
        ("Wordle 1,880 7/6", "Wordle 1,880 7/6 from Bo has no number of guesses"),
        (f"Ann: {ANN}", "Wordle 1,880 3/6 from Bo is quoted"),
        (f"Ann's:\n{ANN}", "is quoted"),
        (f">>> {ANN}", "is quoted"),
        (f"Forwarded\n{result(2)}", "Wordle 1,880 2/6 from Bo is quoted or forwarded"),
        (f"Reacted 😂 to “{ANN}”", "is quoted"),
        ("Connections\nPuzzle #387\n🟨🟨🟨🟨\n🟪🟪🟪🟪", "Connections"),
        ("#waffle123 4/5\n🟩🟩🟩🟩🟩\n🟩⭐🟩⭐🟩", "Waffle 123 4/5 from Bo has no number of guesses"),
    ],
)
def test_a_score_that_is_not_the_senders_is_named_in_a_note(text, note):
    read = read_chat(chat(f"Ann: {ANN}", f"Bo: {text}"))
    assert ([scores(day) for day in read.days], read.other_games) == ([{"Ann": 3}], ())
    assert [note in each for each in read.notes] == [True]


@pytest.mark.parametrize(
    ("first", "second", "counted", "note"),
    [
        (result(5), result(2), 5, "Wordle 1,880 2/6 from Bo, whose 5/6 counts"),
        ("Wordle 1,880 2/6", result(5), 5, "Wordle 1,880 2/6 from Bo, whose 5/6 counts"),
        (ANN, result(5), 5, "Wordle 1,880 3/6 from Bo, whose 5/6 counts"),
        (result(5), result(5), 5, "sent twice"),
        (result(5)[:-1], "oops", 5, "counts, but its grid is damaged. Row 5 of the grid has 4 tiles"),
        (result(5).replace("5/6", "6/6"), "oops", 6, "its grid is won in 5"),
    ],
    ids=range(6),
)
def test_a_player_has_one_result_a_puzzle(first, second, counted, note):
    read = read_chat(chat(f"Ann: {ANN}", f"Bo: {first}", f"Bo: {second}"))
    assert scores(read.day()) == {"Ann": 3, "Bo": counted}
    assert [note in each for each in read.notes] == [True]


def test_a_grid_in_the_next_message_joins_its_heading_and_a_cheer_is_no_win():
    read = read_chat(chat("Ann: Wordle 1,880 2/6", f"Ann: ⬛🟨⬛⬛⬛\n{WIN}", f"Bo: {WIN}"))
    assert [(each.name, each.patterns) for day in read.days for each in day.results] == [
        ("Ann", ("01000", "22222"))
    ]


@pytest.mark.parametrize("between", ["\n", "\nTough One\n", "\nDinner 7:30 pm\n"])
def test_without_senders_there_are_no_standings(between):
    read = read_chat(result(3, 1879) + "\n" + result(4, 1879) + between + result(2) + "\n" + result(5))
    assert {each.name for day in read.days for each in day.results} == {None}
    assert read.standings == ()
    assert "does not show who sent 4 results" in read.notes[0]


def test_a_result_above_the_first_name_is_named_in_a_note():
    read = read_chat(
        result(5, 1879) + "\n" + chat(f"Ann: {result(3, 1879)}", f"Ann: {ANN}", f"Bo: {result(4)}")
    )
    assert [each.name for each in read.standings] == ["Ann", "Bo"]
    assert read.notes == ("Not in the standings: the text does not show who sent Wordle 1,879 5/6.",)


GRID = f"\n\n⬛🟨⬛⬛⬛\n🟩⬛🟨⬛🟩\n{WIN}"
PATTERNS = ("01000", "20102", "22222")
NERDLE = "nerdlegame 1486 3/6\n\n⬛🟪⬛🟪🟪⬛🟩⬛\n🟩⬛🟪🟪⬛🟩🟩🟪\n🟩🟩🟩🟩🟩🟩🟩🟩"
WORD500 = "Word500, Standard, 02-FEB-2026\nNo hints used, score = 3/8\n1️⃣1️⃣3️⃣ \n2️⃣2️⃣1️⃣ \n5️⃣0️⃣0️⃣ "
OTHER_GAMES = [
    (f"Wordle Peaks #1200 2/6\n\n🔼🔽🔼🟩🔽\n{WIN}", "Wordle Peaks", 1200, 2, ("10120", "22222")),
    (f"Wordle (ES) #1298 3/6{GRID}", "Wordle (ES)", 1298, 3, PATTERNS),
    (f"La palabra del día #1298 3/6{GRID}\nhttps://lapalabradeldia.com/", "Wordle (ES)", 1298, 3, PATTERNS),
    (f"Wordle Türkçe 812 3/6{GRID}", "Wordle (TR)", 812, 3, PATTERNS),
    (f"Wordle Junior 812 3/6{GRID}", "Wordle (Junior)", 812, 3, PATTERNS),
    (f"Le Mot (@WordleFR) #812 3/6{GRID}", "Le Mot", 812, 3, PATTERNS),
    (f"Par🇮🇹le n°812 3/6{GRID}", "Parle", 812, 3, PATTERNS),
    (f"joguei term.ooo #1503 3/6 🔥 4{GRID}", "Termo", 1503, 3, PATTERNS),
    (f"Katla 812 3/6{GRID}", "Katla", 812, 3, PATTERNS),
    (NERDLE, "Nerdle", 1486, 3, ("01011020", "20110221", "22222222")),
    (WORD500, "Word500 (Standard)", None, 3, ("21000", "22110", "22222")),
    ("🙂 Daily Quordle 1481\n4️⃣7️⃣\n6️⃣8️⃣\nm-w.com/games/quordle/", "Quordle", 1481, 8, ()),
    ("Daily Quordle 1481\n:four::large_red_square:\n:six::eight:", "Quordle", 1481, "X", ()),
    ("Daily Sequence Quordle 1481\n4️⃣5️⃣\n6️⃣9️⃣", "Sequence Quordle", 1481, 9, ()),
    ("Daily Octordle #1481\n8️⃣4️⃣\n🔟🕚\n🕛3️⃣\n5️⃣9️⃣\nScore: 62", "Octordle", 1481, 12, ()),
    ("Daily Dordle #0123 4&6/7", "Dordle", 123, 6, ()),
    ("Daily Duotrigordle #123\nGuesses: 35/37\n0️⃣3️⃣ 1️⃣2️⃣", "Duotrigordle", 123, 35, ()),
    ("#Worldle #1764 (20.11.2026) 2/6 (100%)\n🟩🟩🟩🟩🟨\n🟩🟩🟩🟩🟩", "Worldle", 1764, 2, ()),
]


@pytest.mark.parametrize(
    ("text", "game", "number", "score", "patterns"), OTHER_GAMES, ids=range(len(OTHER_GAMES))
)
def test_each_game_has_a_table_of_its_own(text, game, number, score, patterns):
    read = read_chat(f"Bo: {text}\nAnn: {ANN}")
    (other,) = read.other_games
    assert (read.game.name, scores(read.day()), read.notes) == ("Wordle", {"Ann": 3}, ())
    assert (other.game.name, other.day().number, scores(other.day())) == (game, number, {"Bo": score})
    assert other.day().results[0].patterns == patterns
    if patterns:
        assert [(grid.patterns, grid.number) for grid in read_grids(text)] == [(patterns, number)]


@pytest.mark.parametrize(
    ("settings", "first"),
    [
        ({"language": "pt"}, "Termo"),
        ({"game": "nerdle"}, "Nerdle"),
        ({"game": "word500"}, "Word500 (Standard)"),
        ({"boards": 4}, "Quordle"),
        ({"language": "sv"}, "Wordle"),
    ],
)
def test_the_chosen_game_comes_first(settings, first):
    text = chat(*(f"Bo: {each[0]}" for each in OTHER_GAMES), f"Ann: {ANN}")
    assert read_chat(text, new_game(**settings)).game.name == first


def test_a_game_without_numbers_goes_by_its_dates():
    read = read_chat(f"Ann: {WORD500}\nAnn: {WORD500.replace('02-', '03-')}")
    assert [str(day.date) for day in read.days] == ["2026-02-03", "2026-02-02"]
    assert read.standings[0].streak == 2


@pytest.mark.parametrize("game", ["word500", "peaks", "fibble"])
def test_our_own_share_text_of_any_game_counts(game):
    played = new_game(game=game, rows="light:22222")
    assert latest(f"Ann: {share_text(played, 12)}") == {"Ann": 1}


def test_another_games_grid_is_no_friends_grid():
    with pytest.raises(TilewiseError, match=r"is of Wordle \(ES\)"):
        new_game("original", friends=f"Wordle (ES) #1298 3/6{GRID}")
