"""The player's own word lists."""

from dataclasses import replace
from functools import partial
from typing import TypedDict

from tilewise.bridge.request import Request, own_lists
from tilewise.formats.own_words.files import WordFile
from tilewise.formats.own_words.own_list import read_kept_list, read_own_list
from tilewise.formats.text import decode_text
from tilewise.solver.slices import Sliced
from tilewise.words.manifest import load_list
from tilewise.words.spelling import Spelling, normalize

_KEPT_LISTS = 2


class LengthCount(TypedDict):
    length: int
    count: int


class LoadedList(TypedDict):
    name: str
    length: int
    count: int
    answers: int
    alphabet: str
    spelling: Spelling
    lengths: list[LengthCount]
    notes: list[str]


def load(request: Request) -> Sliced[LoadedList]:
    """Read a list from the buffer: a file of words, then `answers_size` bytes of a file of answers.

    With a file of answers alone, the guesses are the English ones.
    A list that the device has kept comes with its `name`, so that its links outlive changes to the reader.
    """
    data, answers_file = request.data or b"", request.text("answers_file", "")
    split = max(0, len(data) - request.count("answers_size", 0))
    read = read_kept_list if request.text("name", "") else read_own_list
    words_file = request.text("words_file", "" if answers_file and not split else "The file")
    own = yield from read(
        WordFile(words_file, data[:split]) if words_file else partial(load_list, "open"),
        WordFile(answers_file, data[split:]) if answers_file else None,
        request.count("length", 0) or None,
        Spelling(request.flag("fold_accents"), normalize(request.text("keep_letters", ""))),
    )
    words = replace(own.words, name=request.text("name", own.words.name))
    own_lists.pop(words.name, None)
    own_lists[words.name] = words
    for name in list(own_lists)[:-_KEPT_LISTS]:
        del own_lists[name]
    return {
        "name": words.name,
        "length": words.length,
        "count": len(words),
        "answers": len(words.answers),
        "alphabet": words.alphabet,
        "spelling": words.spelling,
        "lengths": [{"length": length, "count": count} for length, count in own.lengths.items()],
        "notes": own.notes,
    }


def text(request: Request) -> str:
    """Turn the buffer, which is any text file, into text."""
    return decode_text(request.data or b"")


COMMANDS = {"load": load, "text": text}
