"""Read the answers that a benchmark is to play."""

from tilewise.api.own_words import WordList, read_targets
from tilewise.cli.terminal.output import warn
from tilewise.cli.terminal.progress import progress


def parse_targets(content: bytes, words: WordList) -> list[str]:
    """Return the words of a word file, and warn of the rest. An answer that came twice is played twice."""
    with progress("Reading the targets"):
        targets = read_targets(content, words)
    for note in targets.notes:
        warn(note)
    return targets.answers
