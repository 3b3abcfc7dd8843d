"""Read the answers that a benchmark is to play."""

from tilewise.cli.output import warn
from tilewise.errors import TilewiseError, quoted
from tilewise.formats.word_file.entries import Folding, read_entries
from tilewise.lists.words import MAX_WORDS
from tilewise.solver.slices import complete


def parse_targets(content: bytes, length: int, folding: Folding) -> list[str]:
    """Return the words of a word file, and warn of the rest. An answer that came twice is played twice."""
    entries = complete(read_entries(content, folding))
    skipped = dict(entries.skipped)
    words = [*entries.words, *skipped.pop("a duplicate", ())]
    skipped[f"not {length} letters long"] = [word for word in words if len(word) != length]
    targets = [word for word in words if len(word) == length]
    if not targets:
        raise TilewiseError("bad_file", f"The file of targets has no word of {length} letters.")
    if len(targets) > MAX_WORDS:
        raise TilewiseError("too_large", f"There are {len(targets):,} targets; the limit is {MAX_WORDS:,}.")
    for reason, texts in skipped.items():
        if texts:
            warn(f"Left out of the targets, as {reason}: {quoted(', '.join(texts))} ({len(texts):,} in all).")
    return targets
