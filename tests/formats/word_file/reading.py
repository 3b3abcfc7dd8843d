from tilewise.formats.word_file.entries import Folding
from tilewise.formats.word_file.own_list import WordFile, read_own_list
from tilewise.solver.slices import complete


def read(content, answers=None, length=None, **folding):
    words = WordFile("words.txt", content.encode() if isinstance(content, str) else content)
    answer_file = None if answers is None else WordFile("answers.txt", answers.encode())
    return complete(read_own_list(words, answer_file, length, Folding(**folding)))


def priors(own):
    return dict(zip(own.words.words, own.words.prior.tolist(), strict=True))
