"""The daily game: which games can be one of the real puzzles, and which puzzle a game is."""

from datetime import date

from tilewise.errors import TilewiseError
from tilewise.game.availability import require, supports
from tilewise.game.game import Game
from tilewise.messages import say
from tilewise.words.history import history_on
from tilewise.words.manifest import entry_of


def is_daily(game: Game) -> bool:
    """Say whether a game could be one of the real puzzles. Somebody's own words are taken for English."""
    entry = entry_of(game.words)
    is_english = entry is None or entry.english
    is_one_fixed_word = game.boards == 1 and not game.rules.adversarial
    return is_english and is_one_fixed_word and game.words.length == 5 and supports(game.words, "history")


def require_daily(game: Game) -> None:
    """Refuse a game that cannot be one of the real puzzles."""
    require(game.words, "history")
    if not is_daily(game):
        message = say(
            "The daily Wordle has one board, five letters, English words and an answer that stays put."
        )
        raise TilewiseError("bad_option", message)


def puzzle_day(game: Game) -> date:
    """Return the day of a game's puzzle: the one that it was made for, or else today."""
    return (game.words.history or history_on(game.made_from.date)).day


def known_puzzle_day(game: Game) -> date | None:
    """Return that day only if the game is surely its real puzzle. With another list and no date, it may be a clone."""
    return puzzle_day(game) if is_daily(game) and (game.words.history or game.made_from.date) else None
