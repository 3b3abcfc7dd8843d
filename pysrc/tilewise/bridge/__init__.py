"""The page's only door into Python: `handle` takes a JSON request and returns a JSON reply.

The command `area.name` is `COMMANDS[name]` of the module `area` in this package, which is imported on first use.
A command takes a `Request`. It returns its result, or is a generator that yields early results (or None) and
returns the final one; the page then asks for slices with `next` until the reply is `done`, or cancels with `drop`.
The page's type for a result is generated from the command's annotation.

A reply's sentences are English text. The page asks for them `in_parts`, and words them itself.
"""

import json
import time
from collections.abc import Callable, Generator
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

from tilewise.api import PACKAGE, TilewiseError, Voice, arguments, dumps, quoted, say
from tilewise.bridge.request import Request

SLICE_SECONDS = 0.02
MAX_REQUEST = 8_000_000
_MAX_JOBS = 8

_Reply = dict[str, object]
_Work = Generator[object, None, object]

_jobs: dict[int | str | None, _Work] = {}


def handle(request_json: str, data: bytes | None = None) -> str:
    """Answer one request. `data` is a buffer that travels beside it, such as a picture's pixels."""
    job, in_parts = None, False
    try:
        request = _parse(request_json, data)
        job, in_parts = request.id, request["in_parts"] is True
        reply = _dispatch(request)
    except TilewiseError as error:
        reply = {"error": error}
    except FileNotFoundError as error:
        reply = {"missing": Path(error.filename).resolve().relative_to(PACKAGE).as_posix()}
    except MemoryError:
        reply = {"error": {"code": "memory", "message": say("This device ran out of memory.")}}
    return dumps({"id": job, **reply}, None if in_parts else Voice(), compact=True)


def _parse(request_json: str, data: bytes | None) -> Request:
    if len(request_json) > MAX_REQUEST:
        raise TilewiseError("too_large", say("A request has at most {limit} characters.", limit=MAX_REQUEST))
    try:
        fields = json.loads(request_json)
    except (ValueError, RecursionError) as error:
        raise TilewiseError("bad_request", f"The request is not JSON: {error}.") from None
    if not isinstance(fields, dict):
        raise TilewiseError("bad_request", "The request must be a JSON object.")
    return Request(fields, data)


def _dispatch(request: Request) -> _Reply:
    command, job = arguments.text("command", request["command"]), _jobs.pop(request.id, None)
    if command == "drop":
        return {"result": None, "done": True}
    if command == "next":
        if job is None:
            raise TilewiseError("unknown_job", "That work has ended or was dropped.")
        return _advance(request, job)
    result = _command(command)(request)
    if isinstance(result, Generator):
        return _advance(request, result)
    return {"result": result, "done": True}


def _command(command: str) -> Callable[[Request], object]:
    area, _, name = command.partition(".")
    module = f"{__name__}.{area}"
    known = area.isascii() and area.isidentifier() and find_spec(module)
    commands: dict[str, Callable[[Request], object]] = (
        getattr(import_module(module), "COMMANDS", {}) if known else {}
    )
    if name not in commands:
        raise TilewiseError("unknown_command", f"There is no command {quoted(command)}.")
    return commands[name]


def _advance(request: Request, work: _Work) -> _Reply:
    """Run work for one slice, and keep it if there is more to do."""
    deadline = time.monotonic() + SLICE_SECONDS
    try:
        latest = next(work)
        while time.monotonic() < deadline:
            latest = latest if (step := next(work)) is None else step
    except StopIteration as end:
        return {"result": end.value, "done": True}
    _jobs[request.id] = work
    if len(_jobs) > _MAX_JOBS:
        del _jobs[next(iter(_jobs))]
    return {"result": latest, "done": False}
