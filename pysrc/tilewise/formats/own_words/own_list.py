"""Make a word list from a player's own files."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace

import numpy as np

from tilewise.arrays import Floats
from tilewise.errors import TilewiseError
from tilewise.formats.own_words.entries import Entries, Frequencies, some
from tilewise.formats.own_words.files import Contents, WordFile, about_file, read_files
from tilewise.formats.text import decode_text
from tilewise.messages import say, sentences
from tilewise.serializer import in_json
from tilewise.solver.slices import Sliced
from tilewise.words.spelling import MAX_LENGTH, MIN_LENGTH, Spelling, split_words
from tilewise.words.word_list import MAX_WORDS, OWN_PREFIX, WordList

_USUAL_LENGTH = 5
_LEAST_SHARE = 1e-12
# The digits and punctuation of ASCII.
_MARKUP = re.compile(rb"[!-@\[-`{-~]")


@dataclass(frozen=True)
class LengthCount:
    """How many words of one length the files have."""

    length: int
    count: int


@dataclass(frozen=True)
class OwnList:
    """A list, the number of words that its files have at each length, and sentences on how they were read.

    It is `plain` if its files hold words alone and nothing was assumed, so that every release reads them alike.
    """

    words: WordList = field(repr=False)
    lengths: list[LengthCount]
    notes: list[str]
    plain: bool = field(repr=False)

    @property
    @in_json
    def name(self) -> str:
        """The name by which games and links know the list."""
        return self.words.name

    @property
    @in_json
    def length(self) -> int:
        """The length that is played."""
        return self.words.length

    @property
    @in_json
    def count(self) -> int:
        """The number of accepted guesses."""
        return len(self.words)

    @property
    @in_json
    def answers(self) -> int:
        """The number of possible answers."""
        return len(self.words.answers)

    @property
    @in_json
    def alphabet(self) -> str:
        """The letters that the words use."""
        return self.words.alphabet

    @property
    @in_json
    def spelling(self) -> Spelling:
        """How typed text is read."""
        return self.words.spelling


@dataclass(frozen=True)
class Targets:
    """The answers that a benchmark is to play, and sentences on what was left out of their file."""

    answers: list[str]
    notes: list[str]


def read_own_list(
    guesses: WordFile | Callable[[int], WordList],
    answers: WordFile | None,
    length: int | None,
    spelling: Spelling,
) -> Sliced[OwnList]:
    """Read the guesses, and the possible answers if not every guess is one. Frequencies become the prior.

    With a file of answers, `guesses` may be a function that gives the usual list of a length.
    """
    files = [file for file in (guesses, answers) if isinstance(file, WordFile)]
    contents, spelling = yield from read_files(files, spelling, length and _checked(length))
    lengths = _lengths(contents[-1].answers)
    length = _chosen_length(lengths) if length is None else _checked(length)
    possible = _of_length(contents[-1], contents[-1].answers, length)
    if any(possible.values()) and (
        noughts := [word for word, frequency in possible.items() if frequency == 0]
    ):
        contents[-1].words.notes.append(
            say("Only guesses, since their frequency is 0: {examples}.", examples=some(noughts, len(noughts)))
        )
    accepted = _accepted(contents[0], length) if isinstance(guesses, WordFile) else _usual(guesses, length)
    yield
    words = yield from _word_list(accepted, possible)
    named = len(contents) > 1
    notes = [
        about_file(file.name, note) if named else note
        for file in contents
        for note in file.words.account(length)
    ]
    plain = not notes and all(_is_bare(file) for file in (guesses, answers) if file)
    counts = [LengthCount(*each) for each in lengths.items()]
    return OwnList(replace(words, spelling=spelling), counts, list(dict.fromkeys(notes)), plain)


def read_kept_list(
    guesses: WordFile | Callable[[int], WordList],
    answers: WordFile | None,
    length: int | None,
    spelling: Spelling,
) -> Sliced[OwnList]:
    """Read a list that an earlier release took. If its files are now refused, take each run of letters in them."""
    try:
        return (yield from read_own_list(guesses, answers, length, spelling))
    except TilewiseError:
        guesses = _letters_only(guesses) if isinstance(guesses, WordFile) else guesses
        return (yield from read_own_list(guesses, answers and _letters_only(answers), length, spelling))


def read_target_file(file: WordFile, words: WordList) -> Sliced[Targets]:
    """Read the answers to play on a list. One that comes twice is played twice."""
    length = words.length
    if words.spelling.equations:
        equations = split_words(words.spelling.spell(decode_text(file.content)))
        return Targets(list(map(words.parse, equations)), [])
    (contents,), _spelling = yield from read_files([file], words.spelling, length)
    entries = contents.answers
    answers = [*entries.words[length], *(word for word in entries.repeats.elements() if len(word) == length)]
    if not answers:
        raise TilewiseError(
            "bad_file", say("The file of targets has no word of {length} letters.", length=length)
        )
    if len(answers) > MAX_WORDS:
        raise TilewiseError(
            "too_large", say("There are more targets than the limit of {limit}.", limit=MAX_WORDS)
        )
    del entries.skipped["duplicate"]
    return Targets(
        answers, [sentences(say("Left out of the targets."), note) for note in entries.skips(length)]
    )


def _is_bare(file: WordFile | Callable[[int], WordList]) -> bool:
    return isinstance(file, WordFile) and not _MARKUP.search(file.content)


def _letters_only(file: WordFile) -> WordFile:
    runs = re.findall(r"[^\W\d_]+", file.content.replace(b"\0", b"").decode(errors="replace"))
    return WordFile(file.name, "\n".join(["word", *runs]).encode("utf-8-sig"))


def _lengths(entries: Entries) -> dict[int, int]:
    return {
        length: entries.counts[length]
        for length in range(MIN_LENGTH, MAX_LENGTH + 1)
        if entries.counts[length]
    }


def _chosen_length(lengths: dict[int, int]) -> int:
    """Take the length that most words have. A whole dictionary has none, and is played with five letters."""
    commonest = max(lengths, key=lengths.__getitem__, default=_USUAL_LENGTH)
    if _USUAL_LENGTH in lengths and 2 * lengths[commonest] <= sum(lengths.values()):
        return _USUAL_LENGTH
    return commonest


def _checked(length: int) -> int:
    if not MIN_LENGTH <= length <= MAX_LENGTH:
        raise TilewiseError(
            "bad_length",
            say(
                "A word has {least} to {most} letters, not {length}.",
                least=MIN_LENGTH,
                most=MAX_LENGTH,
                length=length,
            ),
        )
    return length


def _usual(guesses: Callable[[int], WordList], length: int) -> Frequencies:
    return dict.fromkeys(guesses(length).words)


def _accepted(file: Contents, length: int) -> Frequencies:
    if file.answers is file.words:
        return _of_length(file, file.words, length)
    return file.answers.words[length] | file.words.words[length]


def _of_length(file: Contents, entries: Entries, length: int) -> Frequencies:
    kept = entries.words[length]
    if not kept:
        cause = (
            say("{file} has no word of {length} letters.", file=file.name, length=length)
            if _lengths(entries)
            else say(
                "{file} has no word of {least} to {most} letters.",
                file=file.name,
                least=MIN_LENGTH,
                most=MAX_LENGTH,
            )
        )
        raise TilewiseError("no_words", sentences(cause, *entries.account(length)))
    if len(kept) > MAX_WORDS:
        raise TilewiseError(
            "too_large",
            say(
                "{file} has more words of {length} letters than the limit of {limit}.",
                file=file.name,
                length=length,
                limit=MAX_WORDS,
            ),
        )
    if any(kept.values()) and (blank := [word for word, frequency in kept.items() if frequency is None]):
        entries.notes.append(
            say("Counted as rare, with no frequency to read: {examples}.", examples=some(blank, len(blank)))
        )
    return kept


def _word_list(guesses: Mapping[str, float | None], answers: Mapping[str, float | None]) -> Sliced[WordList]:
    """The words are known to be sound, so this skips the checks of `WordList.from_words`, which are slow."""
    words = tuple(sorted({**guesses, **answers}))
    if len(words) > MAX_WORDS:
        raise TilewiseError(
            "too_large",
            say("The files have {count} words; the limit is {limit}.", count=len(words), limit=MAX_WORDS),
        )
    yield
    of_guesses = _shares(words, guesses)
    yield
    of_answers = of_guesses if answers is guesses else _shares(words, answers)
    yield
    weights = of_answers if of_answers.any() else of_guesses if of_guesses.any() else np.ones(len(words))
    # A frequency of nought rules an answer out, unless none has more.
    ruled_out = 0 if of_answers.any() else -1
    weights = weights * np.fromiter(
        (answers.get(word, ruled_out) != ruled_out for word in words), np.bool_, len(words)
    )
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
