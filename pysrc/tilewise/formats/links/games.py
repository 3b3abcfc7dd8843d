"""From a game to a link that holds no more than its kind needs, and from a link back to a game."""

from dataclasses import replace
from datetime import date

from tilewise.coach.hints.ladder import checked_answers
from tilewise.coach.hints.relatives import gives_away
from tilewise.coach.hints.steps import TOP_LEVEL
from tilewise.coach.practice import pick_answers
from tilewise.errors import TilewiseError
from tilewise.formats.links.clue import read_clue
from tilewise.formats.links.link import Link
from tilewise.game.availability import require
from tilewise.game.game import Game
from tilewise.game.settings import GameSettings, Position, Settings, chosen
from tilewise.game.setup import make_game
from tilewise.words.history import History
from tilewise.words.word_list import OWN_PREFIX, WordList


def link_to(
    game: Game, address: Settings, answers: tuple[str, ...], *, practice: bool, level: int, day: date
) -> Link:
    """Make a packed link to a game that `address` describes: a practice game, hints for `answers`, or its position."""
    rules = Settings(**chosen(GameSettings, vars(address)))
    if level:
        require(game.words, "hints")
    if not (answers or practice):
        return Link("position", replace(rules, **chosen(Position, vars(address))), level=level)
    answers = checked_answers(game, answers) or pick_answers(game)
    if practice:
        return Link("practice", rules, answers)
    require(game.words, "hints")
    # Hard mode is the receiver's own choice, and the answer is never among the hints that open at once.
    return Link("hints", replace(rules, hard=False, ultra=False), answers, min(level, TOP_LEVEL - 1), day)


def with_clue(link: Link, text: str) -> Link:
    """Add the sender's own clue to a link with hints."""
    if (clue := read_clue(text)) and link.kind != "hints":
        raise TilewiseError("bad_option", "Only a link with hints for an answer can hold a clue.")
    return replace(link, clue=clue)


def clue_warning(clue: str, answers: tuple[str, ...]) -> str | None:
    """Say so if a sender's clue shows an answer."""
    shown = any(gives_away(clue, answer) for answer in answers)
    return "Your clue may give the word away: it has the word in it, or one very like it." if shown else None


def is_private(address: Settings) -> bool:
    """Say whether a link needs somebody's own word list."""
    return address.list.startswith(OWN_PREFIX)


def linked_game(address: Settings, own: WordList | None, how: str, history: History | None = None) -> Game:
    """Make a link's game. A private list must be given as `own`; `how` tells the user how to give one."""
    if not is_private(address):
        return make_game(address, history=history)
    if own is None:
        message = f"This link needs a private word list. Get the file from the sender, and add {how}."
        raise TilewiseError("private_list", message)
    if address.list not in (own.name, OWN_PREFIX + own.digest):
        message = "This link needs another private word list: the same files and options as its sender used."
        raise TilewiseError("private_list", message)
    return make_game(address, own)
