"""The player's own word lists."""

from dataclasses import replace

from tilewise.bridge.request import Request, own_lists
from tilewise.formats.word_file.entries import Folding
from tilewise.formats.word_file.own_list import WordFile, read_own_list
from tilewise.lists.spelling import normalize
from tilewise.solver.slices import Sliced

_KEPT_LISTS = 2


def load(request: Request) -> Sliced[dict[str, object]]:
    """Read a list from the buffer: a file of words, then `answers_size` bytes of a file of answers.

    A list that the device has kept comes with its `name`, so that its links outlive changes to the reader.
    """
    data, answers_file = request.data or b"", request.text("answers_file", "")
    split = max(0, len(data) - request.count("answers_size", 0))
    own = yield from read_own_list(
        WordFile(request.text("words_file", "The file"), data[:split]),
        WordFile(answers_file, data[split:]) if answers_file else None,
        request.count("length", 0) or None,
        Folding(request.flag("fold_accents"), normalize(request.text("keep_letters", ""))),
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
        "lengths": [{"length": length, "count": count} for length, count in own.lengths.items()],
        "notes": own.notes,
    }


COMMANDS = {"load": load}
