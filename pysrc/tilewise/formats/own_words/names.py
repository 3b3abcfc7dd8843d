"""What the name of a column or of a list says that it holds."""

import re

_WORD = re.compile(
    r"words?|word.?list|guess(es)?|answers?|solutions?|terms?|lemma|palabras?|palavras?|mots?|wort|wörter"
    r"|parol[ae]|woord(en)?|ord|kelime|слов[оа]"
)
_FREQUENCY = re.compile(
    r"fr[eé][qck]|count(?!r)|weight|zipf|prob|prior|occur|likel|popular|share|percent|per.?million|%"
    r"|häufig|anzahl|vorkommen|aantal|antal|ocurr|ocorr|cantidad|conteo|poids|peso|gewicht|sıklık|частот"
    r"|^(n|f|p|w|tf|wf|cnt|num|hits|uses|usage|times|total|score|value|amount|log.?p|ln.?p)$"
)
_LOG = re.compile(r"(?<![a-z])(log|lg|ln)(?!in|ic|o)|log(prob|freq|count|10|2|$)")
_ANSWERS = re.compile(r"answer|solu|target|secret|lösung|respuesta|resposta")
_GUESSES = re.compile(r"guess|valid|allow|accept|dictionar|word|list|data")
_NOT = re.compile(r"(?<![a-z])(non|not)")


def is_word_name(name: str) -> bool:
    """Say whether a column is named as one of words."""
    return _WORD.fullmatch(name.lower()) is not None


def is_frequency_name(name: str) -> bool:
    """Say whether a column is named as one of frequencies. A rank by frequency is not one."""
    return bool(_FREQUENCY.search(name) or log_base(name)) and not re.search("rank|rang", name)


def log_base(name: str) -> str | None:
    """Return the base, `10`, `2` or `e`, if a column is named as one of logarithms."""
    if "zipf" not in name and not _LOG.search(name):
        return None
    return "10" if re.search("zipf|10|lg", name) else "2" if "2" in name else "e"


def is_answers_name(name: str) -> bool:
    """Say whether a list is named as the possible answers."""
    return bool(_ANSWERS.search(name.lower())) and not _NOT.search(name.lower())


def is_list_name(name: str) -> bool:
    """Say whether a key is one that a list of words would have."""
    return bool(is_word_name(name) or _ANSWERS.search(name.lower()) or _GUESSES.search(name.lower()))
