"""Read whole word files: all their lists, in the spelling that their letters show."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import get_args

from tilewise.errors import TilewiseError, quoted
from tilewise.formats.own_words.cells import Table, is_answers_name
from tilewise.formats.own_words.entries import Entries, read_table, some
from tilewise.formats.own_words.tables import tables_in
from tilewise.formats.text import decode_with_encoding, not_text
from tilewise.messages import say
from tilewise.solver.slices import Sliced
from tilewise.words.hangul import SYLLABLES, Hangul, split_syllables
from tilewise.words.spelling import MAX_LENGTH, MIN_LENGTH, Spelling

MAX_BYTES = 64 * 2**20

# One Turkish name in a list of another language must not change every I.
_LEAST_TURKISH_SHARE = 0.1


@dataclass(frozen=True)
class WordFile:
    """A file's name, for messages, and its bytes."""

    name: str
    content: bytes


@dataclass(frozen=True)
class Contents:
    """All the words of a file, and its possible answers: the same, unless a list in it is named as those."""

    name: str
    words: Entries
    answers: Entries


def read_files(
    files: Sequence[WordFile], chosen: Spelling, length: int | None
) -> Sliced[tuple[list[Contents], Spelling]]:
    """Return what each file holds, and how its words are spelt."""
    notes: list[list[str]] = [[] for _file in files]
    opened = [_tables(file, own) for file, own in zip(files, notes, strict=True)]
    yield
    sample = " ".join(" ".join(row[:1000]) for tables in opened for table in tables for row in table.excerpt)
    spelling = _spelling_of(sample, chosen, length)
    notes[0] += _assumptions(spelling, chosen)
    contents = []
    for file, tables, own in zip(files, opened, notes, strict=True):
        contents.append((yield from _contents(file.name, tables, spelling, Entries(own))))
    return contents, spelling


def about_file(name: str, sentence: str) -> str:
    """Say which file a sentence is about."""
    return say("{file}: {sentence}", file=name, sentence=sentence)


def _tables(file: WordFile, notes: list[str]) -> list[Table]:
    try:
        if len(file.content) > MAX_BYTES:
            raise TilewiseError(
                "too_large", say("The file is larger than the limit of {limit} MB.", limit=MAX_BYTES // 2**20)
            )
        text, encoding = decode_with_encoding(file.content)
        # Russian or Greek from an old editor comes out as Windows-1252's accented letters alone.
        if encoding == "cp1252" and not re.search("[A-Za-z]", text):
            raise not_text()
    except TilewiseError as error:
        raise TilewiseError(error.code, about_file(file.name, error.message)) from None
    if encoding == "cp1252":
        notes.append(say("Read as Windows-1252. If letters look wrong, save the file as UTF-8."))
    return tables_in(text, notes)


def _contents(name: str, tables: list[Table], spelling: Spelling, words: Entries) -> Sliced[Contents]:
    of_answers = [table for table in tables if is_answers_name(table.name)]
    others = [table for table in tables if not is_answers_name(table.name)]
    if not (of_answers and others):
        words.notes.extend([_as_one(tables)] if len(tables) > 1 else [])
        for table in tables:
            yield from read_table(table, spelling, words)
        return Contents(name, words, words)
    answers = Entries(words.notes, skipped=words.skipped, examples=words.examples)
    words.notes.append(
        say(
            "The possible answers are read from {name}; the rest are only guesses.",
            name=quoted(of_answers[0].name),
        )
    )
    for table in (*of_answers, *others):
        yield from read_table(table, spelling, answers if is_answers_name(table.name) else words)
    return Contents(name, words, answers)


def _as_one(tables: list[Table]) -> str:
    names = some([table.name or say("no name") for table in tables], len(tables))
    return say(
        "{count} lists are read as one: {names}. To keep the possible answers apart, name theirs 'answers'.",
        count=len(tables),
        names=names,
    )


def _spelling_of(sample: str, chosen: Spelling, length: int | None) -> Spelling:
    """Add to the player's choices what the words show: Turkish capitals, final letters and Korean tiles."""
    turkish, others = len(re.findall("[ıİğĞ]", sample)), len(re.findall("[iI]", sample))
    dotless = chosen.dotless or turkish > _LEAST_TURKISH_SHARE * others
    korean = SYLLABLES.findall(sample)
    hangul = max(get_args(Hangul), key=lambda tiles: _playable(korean, tiles, length))
    finals = re.search("[ςΣךםןףץ]" if chosen.fold else "[ςΣ]", sample) is not None
    return replace(chosen, dotless=dotless, hangul=hangul, finals=finals)


def _assumptions(spelling: Spelling, chosen: Spelling) -> list[str]:
    """Say what `_spelling_of` added."""
    notes = {
        say("Read as Turkish: I is the capital of ı, and İ of i."): spelling.dotless != chosen.dotless,
        say("Korean is read with one jamo a tile."): spelling.hangul == "jamo",
        say("Korean is read with one key a tile, so ㅘ is ㅗ and ㅏ."): spelling.hangul == "keys",
    }
    return [note for note, applies in notes.items() if applies]


def _playable(words: list[str], tiles: Hangul, length: int | None) -> int:
    """Count the words of the length, or of the commonest length that can be played."""
    lengths = Counter(len(split_syllables(word, tiles)) for word in words)
    return lengths[length] if length else max(lengths[each] for each in range(MIN_LENGTH, MAX_LENGTH + 1))
