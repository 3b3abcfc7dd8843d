"""A server on this machine that stands in for the daily endpoint and for X."""

import json
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

SILENCE, HANG_UP, TRICKLE = object(), object(), object()


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        self.server.requests.append((self.path, self.headers, body))
        reply = self.server.replies.get(self.path, (404, {"status": "ERROR"}))
        with suppress(ConnectionError):
            if reply is SILENCE:
                self.server.ending.wait(30)
            elif reply is TRICKLE:
                self.trickle()
            elif reply is not HANG_UP:
                self.answer(*reply)

    def do_POST(self):
        self.do_GET()

    def answer(self, status, content):
        self.send_response(status)
        self.end_headers()
        self.wfile.write(content if isinstance(content, bytes) else json.dumps(content).encode())

    def trickle(self):
        self.answer(200, b" ")
        for _ in range(3000):
            if self.server.ending.wait(0.01):
                return
            self.wfile.write(b" ")

    def log_message(self, *_):
        pass


class Server(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.replies, self.requests, self.ending = {}, [], threading.Event()

    @property
    def paths(self):
        return [path for path, _, _ in self.requests]

    def publish(self, day, word):
        self.replies[f"/{day}.json"] = 200, {"id": 1, "solution": word, "print_date": str(day)}


@contextmanager
def serving():
    with Server() as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield server
        finally:
            server.ending.set()
            server.shutdown()


# The answers in these tests are made up.
FAULTS = {
    "a missing day": ((404, {"status": "ERROR"}), "not_published"),
    "an error with status 200": ((200, {"status": "ERROR"}), "not_published"),
    "a server error": ((503, b"down"), "source_refused"),
    "a rate limit": ((429, b""), "source_refused"),
    "bad JSON": ((200, b"<html>"), "bad_reply"),
    "a huge reply": ((200, b"[" * 200_000), "bad_reply"),
    "no solution": ((200, {"solution": None}), "bad_reply"),
    "not a word": ((200, {"solution": "a\nb c"}), "bad_reply"),
    "another day": ((200, {"solution": "light", "print_date": "2024-01-01"}), "bad_reply"),
    "silence": (SILENCE, "source_unreachable"),
    "a trickle": (TRICKLE, "source_unreachable"),
    "a hang-up": (HANG_UP, "source_unreachable"),
}
