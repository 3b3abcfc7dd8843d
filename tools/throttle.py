"""A slow link and a slow processor that reach the worker too, which DevTools' CPU throttling does not."""

import os
import signal
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler
from pathlib import Path

from playwright.sync_api import Browser

from tools.server import SiteServer

_CHUNK = 16_384
_RUN_SECONDS = 0.003


class SlowServer(SiteServer):
    """All connections share one link of so many bits a second."""

    def __init__(self, folder: Path, bits_per_second: float) -> None:
        super().__init__(folder)
        self._seconds_per_byte = 8 / bits_per_second
        self._free_at = 0.0
        self._turn = threading.Lock()

    def deliver(self, handler: BaseHTTPRequestHandler, name: str, body: bytes) -> None:
        """Send each chunk when the link would have carried it."""
        for start in range(0, len(body), _CHUNK):
            chunk = body[start : start + _CHUNK]
            with self._turn:
                due = self._free_at = (
                    max(self._free_at, time.monotonic()) + len(chunk) * self._seconds_per_byte
                )
            time.sleep(max(due - time.monotonic(), 0))
            super().deliver(handler, name, chunk)


@contextmanager
def slowed(browser: Browser, times: float) -> Iterator[None]:
    """Let the browser's open pages run for only 1/`times` of the time, by pausing their processes."""
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    renderers = [process["id"] for process in processes if process["type"] == "renderer" and times > 1]
    done = threading.Event()

    def pause_repeatedly() -> None:
        while renderers and not done.is_set():
            resumed_at = time.monotonic()
            time.sleep(_RUN_SECONDS)
            _signal(renderers, signal.SIGSTOP)
            time.sleep((time.monotonic() - resumed_at) * (times - 1))
            _signal(renderers, signal.SIGCONT)

    thread = threading.Thread(target=pause_repeatedly)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()


def _signal(processes: list[int], number: signal.Signals) -> None:
    for process in processes:
        with suppress(ProcessLookupError):
            os.kill(process, number)
