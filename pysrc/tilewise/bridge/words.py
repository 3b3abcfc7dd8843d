"""The player's own word lists."""

from tilewise.api import Sliced
from tilewise.api.grids import read_text
from tilewise.api.own_words import OwnList, WordFile, read_word_files
from tilewise.bridge.request import Request, own_lists

_KEPT_LISTS = 2


def load(request: Request) -> Sliced[OwnList]:
    """Read a list from the buffer: a file of words, then `answers_size` bytes of a file of answers.

    With a file of answers alone, the guesses are the English ones.
    """
    data, answers_file = request.data or b"", request["answers_file"]
    split = max(0, len(data) - (request["answers_size"] or 0))
    own = yield from read_word_files.sliced(
        WordFile(request["words_file"] or "The file", data[:split])
        if split or request["words_file"] or not answers_file
        else None,
        WordFile(answers_file, data[split:]) if answers_file else None,
        length=request["length"] or None,
        settings={"list": "open"},
        **request.given("fold_accents", "keep_letters", "name"),
    )
    own_lists.pop(own.name, None)
    own_lists[own.name] = own.words
    for name in list(own_lists)[:-_KEPT_LISTS]:
        del own_lists[name]
    return own


def text(request: Request) -> str:
    """Turn the buffer, which is any text file, into text."""
    return read_text(request.data or b"")


COMMANDS = {"load": load, "text": text}
