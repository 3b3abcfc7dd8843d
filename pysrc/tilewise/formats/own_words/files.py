"""Read whole word files: all their lists, in the spelling that they share."""

from collections.abc import Sequence
from dataclasses import dataclass

from tilewise.errors import TilewiseError, quoted
from tilewise.formats.own_words.cells import Table
from tilewise.formats.own_words.entries import Entries, read_table, some
from tilewise.formats.own_words.names import is_answers_name
from tilewise.formats.own_words.script import assumptions, spelling_of
from tilewise.formats.own_words.tables import tables_in
from tilewise.formats.text import decode_with_encoding
from tilewise.solver.slices import Sliced
from tilewise.words.spelling import Spelling

MAX_BYTES = 64 * 2**20
_UNSURE = {"cp1252": "Windows-1252", "utf_16_le": "UTF-16", "utf_16_be": "UTF-16"}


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
    spelling = spelling_of(sample, chosen, length)
    notes[0] += assumptions(spelling, chosen)
    contents = []
    for file, tables, own in zip(files, opened, notes, strict=True):
        contents.append((yield from _contents(file.name, tables, spelling, Entries(own))))
    return contents, spelling


def _tables(file: WordFile, notes: list[str]) -> list[Table]:
    try:
        if len(file.content) > MAX_BYTES:
            raise TilewiseError("too_large", f"The file is larger than the limit of {MAX_BYTES // 2**20} MB.")
        text, encoding = decode_with_encoding(file.content)
    except TilewiseError as error:
        raise TilewiseError(error.code, f"{file.name}: {error.message}") from None
    if encoding in _UNSURE and not text.isascii():
        notes.append(f"Read as {_UNSURE[encoding]}. If letters look wrong, save the file as UTF-8.")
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
        f"The possible answers are read from {quoted(of_answers[0].name)}; the rest are only guesses."
    )
    for table in (*of_answers, *others):
        yield from read_table(table, spelling, answers if is_answers_name(table.name) else words)
    return Contents(name, words, answers)


def _as_one(tables: list[Table]) -> str:
    names = some([table.name or "no name" for table in tables], len(tables))
    return f"{len(tables):,} lists are read as one: {names}. To keep the possible answers apart, name theirs 'answers'."
