"""Ask the game's daily endpoint for one day's answer."""

import json
import time
from argparse import ArgumentParser, ArgumentTypeError
from datetime import date
from http import HTTPStatus
from http.client import HTTPException, HTTPResponse
from urllib.error import HTTPError
from urllib.parse import urlsplit
from urllib.request import Request, urlopen

from tilewise.api import TilewiseError, quoted
from tilewise.api.history import has_answer_form, require_published
from tilewise.cli.options.days import day_option

DEFAULT_SOURCE = "https://www.nytimes.com/svc/wordle/v2"
TIMEOUT_SECONDS = 10.0

_HEADERS = {"User-Agent": "Tilewise (a Wordle assistant)", "Accept": "application/json"}
_MAX_BYTES = 64_000


def add_endpoint_options(parser: ArgumentParser, about_date: str) -> None:
    """Add the day and the endpoint's address."""
    parser.add_argument("--date", type=day_option, metavar="YYYY-MM-DD", help=about_date)
    add_source(parser)


def add_source(parser: ArgumentParser) -> None:
    """Add the endpoint's address."""
    about = "where YYYY-MM-DD.json is found, or an address with {date} in it (default: the game's own)"
    parser.add_argument("--source", type=_source, default=DEFAULT_SOURCE, metavar="URL", help=about)


def fetch_answer(source: str, day: date) -> str:
    """Return a day's answer. No error quotes the reply, which could spoil a puzzle."""
    require_published(day)
    address = source.replace("{date}", str(day)) if "{date}" in source else f"{source.rstrip('/')}/{day}.json"
    deadline = time.monotonic() + TIMEOUT_SECONDS
    try:
        with urlopen(Request(address, headers=_HEADERS), timeout=TIMEOUT_SECONDS) as response:
            body = _read(response, deadline)
    except HTTPError as error:
        error.close()
        raise _refusal(day, error.code) from None
    except (OSError, HTTPException, ValueError) as error:
        message = f"Could not get the puzzle of {day}: {_cause(error)}."
        raise TilewiseError("source_unreachable", message) from None
    return answer_in(body, day)


def answer_in(body: bytes, day: date) -> str:
    """Read the endpoint's reply."""
    try:
        reply = json.loads(body)
    except (ValueError, RecursionError):
        reply = None
    if not isinstance(reply, dict):
        raise TilewiseError("bad_reply", f"The source's reply for {day} is not a JSON object.")
    if reply.get("status") == "ERROR":
        raise _refusal(day, HTTPStatus.NOT_FOUND)
    if reply.get("print_date", str(day)) != str(day):
        raise TilewiseError("bad_reply", f"The source's reply for {day} is about another day.")
    solution = reply.get("solution")
    if not isinstance(solution, str) or not has_answer_form(answer := solution.strip().lower()):
        raise TilewiseError("bad_reply", f"The source's reply for {day} has no five-letter solution.")
    return answer


def _read(response: HTTPResponse, deadline: float) -> bytes:
    """Read in pieces, since the socket's time-out never ends a reply that trickles."""
    body = b""
    while len(body) <= _MAX_BYTES and (piece := response.read1(_MAX_BYTES)):
        if time.monotonic() > deadline:
            raise TimeoutError
        body += piece
    return body


def _refusal(day: date, status: int) -> TilewiseError:
    if status == HTTPStatus.NOT_FOUND:
        return TilewiseError("not_published", f"The source has no puzzle for {day}.")
    return TilewiseError("source_refused", f"The source answered with status {status} for {day}.")


def _cause(error: Exception) -> str:
    reason = getattr(error, "reason", error)
    if isinstance(reason, TimeoutError):
        return "the source timed out"
    return reason.strerror if isinstance(reason, OSError) and reason.strerror else "the connection failed"


def _source(text: str) -> str:
    try:
        parts = urlsplit(text.strip())
        _ = parts.port
    except ValueError as error:
        message = f"{quoted(text)} is not an address: {error}"
        raise ArgumentTypeError(message) from None
    if parts.scheme not in {"http", "https"} or not parts.hostname:
        message = f"{quoted(text)} is not an address that starts with http:// or https://"
        raise ArgumentTypeError(message)
    return text.strip()
