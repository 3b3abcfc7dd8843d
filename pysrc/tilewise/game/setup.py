"""The one way from settings to a game, which every door takes."""

from tilewise.game.availability import require
from tilewise.game.clues import parse_clues
from tilewise.game.game import Game
from tilewise.game.rows import parse_pattern, parse_rows
from tilewise.game.rules import PRESETS, Rules
from tilewise.game.setting_kinds import table_of
from tilewise.game.settings import GameSettings, Settings
from tilewise.words.history import History, history_on
from tilewise.words.languages import ENGLISH, LANGUAGES, language_list
from tilewise.words.manifest import load_list
from tilewise.words.spelling import SHOWN
from tilewise.words.word_list import WordList


def list_for(
    settings: GameSettings, words: WordList | None = None, history: History | None = None
) -> WordList:
    """Return the words that settings describe. From here on, messages are written in their spelling.

    `words` stands in for the list that the settings name, and `history` for the packaged one. Only the answers before
    the puzzle's day are passed on.
    """
    known = history_on(settings.date, history)
    words = words or _named_list(settings, known)
    SHOWN.set(words.spelling)
    return words.top(settings.top_n)


def _named_list(settings: GameSettings, history: History) -> WordList:
    """A language other than English has one list, under its code."""
    name = settings.list if settings.language == ENGLISH else settings.language
    usual = load_list(name, settings.length, history)
    return language_list(name, settings.accents) if name in LANGUAGES else usual


def make_game(
    settings: Settings,
    words: WordList | None = None,
    rules: Rules | None = None,
    history: History | None = None,
) -> Game:
    """Make the game that settings describe, with `words` and `history` as in `list_for`.

    Settings that differ from their default change the `rules`, which are the named game's unless given.
    """
    words = list_for(settings, words, history)
    spell = words.spelling.spell
    rules, rows = rules or PRESETS[settings.game], parse_rows(map(spell, settings.rows))
    table, values = table_of(GameSettings), vars(settings)
    changes = {name: values[name] for name in rules.settings if values[name] != table[name].default}
    if settings.gray or settings.green or settings.yellow:
        require(words.under(rules.feedback), "clues")
    return Game(
        words,
        rows,
        rules=rules.changed(**changes),
        clues=parse_clues(
            words.length,
            gray=spell(settings.gray),
            green=spell(settings.green),
            yellow=spell(settings.yellow),
            rows=rows,
        ),
        struck=frozenset(map(spell, settings.struck)),
        friends=tuple(dict.fromkeys(parse_pattern(text, words.length) for text in settings.friends)),
    )
