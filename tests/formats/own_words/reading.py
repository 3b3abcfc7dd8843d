from tilewise.formats.own_words.files import WordFile
from tilewise.formats.own_words.own_list import read_own_list
from tilewise.solver.slices import complete
from tilewise.words.spelling import Spelling


def read(content, answers=None, length=None, accents=False, keep=""):
    words = WordFile("words.txt", content.encode() if isinstance(content, str) else content)
    answer_file = None if answers is None else WordFile("answers.txt", answers.encode())
    return complete(read_own_list(words, answer_file, length, Spelling(accents, keep)))


def priors(own):
    return dict(zip(own.words.words, own.words.prior.tolist(), strict=True))
