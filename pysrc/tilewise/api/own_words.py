"""A player's own word files."""

import logging
from collections.abc import Iterable, Mapping
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import IO, Any, TypeAlias

from tilewise.api import arguments
from tilewise.api.question import question
from tilewise.errors import TilewiseError
from tilewise.formats.own_words.files import MAX_BYTES, WordFile
from tilewise.formats.own_words.own_list import (
    OwnList,
    Targets,
    read_kept_list,
    read_own_list,
    read_target_file,
)
from tilewise.game.rows import parse_rows
from tilewise.game.settings import GameSettings, chosen
from tilewise.game.setup import list_for
from tilewise.messages import say
from tilewise.solver.slices import Sliced
from tilewise.words.hangul import SYLLABLES
from tilewise.words.languages import LANGUAGES
from tilewise.words.spelling import Spelling, normalize
from tilewise.words.word_list import WordList

__all__ = [
    "MAX_BYTES",
    "OwnList",
    "Targets",
    "WordFile",
    "WordList",
    "read_targets",
    "read_word_files",
    "read_words",
]

File: TypeAlias = str | PathLike[str] | bytes | IO[str] | IO[bytes] | WordFile
"""A file's path, its bytes, or the open file."""


def read_words(
    file: File,
    answers: File | None = None,
    *,
    length: int | None = None,
    fold_accents: bool = False,
    keep_letters: str = "",
) -> WordList:
    """Read a word file, and another of possible `answers` if not every word is one. How they were read is logged."""
    own = read_word_files(
        _word_file(file), answers, length=length, fold_accents=fold_accents, keep_letters=keep_letters
    )
    for note in own.notes:
        logging.getLogger("tilewise").warning(note)
    return own.words


@question
def read_word_files(
    file: File | None,
    answers: File | None = None,
    *,
    length: int | None = None,
    fold_accents: bool = False,
    keep_letters: str = "",
    settings: Mapping[str, Any] | None = None,
    rows: Iterable[str] = (),
    name: str | None = None,
) -> Sliced[OwnList]:
    """Read word files, with an account of how they were read.

    A game's `settings` give the language's spelling, and the guesses if there is no `file` of them. Typed `rows` give
    the length, if `length` does not. A list that was read before keeps its `name`, so that its links go on working.
    """
    settings = settings or {}
    spelling = _spelling(settings, bool(fold_accents), keep_letters)
    length = _length_of(rows, spelling) if length is None else arguments.whole("length", length)

    def usual_guesses(letters: int) -> WordList:
        return list_for(GameSettings(**chosen(GameSettings, {**settings, "length": letters, "top_n": 0})))

    guesses = usual_guesses if file is None and answers is not None else _word_file(file)
    read = read_kept_list if name else read_own_list
    own = yield from read(guesses, None if answers is None else _word_file(answers), length, spelling)
    return (
        replace(own, words=replace(own.words, name=arguments.checked("name", name, str, "text")))
        if name
        else own
    )


@question
def read_targets(content: bytes, words: WordList) -> Sliced[Targets]:
    """Read the answers that a benchmark is to play on a list, from the bytes of any word file."""
    return (yield from read_target_file(WordFile(say("The targets"), content), words))


def _spelling(settings: Mapping[str, Any], fold: bool, keep: object) -> Spelling:
    language = LANGUAGES.get(settings.get("language") or "")
    spelling = language.spelling(settings.get("accents") or GameSettings.accents) if language else Spelling()
    kept = normalize(arguments.checked("letters to keep", keep, str, "text"))
    return replace(spelling, fold=True, keep=kept) if fold else spelling


def _length_of(rows: Iterable[str], spelling: Spelling) -> int | None:
    """How many tiles a Korean word takes is known only from the file."""
    typed = spelling.spell(" ".join(rows))
    played = () if SYLLABLES.search(typed) else parse_rows([typed])
    return len(played[0].guess) if played else None


def _word_file(file: Any) -> WordFile:
    if isinstance(file, WordFile):
        return file
    try:
        if isinstance(file, str | PathLike):
            with Path(file).open("rb") as opened:
                return WordFile(str(file), opened.read(MAX_BYTES + 1))
        content = file.read(MAX_BYTES + 1) if hasattr(file, "read") else file
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise TilewiseError(
            "bad_file", say("Cannot read {file}: {cause}.", file=str(file), cause=str(cause))
        ) from error
    content = content.encode() if isinstance(content, str) else content
    return WordFile(
        say("The file"), arguments.checked("word file", content, bytes, "a path, bytes or an open file")
    )
