"""The first guess of "Protect my streak", which `tools/safe_opener.py` finds by planning for every accepted word."""

import json
import zlib
from dataclasses import replace
from functools import cache
from typing import Any

from tilewise.game.game import Game
from tilewise.game.settings import Options
from tilewise.solver.advice import Advice, Suggestion, renumbered
from tilewise.solver.best.book import estimates
from tilewise.words.data import data_path
from tilewise.words.word_list import WordList

OPENER_FILE = "books/safe-opener.json"


def has_safe_opener(game: Game, options: Options) -> bool:
    """Say whether a game is at the start of the one that the opener was found for. The prior plays no part."""
    if game.rows or game.hard or not (game.rules.has_book and options.book and options.pool == "all"):
        return False
    same_words = len(game.fitting) == len(game.words) and spelling_digest(game.words) == _stored()["words"]
    return same_words and _stored()["opener"] not in game.struck


def led_by_safe_opener(game: Game, usual: Advice, limit: int) -> Advice:
    """Put the opener before the `usual` ones, with the chance that its plan has under the game's own prior.

    Its score is the mean of its protected games on this list, stored as a `cost` over its estimate so that it follows
    the day's prior. The others keep their own scores, which are those of the default's riskier plans.
    """
    word, worst, costs = _stored()["opener"], _stored()["worst"], _stored()["costs"]
    cost = costs.get(game.words.name, max(costs.values()))
    score = float(estimates(game, [word])[0]) + cost
    first = Suggestion(word, 1, score, possible=True, chance=game.chance(word), worst=worst, estimate=True)
    others = [replace(each, worst=None, estimate=True) for each in usual.suggestions if each.word != word]
    listed = (first, *renumbered(others, 2))
    return Advice(listed[: limit or None], win_chance=1 - sum(map(game.chance, _stored()["lost"])))


def spelling_digest(words: WordList) -> str:
    """Return a fingerprint of a list's words, without their prior."""
    return f"{zlib.crc32(''.join(words.words).encode()):08x}"


@cache
def _stored() -> Any:
    return json.loads(data_path(OPENER_FILE).read_text(encoding="utf-8"))
