from tilewise import read_chat
from tilewise.formats.chat.paste import read_paste

WIN = "🟩🟩🟩🟩🟩"


def result(guesses, number=1880, miss="⬛🟨⬛⬛⬛"):
    """A share text. Seven guesses are a loss."""
    rows = [miss] * (guesses - 1) + [WIN] * (guesses < 7)
    return f"Wordle {number:,} {guesses if guesses < 7 else 'X'}/6\n\n" + "\n".join(rows)


def scores(day):
    return {each.name: each.guesses or ("X" if each.lost else "?") for each in day.results}


def latest(chat):
    """The players and scores of a chat's latest puzzle."""
    return scores(read_chat(chat).day())


def read_grids(text):
    return list(read_paste(text).grids)


def telegram(name, text, **more):
    return {"type": "message", "from": name, "from_id": f"user{name}", "text": text, **more}
