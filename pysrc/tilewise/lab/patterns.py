"""The patterns of many guesses against many answers, for a strategy that a programmer writes with numpy."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from tilewise.arrays import Codes, Indices
from tilewise.errors import TilewiseError
from tilewise.messages import say
from tilewise.words.word_list import WordList

MAX_PAIRS = 500_000_000
_BLOCK_PAIRS = 2_000_000


def codes_between(words: WordList, guesses: Indices, answers: Indices) -> Codes:
    """Return the codes [guesses, answers], given both as positions in the list."""
    if len(guesses) * len(answers) > MAX_PAIRS:
        message = say("One call gives at most {most} patterns. Ask for fewer at a time.", most=MAX_PAIRS)
        raise TilewiseError("too_large", message)
    table = words.patterns
    codes = np.empty((len(guesses), len(answers)), np.min_scalar_type(table.solved))
    if codes.size:
        is_whole_list = np.array_equal(guesses, np.arange(len(words)))
        step = max(_BLOCK_PAIRS // len(guesses), 1)
        for start in range(0, len(answers), step):
            some = slice(start, start + step)
            codes[:, some] = table.matrix(answers[some], slice(None) if is_whole_list else guesses).T
    return codes


def codes_between_words(words: WordList, guesses: Sequence[str], answers: Sequence[str]) -> Codes:
    """Return the codes [guesses, answers] of words that need not be on the list."""
    wanted = {*guesses, *answers}
    if not wanted <= words.index.keys():
        even = np.ones(len(wanted))
        words = replace(words, words=tuple(sorted(wanted)), prior=even, frequency=even, everyday=None)
    rows, columns = (np.array([words.index[word] for word in some], np.intp) for some in (guesses, answers))
    return codes_between(words, rows, columns)
