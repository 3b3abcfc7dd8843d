"""Share a game as the page does, and open what was shared."""

import warnings
from dataclasses import dataclass, replace
from datetime import date
from itertools import product
from typing import Any

from tilewise.api import arguments
from tilewise.coach.hints.steps import TOP_LEVEL
from tilewise.errors import TilewiseError
from tilewise.formats.links.games import clue_warning, link_to, linked_game, with_clue
from tilewise.formats.links.link import Link, format_link, parse_link
from tilewise.game.constraints import Constraints
from tilewise.game.game import Game
from tilewise.game.settings import Options, Settings, chosen
from tilewise.game.setup import list_for, make_game
from tilewise.words.days import today
from tilewise.words.languages import ACCENT_RULES, ENGLISH, LANGUAGES
from tilewise.words.manifest import entry_of
from tilewise.words.word_list import OWN_PREFIX, WordList


@dataclass(frozen=True)
class Shared:
    """What a link holds. Its `kind` is "game", "position", "hints" or "practice"; the last two have `answers`."""

    kind: str
    game: Game
    options: Options
    answers: tuple[str, ...]
    level: int
    day: date | None
    clue: str = ""


def make_link(
    game: Game,
    *,
    answer: arguments.Words = (),
    practice: bool = False,
    level: int = 0,
    readable: bool = False,
    site: str = "",
    clue: str = "",
) -> str:
    """Link to a position, to hints for an `answer` or to a `practice` game. Only a `readable` link shows any word.

    A link with hints may hold your own `clue`. One that gives the word away gets a warning.
    """
    answers, address = arguments.words_of("answer", answer), _address(arguments.game_of(game))
    if not 0 <= arguments.whole("level", level) <= TOP_LEVEL:
        raise arguments.refusal("level", f"from 0 to {TOP_LEVEL}", level)
    if (readable and (answers or practice or level)) or (practice and level):
        message = "A readable link holds no answer, practice game or level, and a practice link no level."
        raise TilewiseError("bad_option", message)
    packed = link_to(game, address, answers, practice=practice, level=level, day=today())
    packed = with_clue(packed, arguments.checked("clue", clue, str, "text"))
    if warning := clue_warning(packed.clue, packed.answers):
        warnings.warn(warning, stacklevel=2)
    page = arguments.checked("site", site, str, "the page's address").strip().partition("#")[0]
    return page + format_link(Link("game", address) if readable else packed)


def open_link(link: str, words: WordList | None = None) -> Shared:
    """Read a link, spoilers and all. One on a private list needs the same `words`."""
    found = parse_link(arguments.checked("link", link, str, "text"))
    own = None if words is None else arguments.checked("words", words, WordList, "a WordList")
    game = linked_game(found.address, own, "words=read_words(FILE)")
    options = Options(**chosen(Options, vars(found.address)))
    return Shared(found.kind, game, options, found.answers, found.level, found.day, found.clue)


def _address(game: Game) -> Settings:
    """Find the settings that make a game, or refuse one that no link can hold."""
    known: dict[str, Any] = {"rows": game.rows, "struck": sorted(game.struck), "friends": game.friends}
    if (preset := game.preset) and not preset.is_plain_wordle:
        known |= {
            "game": preset.name,
            "guesses": None if game.rules.guesses == preset.guesses else game.rules.guesses,
        }
    address = replace(_list_settings(game.words), **game.rules.settings | known | _clue_fields(game.clues))
    if make_game(replace(address, top_n=0), game.words).rules != game.rules:
        raise TilewiseError("bad_option", "A link cannot hold a feedback rule of your own.")
    return address


def _list_settings(words: WordList) -> Settings:
    """Name one of our lists, as it is today or was on a puzzle's day. Any other goes by its fingerprint."""
    puzzle_day = [str(words.history.day)] if words.history else []
    language, rules = (words.name, ACCENT_RULES) if words.name in LANGUAGES else (ENGLISH, ACCENT_RULES[:1])
    for day, accents in product(["", *puzzle_day], rules) if entry_of(words) else ():
        whole = Settings(list=words.name, language=language, accents=accents, length=words.length, date=day)
        named = replace(whole, top_n=len(words)) if len(words) < len(list_for(whole)) else whole
        if (found := list_for(named)).digest == words.digest and found.spelling == words.spelling:
            return named
    return Settings(list=OWN_PREFIX + words.digest, length=words.length)


def _clue_fields(clues: Constraints | None) -> dict[str, Any]:
    if not clues:
        return {}
    green = [f"{letter}{slot + 1}" for slot, letter in clues.at]
    unplaced = sorted(set(clues.least) - {letter for _, letter in (*clues.at, *clues.not_at)})
    yellow = [*(f"{letter}{slot + 1}" for slot, letter in clues.not_at), *unplaced]
    return {"gray": "".join(dict(clues.most)), "green": ",".join(green), "yellow": ",".join(yellow)}
