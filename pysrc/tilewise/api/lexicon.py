"""What is known of a single word: what it means, and when it was the answer."""

from dataclasses import dataclass
from datetime import date

from tilewise.api import arguments
from tilewise.game.game import Game
from tilewise.words.definitions import Sense, senses_of
from tilewise.words.history import Use
from tilewise.words.manifest import entry_of
from tilewise.words.spelling import parse_word

__all__ = ["Definition", "Entry", "Sense", "define", "definition", "look_up"]


@dataclass(frozen=True)
class Definition:
    """An English word with its senses, commonest first."""

    word: str
    senses: tuple[Sense, ...]


@dataclass(frozen=True)
class Entry:
    """`senses` is None on a list in another language, and `used` and `until` on one without a history."""

    word: str
    known: bool
    senses: tuple[Sense, ...] | None
    used: tuple[Use, ...] | None
    until: date | None


def define(word: str) -> tuple[Sense, ...]:
    """Return the senses of an English word, commonest first. An inflection has its stem's."""
    return definition(word).senses


def definition(word: str) -> Definition:
    """Return an English word as it was understood, with its senses."""
    read = parse_word(arguments.text("word", word))
    return Definition(read, senses_of(read))


def look_up(game: Game, word: str) -> Entry:
    """Describe a word of a game's list, with only the answers before the game's day."""
    words = arguments.game_of(game).words
    read, listed, history = words.parse(word), entry_of(words), words.history
    senses = senses_of(read) if listed and listed.english else None
    return Entry(
        read,
        read in words,
        senses,
        history.uses(read) if history else None,
        history.until if history else None,
    )
