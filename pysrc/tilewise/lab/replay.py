"""The real puzzles: which games are like them, and how a strategy would have done."""

from dataclasses import dataclass, replace
from datetime import date

from tilewise.errors import TilewiseError
from tilewise.game.availability import require
from tilewise.game.game import Game
from tilewise.game.settings import Settings
from tilewise.game.setup import make_game
from tilewise.lab.benchmark import Played, results_of
from tilewise.solver.player import Player, walk
from tilewise.words.days import day_of, puzzle_number
from tilewise.words.history import History
from tilewise.words.manifest import entry_of
from tilewise.words.word_list import WordList

DAILY_RULES = "one board, five letters, English words and an answer that stays put"


def is_daily(game: Game) -> bool:
    """Say whether a game could be one of the real puzzles. Somebody's own words are taken for English."""
    entry = entry_of(game.words)
    english = entry is None or entry.english
    return english and game.words.length == 5 and game.boards == 1 and not game.rules.adversarial


@dataclass(frozen=True)
class Replay:
    """A way to play real puzzles, each with only the answers before it. `words` stands in for the named list."""

    settings: Settings
    history: History
    player: Player
    words: WordList | None = None

    def days(self, since: date, until: date | None = None) -> list[date]:
        """Return the days from `since` to `until`, or to the history's end."""
        last = until or self.history.until
        if max(since, last) > self.history.until:
            message = f"The history ends on {self.history.until}. To extend it: tilewise history update"
            raise TilewiseError("bad_date", message)
        if last < since:
            raise TilewiseError("bad_date", f"The last day, {last}, is before the first, {since}.")
        return [day_of(number) for number in range(puzzle_number(since), puzzle_number(last) + 1)]

    def play(self, day: date) -> Played:
        """Play one day's puzzle."""
        game = make_game(replace(self.settings, date=str(day)), self.words, history=self.history)
        require(game.words, "history")
        if not is_daily(game):
            raise TilewiseError("bad_option", f"The real puzzles have {DAILY_RULES}.")
        answer = self.history.answers[puzzle_number(day)]
        [ending] = filter(None, walk(game, [(answer,)], self.player))
        return results_of(ending)[0]
