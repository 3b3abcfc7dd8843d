"""Time and memory of reading one year and ten years of ten people's chat, natively and in the browser."""

import tracemalloc
from random import Random

from tools.bench.own_words import in_browser, natively
from tools.benchmarks import print_table
from tools.browser import browser_bridge
from tools.chats import NAMES, WRITERS, group

YEARS = (1, 10)
LAYOUTS = ("WhatsApp", "WhatsApp, zip", "Discord, split", "Telegram, JSON", "Slack, zip")
SEED = 2021


def chat_of(layout: str, years: int) -> bytes:
    """Write a chat in which all ten play every day."""
    written = WRITERS[layout](list(group(NAMES[:10], range(365 * years), Random(SEED), playing=1)))
    return written.encode() if isinstance(written, str) else written


def measured(data: bytes) -> list[list[str]]:
    """Measure natively twice, because tracing memory slows Python, and then in a browser that has just started."""
    timed = natively("chat.read", {}, data)[1]
    tracemalloc.start()
    traced = natively("chat.read", {}, data)[1]
    tracemalloc.stop()
    with browser_bridge() as bridge:
        return [
            ["native", *timed[:-1], traced[-1]],
            ["browser", *in_browser(bridge, "chat.read", {}, data)[1]],
        ]


def main() -> None:
    """Print the table."""
    chats = ((layout, years, chat_of(layout, years)) for layout in LAYOUTS for years in YEARS)
    rows = [
        [layout, str(years), f"{len(data) / 10**6:.1f}", *row]
        for layout, years, data in chats
        for row in measured(data)
    ]
    print_table(["layout", "years", "file, MB", "where", "ms", "longest slice, ms", "peak memory, MB"], rows)
