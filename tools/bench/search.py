"""How quick `best` is, natively and in the browser, with the opening book closed."""

import json
import random
import statistics
import time
from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeAlias

from tilewise.bridge import handle
from tilewise.feedback.wordle import pattern_of
from tilewise.solver.groups import groups_of
from tilewise.words.manifest import load_list
from tools.benchmarks import print_table
from tools.browser import Bridge, Reply, browser_bridge

Ask: TypeAlias = Callable[[Sequence[Mapping[str, object]]], list[Reply]]
OPENERS = ("tarse", "crane", "adieu", "cloud", "fuzzy")
PATTERNS = 12
RUNS = 5
GAMES = 200


def main() -> None:
    """Print the figures of both runtimes side by side."""
    native = _figures(lambda requests: [_ask_natively(request) for request in requests])
    with browser_bridge() as bridge:
        browser = _figures(bridge.ask_all)
        memory = _memory_after_games(bridge)
    rows = [[name, native[name], browser[name]] for name in native]
    print_table(["measure", "native", "browser"], [*rows, [f"heap after that and {GAMES} games", "", memory]])


def _figures(ask: Ask) -> dict[str, str]:
    ask([_request(name, ["slate:00110"], hard=False, limit=10) for name in ("nyt", "original")])
    figures = {}
    for hard, mode in ((False, ""), (True, ", hard mode")):
        figures[f"every position after SALET on `original`{mode}"] = _salet(ask, hard=hard)
        replies = ask([_request("nyt", [row], hard=hard, limit=10) for row in _second_moves()])
        figures[f"second move on `nyt`{mode}: first advice"] = _spread(
            [_first_ms(reply) for reply in replies]
        )
        figures[f"second move on `nyt`{mode}: settled"] = _spread([reply.ms for reply in replies])
        figures[f"second move on `nyt`{mode}: longest slice"] = _spread(
            [each.longest_slice_ms for each in replies]
        )
    return figures


def _request(name: str, rows: list[str], *, hard: bool, limit: int, book: bool = False) -> dict[str, object]:
    game = {"list": name, "rows": rows, "hard": hard}
    return {"command": "game.suggest", "game": game, "options": {"limit": limit, "book": book}}


def _salet(ask: Ask, *, hard: bool) -> str:
    words = load_list("original")
    groups = groups_of(words, "salet", words.answers)
    requests = [_request("original", [f"salet:{pattern}"], hard=hard, limit=1) for pattern in groups]
    runs = sorted((ask(requests) for _ in range(RUNS)), key=lambda run: sum(reply.ms for reply in run))
    replies = runs[RUNS // 2]
    pairs = zip(replies, groups.values(), strict=True)
    total = sum((1 + reply.result["suggestions"][0]["score"]) * len(group) for reply, group in pairs)
    proven = sum(reply.result["proven"] for reply in replies)
    return f"{total:,.0f} guesses, {proven} of {len(groups)} proven, {sum(reply.ms for reply in replies) / 1000:.1f} s"


def _second_moves() -> list[str]:
    """List the rows that leave the most words, after good openers and bad ones."""
    words, rows = load_list("nyt"), []
    for opener in OPENERS:
        largest = sorted(groups_of(words, opener, words.answers).items(), key=lambda group: -len(group[1]))
        rows += [f"{opener}:{pattern}" for pattern, _ in largest[:PATTERNS]]
    return rows


def _first_ms(reply: Reply) -> float:
    return reply.slices[0][0] if reply.slices else reply.ms


def _spread(times: list[float]) -> str:
    return f"median {statistics.median(times):.0f} ms, worst {max(times):.0f} ms"


def _memory_after_games(bridge: Bridge) -> str:
    words, memory = load_list("nyt"), 0
    for answer in random.Random(1).choices(words.words, words.prior.tolist(), k=GAMES):
        rows: list[str] = []
        while not rows or not rows[-1].startswith(answer):
            (reply,) = bridge.ask_all([_request("nyt", rows, hard=False, limit=10, book=True)])
            guess, memory = reply.result["suggestions"][0]["word"], reply.memory
            rows.append(f"{guess}:{pattern_of(guess, answer)}")
    return f"{memory / 1e6:.0f} MB"


def _ask_natively(request: Mapping[str, object]) -> Reply:
    """Drive the bridge as the page does."""
    start, longest = time.perf_counter(), 0.0
    slices: list[tuple[float, Any]] = []
    while True:
        before = time.perf_counter()
        reply, now = json.loads(handle(json.dumps(request))), time.perf_counter()
        longest, request = max(longest, now - before), {"command": "next"}
        if reply["done"]:
            return Reply(reply["result"], None, (now - start) * 1000, slices, longest * 1000, 0)
        if reply["result"]:
            slices.append(((now - start) * 1000, reply["result"]))
