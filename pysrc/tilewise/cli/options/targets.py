"""Read the answers that a benchmark is to play."""

from tilewise.cli.terminal.output import warn
from tilewise.cli.terminal.progress import progress
from tilewise.errors import TilewiseError
from tilewise.formats.own_words.files import WordFile, read_files
from tilewise.formats.text import decode_text
from tilewise.solver.slices import complete
from tilewise.words.spelling import split_words
from tilewise.words.word_list import MAX_WORDS, WordList


def parse_targets(content: bytes, words: WordList) -> list[str]:
    """Return the words of a word file, and warn of the rest. An answer that came twice is played twice."""
    length = words.length
    if words.spelling.equations:
        return [words.parse(each) for each in split_words(words.spelling.spell(decode_text(content)))]
    with progress("Reading the targets"):
        (file,), _spelling = complete(read_files([WordFile("The targets", content)], words.spelling, length))
    entries = file.answers
    targets = [*entries.words[length], *(word for word in entries.repeats.elements() if len(word) == length)]
    if not targets:
        raise TilewiseError("bad_file", f"The file of targets has no word of {length} letters.")
    if len(targets) > MAX_WORDS:
        raise TilewiseError("too_large", f"There are more targets than the limit of {MAX_WORDS:,}.")
    del entries.skipped["a duplicate"]
    for note in entries.skips(length):
        warn(f"Left out of the targets. {note}")
    return targets
