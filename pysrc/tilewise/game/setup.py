"""The one way from settings to a game: first its words, then its rules, and then what is known of the puzzle."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from tilewise.errors import TilewiseError, quoted
from tilewise.game.availability import require
from tilewise.game.clues import Clue, parse_clues
from tilewise.game.daily import known_puzzle_day
from tilewise.game.game import Game
from tilewise.game.grid import Grid
from tilewise.game.rows import Row, parse_pattern, parse_rows
from tilewise.game.rules import PRESETS, Rules
from tilewise.game.settings import SETTINGS, GameSettings, Settings, chosen
from tilewise.messages import say, say_count
from tilewise.words.days import parse_day, puzzle_number
from tilewise.words.history import History, history_on
from tilewise.words.languages import ENGLISH, LANGUAGES, language_list
from tilewise.words.manifest import load_list
from tilewise.words.word_list import OWN_PREFIX, WordList


def make_game(settings: Settings, words: WordList | None = None, history: History | None = None) -> Game:
    """Make the game that a link's settings describe, with `words` and `history` as in `list_for`."""
    start = starting_game(settings, list_for(settings, words, history))
    rows = parse_rows(map(start.words.spelling.spell, settings.rows))
    clues = {"gray": settings.gray, "green": settings.green, "yellow": settings.yellow}
    game = with_position(start, rows, struck=settings.struck, friends=settings.friends, **clues)
    return game.played_on() if settings.still_playing else game


def list_for(
    settings: GameSettings, words: WordList | None = None, history: History | None = None
) -> WordList:
    """Return the words that settings describe.

    `words` stands in for the list that the settings name, and `history` for the packaged one. Only the answers before
    the puzzle's day are passed on.
    """
    known = history_on(settings.date, history)
    words = words or _named_list(settings, known)
    return words.top(settings.top_n)


def _named_list(settings: GameSettings, history: History) -> WordList:
    """A language other than English has one list, under its code."""
    if settings.list.startswith(OWN_PREFIX):
        raise TilewiseError(
            "unknown_list", say("The private word list {name} is not loaded.", name=quoted(settings.list))
        )
    name = settings.list if settings.language == ENGLISH else settings.language
    usual = load_list(name, settings.length, history)
    return language_list(name, settings.accents) if name in LANGUAGES else usual


def starting_game(settings: GameSettings, words: WordList, rules: Rules | None = None) -> Game:
    """Make a game with no rows. Settings that differ from their default change the `rules`, or the named game's."""
    rules, given = rules or PRESETS[settings.game], chosen(GameSettings, vars(settings))
    changes = {name: given[name] for name in rules.settings if given.get(name) != SETTINGS[name].default}
    given["date"] = str(parse_day(settings.date)) if settings.date.strip() else ""
    return Game(words, rules=rules.changed(**changes), made_from=GameSettings(**given))


def with_position(
    start: Game,
    rows: tuple[Row, ...],
    *,
    gray: Sequence[Clue],
    green: Sequence[Clue],
    yellow: Sequence[Clue],
    struck: Iterable[str],
    friends: Sequence[str | Grid],
) -> Game:
    """Add what is known of the puzzle to a game with no rows."""
    words = start.words
    if gray or green or yellow:
        require(words, "clues")
    return replace(
        start,
        rows=rows,
        clues=parse_clues(words.length, words.spelling, gray=gray, green=green, yellow=yellow, rows=rows),
        struck=frozenset(map(words.spelling.spell, struck)),
        friends=_patterns_of(friends, start),
    )


def _patterns_of(friends: Sequence[str | Grid], game: Game) -> tuple[str, ...]:
    _check_grids([each for each in friends if isinstance(each, Grid)], game)
    texts = (text for each in friends for text in (each.patterns if isinstance(each, Grid) else [each]))
    return tuple(dict.fromkeys(parse_pattern(text, game.words.length) for text in texts))


def _check_grids(grids: Sequence[Grid], game: Game) -> None:
    """A grid of another puzzle could rule out the true answer, and nobody would know."""
    if other := next((grid.game for grid in grids if grid.game.is_not_of(game)), None):
        message = say(
            "Your friend's grid is of {game}, which has another answer than this game.", game=other.name
        )
        raise TilewiseError("bad_grid", message)
    numbers = sorted({grid.number for grid in grids if grid.number is not None})
    if len(numbers) > 1:
        message = say(
            "The grids are of puzzles {first} and {last}: give only those of yours.",
            first=numbers[0],
            last=numbers[-1],
        )
        raise TilewiseError("bad_grid", message)
    if widths := {len(grid.patterns[0]) for grid in grids} - {game.words.length}:
        message = say_count(
            "A friend's grid has {count} tile a row, but this game has {length} letters.",
            "A friend's grid has {count} tiles a row, but this game has {length} letters.",
            min(widths),
            length=game.words.length,
        )
        raise TilewiseError("bad_grid", message)
    if numbers and (day := known_puzzle_day(game)) and numbers[0] != puzzle_number(day):
        message = say(
            "Your friend's grid is of puzzle {theirs}, but this game is puzzle {ours}. "
            "Leave the grid out, or give {theirs:d} as the date.",
            theirs=numbers[0],
            ours=puzzle_number(day),
        )
        raise TilewiseError("bad_grid", message)
