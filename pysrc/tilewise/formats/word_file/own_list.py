"""Make a word list from a player's own files."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

import numpy as np

from tilewise.arrays import Floats
from tilewise.errors import TilewiseError, quoted
from tilewise.formats.word_file.entries import Entries, Folding, read_entries
from tilewise.lists.spelling import MAX_LENGTH, MIN_LENGTH
from tilewise.lists.words import MAX_WORDS, OWN_PREFIX, WordList
from tilewise.solver.slices import Sliced

_USUAL_LENGTH = 5
_EXAMPLES = 3
_LEAST_SHARE = 1e-12


@dataclass(frozen=True)
class WordFile:
    """A file's name, for messages, and its bytes."""

    name: str
    content: bytes


@dataclass(frozen=True)
class OwnList:
    """A list, the number of words that its files have at each length, and sentences on how they were read."""

    words: WordList
    lengths: dict[int, int]
    notes: list[str]


def read_own_list(
    guesses: WordFile | WordList, answers: WordFile | None, length: int | None, folding: Folding
) -> Sliced[OwnList]:
    """Read the guesses, and the possible answers if not every guess is one. Frequencies become the prior."""
    files = [(guesses.name, (yield from _read(guesses, folding)))] if isinstance(guesses, WordFile) else []
    if answers:
        files.append((answers.name, (yield from _read(answers, folding))))
    lengths = _lengths(files[-1][1].words)
    length = _chosen_length(lengths) if length is None else _checked(length)
    kept = [_of_length(name, entries, length) for name, entries in files]
    yield
    accepted = kept[0] if isinstance(guesses, WordFile) else dict.fromkeys(guesses.words)
    words = yield from _word_list(accepted, kept[-1])
    notes = [
        f"{name}: {note}" if len(files) > 1 else note for name, entries in files for note in _account(entries)
    ]
    return OwnList(words, lengths, notes)


def _read(file: WordFile, folding: Folding) -> Sliced[Entries]:
    try:
        return (yield from read_entries(file.content, folding))
    except TilewiseError as error:
        raise TilewiseError(error.code, f"{file.name}: {error.message}") from None


def _lengths(words: Iterable[str]) -> dict[int, int]:
    counts = Counter(map(len, words))
    return {length: counts[length] for length in range(MIN_LENGTH, MAX_LENGTH + 1) if counts[length]}


def _chosen_length(lengths: dict[int, int]) -> int:
    """Take the length that most words have. A whole dictionary has none, and is played with five letters."""
    commonest = max(lengths, key=lengths.__getitem__, default=_USUAL_LENGTH)
    if _USUAL_LENGTH in lengths and 2 * lengths[commonest] <= sum(lengths.values()):
        return _USUAL_LENGTH
    return commonest


def _checked(length: int) -> int:
    if not MIN_LENGTH <= length <= MAX_LENGTH:
        raise TilewiseError("bad_length", f"A word has {MIN_LENGTH} to {MAX_LENGTH} letters, not {length}.")
    return length


def _of_length(name: str, entries: Entries, length: int) -> dict[str, float | None]:
    kept = {word: frequency for word, frequency in entries.words.items() if len(word) == length}
    if others := [word for word in entries.words if len(word) != length]:
        entries.skipped[f"not {length} letters long"] = others
    if not kept:
        wanted = f"{length}" if _lengths(entries.words) else f"{MIN_LENGTH} to {MAX_LENGTH}"
        raise TilewiseError(
            "no_words", " ".join([f"{name} has no word of {wanted} letters.", *_account(entries)])
        )
    if any(kept.values()) and (blank := [word for word, frequency in kept.items() if frequency is None]):
        entries.notes.append(f"Counted as rare, with no frequency to read: {_some(blank)}.")
    return kept


def _account(entries: Entries) -> list[str]:
    skipped = (
        f"Skipped {len(texts):,} ({reason}): {_some(texts)}." for reason, texts in entries.skipped.items()
    )
    return [*entries.notes, *skipped]


def _some(texts: list[str]) -> str:
    return ", ".join(map(quoted, texts[:_EXAMPLES])) + (" and more" if len(texts) > _EXAMPLES else "")


def _word_list(guesses: Mapping[str, float | None], answers: Mapping[str, float | None]) -> Sliced[WordList]:
    """The words are known to be sound, so this skips the checks of `WordList.from_words`, which are slow."""
    words = tuple(sorted({**guesses, **answers}))
    if len(words) > MAX_WORDS:
        raise TilewiseError("too_large", f"The files have {len(words):,} words; the limit is {MAX_WORDS:,}.")
    yield
    of_guesses = _shares(words, guesses)
    yield
    of_answers = of_guesses if answers is guesses else _shares(words, answers)
    yield
    weights = of_answers if of_answers.any() else of_guesses if of_guesses.any() else np.ones(len(words))
    weights = weights * np.fromiter(map(answers.__contains__, words), np.bool_, len(words))
    zipf = np.log10(np.maximum((of_guesses if of_guesses.any() else of_answers) * 1e9, 1))
    unnamed = WordList("own", words, weights / weights.sum(), zipf)
    return replace(unnamed, name=OWN_PREFIX + unnamed.digest)


def _shares(words: tuple[str, ...], frequencies: Mapping[str, float | None]) -> Floats:
    """Return each word's share of the frequencies, if any. A word without one gets half the least."""
    amounts = np.minimum([frequencies.get(word) or 0.0 for word in words], 1e300)
    if not amounts.any():
        return np.zeros(len(words))
    amounts = amounts / amounts.max()
    amounts = np.maximum(amounts, max(amounts[amounts > 0].min() / 2, _LEAST_SHARE))
    shares: Floats = amounts / amounts.sum()
    return shares
