"""Time and memory with a player's own list of 15,000 and of 150,000 words, natively and in the browser."""

import json
import random
import time
import tracemalloc
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import Any

from tilewise.bridge import handle
from tilewise.feedback.wordle import pattern_of
from tilewise.words.manifest import load_list
from tools.benchmarks import print_table
from tools.browser import Bridge, browser_bridge

SIZES = (15_000, 150_000)
SEED = 2021

Ask = Callable[[str, Mapping[str, object], bytes | None], tuple[Any, list[str]]]
"""Run a bridge command, and return its result and its measurements."""


def made_up_words(count: int) -> list[str]:
    """Return five-letter words whose letters are as common in each slot as in English."""
    chance, english = random.Random(SEED), load_list("all").words
    words: dict[str, None] = {}
    while len(words) < count:
        words["".join(chance.choice(english)[slot] for slot in range(5))] = None
    return list(words)


def steps(ask: Ask, words: list[str]) -> Iterator[list[str]]:
    """Read a CSV file of the words with Zipf's frequencies, and advise on the first two guesses."""
    content = "word,count\n" + "".join(f"{word},{10**8 // rank}\n" for rank, word in enumerate(words, 10))
    own, measured = ask("words.load", {}, content.encode())
    yield ["read the file", *measured]
    rows: list[str] = []
    for step in ("first guess", "second guess"):
        advice, measured = ask("game.suggest", {"game": {"list": own["name"], "rows": rows}}, None)
        yield [step, *measured]
        guess = advice["suggestions"][0]["word"]
        rows.append(f"{guess}:{pattern_of(guess, words[-1])}")


def natively(command: str, fields: Mapping[str, object], data: bytes | None) -> tuple[Any, list[str]]:
    """Measure the whole time, the longest slice, and the peak of traced memory."""
    request, slices = {"id": 1, "command": command, **fields}, []
    while True:
        started = time.perf_counter()
        reply = json.loads(handle(json.dumps(request), data))
        slices.append(1000 * (time.perf_counter() - started))
        if reply["done"]:
            return reply["result"], _cells(sum(slices), max(slices), tracemalloc.get_traced_memory()[1])
        request = {"id": 1, "command": "next"}


def in_browser(
    bridge: Bridge, command: str, fields: Mapping[str, object], data: bytes | None
) -> tuple[Any, list[str]]:
    """Measure the whole time, the longest slice, and the WebAssembly heap."""
    reply = bridge.ask(command, fields, data)
    return reply.result, _cells(reply.ms, reply.longest_slice_ms, reply.memory)


def native_rows(words: list[str]) -> list[list[str]]:
    """Run twice, because tracing memory slows Python."""
    timed = list(steps(natively, words))
    tracemalloc.start()
    traced = list(steps(natively, words))
    tracemalloc.stop()
    return [[*times[:-1], memory[-1]] for times, memory in zip(timed, traced, strict=True)]


def main() -> None:
    """Print the table."""
    rows = []
    for size in SIZES:
        words = made_up_words(size)
        rows += [[f"{size:,}", "native", *row] for row in native_rows(words)]
        with browser_bridge() as bridge:
            rows += [[f"{size:,}", "browser", *row] for row in steps(partial(in_browser, bridge), words)]
    print_table(["words", "where", "step", "ms", "longest slice, ms", "peak memory, MB"], rows)


def _cells(ms: float, longest_slice_ms: float, memory: int) -> list[str]:
    return [f"{ms:,.0f}", f"{longest_slice_ms:,.0f}", f"{memory / 2**20:.0f}"]
