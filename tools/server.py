"""A static server on the loopback address that behaves like GitHub Pages: gzip, ETags and a sub-path."""

import gzip
import hashlib
import mimetypes
import sys
import threading
from functools import lru_cache
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any, Self
from urllib.parse import unquote, urlsplit

from tools.programs import BuildError

_TYPES = {
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}
_COMPRESSED_TYPES = ("text/", "json", "wasm", "svg")


def as_sent(path: Path) -> tuple[bytes, dict[str, str]]:
    """Return the body and headers of the response for a file."""
    return _encode(path.read_bytes(), path.suffix)


@lru_cache(maxsize=1024)
def _encode(content: bytes, suffix: str) -> tuple[bytes, dict[str, str]]:
    kind = _TYPES.get(suffix) or mimetypes.types_map.get(suffix, "application/octet-stream")
    headers = {"Content-Type": kind, "ETag": f'"{hashlib.sha256(content).hexdigest()[:16]}"'}
    if any(part in kind for part in _COMPRESSED_TYPES):
        return gzip.compress(content, 6), {**headers, "Content-Encoding": "gzip"}
    return content, headers


class SiteServer(ThreadingHTTPServer):
    """Serves a folder, in a thread of its own when used in a `with` statement."""

    request_queue_size = 128

    def __init__(self, folder: Path, port: int = 0, prefix: str = "/games/tilewise/") -> None:
        super().__init__(("127.0.0.1", port), _Handler)
        self.folder = folder
        self.prefix = prefix
        self.url = f"http://127.0.0.1:{self.server_port}{prefix}"
        self.cache_control = "no-cache"
        self.sent: list[tuple[str, int]] = []
        """The name and size of each body that was sent."""

    def __enter__(self) -> Self:
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()
        return self

    def __exit__(self, *_error: object) -> None:
        self.stop()

    def stop(self) -> None:
        """Refuse connections from now on."""
        self.shutdown()
        self.server_close()

    def deliver(self, handler: BaseHTTPRequestHandler, name: str, body: bytes) -> None:
        """Send a body. Tests and benchmarks override this to break or slow the link."""
        self.sent.append((name, len(body)))
        handler.wfile.write(body)

    def handle_error(self, request: Any, client_address: Any) -> None:
        """Stay quiet about a browser that hangs up."""
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)


class _Handler(BaseHTTPRequestHandler):
    server: SiteServer
    protocol_version = "HTTP/1.1"  # Chromium ignores an ETag that comes by HTTP/1.0.

    def do_GET(self) -> None:
        address, folder = unquote(urlsplit(self.path).path), self.server.folder.resolve()
        name = address.removeprefix(self.server.prefix) or "index.html"
        path = (folder / name.replace("\0", "")).resolve()
        if not (address.startswith(self.server.prefix) and path.is_relative_to(folder) and path.is_file()):
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        body, headers = as_sent(path)
        unchanged = self.headers["If-None-Match"] == headers["ETag"]
        self.send_response(HTTPStatus.NOT_MODIFIED if unchanged else HTTPStatus.OK)
        self.send_header("Connection", "close")  # Or a stopped server would go on answering.
        self.send_header("Cache-Control", self.server.cache_control)
        self.send_header("Content-Length", str(len(body)))
        for header, value in headers.items():
            self.send_header(header, value)
        self.end_headers()
        if not unchanged:
            self.server.deliver(self, name, body)

    def log_message(self, *_message: object) -> None:
        """Keep requests out of the terminal."""


def serve_forever(folder: Path, port: int) -> None:
    """Serve a site until Ctrl-C."""
    try:
        server = SiteServer(folder, port, prefix="/")
    except (OSError, OverflowError) as error:
        raise BuildError(f"Port {port} cannot be used ({error}). Choose another with --port.") from None
    print(f"Serving {server.url} (Ctrl-C stops)", flush=True)
    server.serve_forever()
