"""Turn a chat's file into messages, whether it is a zip, JSON, CSV, a web page or text."""

import csv
import io
import json
import re
import zipfile
import zlib
from collections import Counter
from collections.abc import Generator, Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from tilewise.errors import TilewiseError
from tilewise.formats.chat.layouts import ChatMessage, messages_in
from tilewise.formats.grids.tiles import as_sent
from tilewise.formats.text import decode_text
from tilewise.messages import say

MAX_CHAT_BYTES = 50_000_000

_BATCH = 2000
_CHAT_FILE = re.compile(r"(?!__MACOSX/).*\.(?:txt|json|csv|html)", re.IGNORECASE)
_JSON_START = re.compile(r'^[ \t]*(?=\{\s*"|\[\s*\{\s*")', re.MULTILINE)
_TOP = 2000
_COLUMNS = {
    "name": ("author", "sender name", "sender", "from", "name", "user", "username", "player", "creator"),
    "text": ("content", "text", "message", "body", "result"),
    "time": ("date", "message date", "timestamp", "time"),
    "account": ("authorid", "sender id"),
}
_MENTION = re.compile(r"<@!?(\w+)>")


class _Record(NamedTuple):
    """A message of an export. An `account` outlasts a change of name, and tells namesakes apart."""

    account: object
    name: object
    time: object
    text: object
    forwarded: bool = False


def read_messages(content: str | bytes) -> Generator[None, None, list[ChatMessage]]:
    """Return the messages of a pasted text or of a file, in order."""
    if len(content) > MAX_CHAT_BYTES:
        raise _too_large()
    messages: list[ChatMessage] = []
    records: list[_Record] = []
    for text in _texts(content):
        for count, each in enumerate(_contents(text)):
            if isinstance(each, _Record):
                records.append(each)
            elif each.text:
                messages.append(each)
            if count % _BATCH == 0:
                yield
    names = _names(records)
    for count, record in enumerate(records):
        if isinstance(record.text, str) and record.text:
            text = _MENTION.sub(lambda found: f"@{names.get(found[1], found[1])}", as_sent(record.text))
            messages.append(
                ChatMessage(names.get(_account(record)), str(record.time or ""), text, record.forwarded)
            )
        if count % _BATCH == 0:
            yield
    return messages


def _contents(text: str) -> Iterator[_Record | ChatMessage]:
    if text.lstrip().startswith("<") and ("from_name" in text or "chatlog__author" in text):
        # The page fetches the HTML parser only when it is imported.
        from tilewise.formats.chat.web_pages import messages_on_page

        return messages_on_page(text)
    return _of_json(text) or _of_csv(text) or messages_in(as_sent(text))


def _too_large() -> TilewiseError:
    message = say(
        "That chat is over {limit} MB, the limit. Export it without its media, or export a shorter time.",
        limit=MAX_CHAT_BYTES // 10**6,
    )
    return TilewiseError("too_large", message)


def _texts(content: str | bytes) -> Iterator[str]:
    if isinstance(content, str):
        yield content
    elif not content.startswith(b"PK\x03\x04"):
        yield decode_text(content)
    else:
        try:
            yield from map(decode_text, _unzipped(content))
        except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, UnicodeError, OverflowError) as error:
            raise TilewiseError("bad_file", say("The zip file is damaged, or has a password.")) from error


def _unzipped(content: bytes) -> Iterator[bytes]:
    """Yield the text files of a zip. Its pictures and videos are never unpacked."""
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        files = [file for file in archive.infolist() if _CHAT_FILE.fullmatch(file.filename)]
        if not files:
            raise TilewiseError("bad_file", say("The zip file holds no chat: no text, JSON or CSV file."))
        if sum(file.file_size for file in files) > MAX_CHAT_BYTES:
            raise _too_large()
        for file in sorted(files, key=lambda file: file.filename):
            # With these two methods, no more is unpacked than is asked for, even if the stated size is a lie.
            if file.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) or file.header_offset < 0:
                raise TilewiseError(
                    "bad_file", say("The zip file is packed in an unusual way. Unpack it first.")
                )
            with archive.open(file) as opened:
                yield opened.read(file.file_size + 1)


def _account(record: _Record) -> str:
    return str(record.account or record.name or "")


def _names(records: list[_Record]) -> dict[str, str]:
    """Give each account its latest name. A second person of the same name is numbered."""
    given = {_account(record): record.name for record in records if record.name}
    names, seen = {}, Counter[str]()
    writers = (_account(record) for record in records if record.text)
    for account in filter(None, dict.fromkeys([*writers, *given])):
        name = " ".join(as_sent(str(given.get(account, account))).split()) or account
        seen[name] += 1
        names[account] = name if seen[name] == 1 else f"{name} ({seen[name]})"
    return names


def _of_json(text: str) -> Iterator[_Record] | None:
    """Read JSON, under a title or not. Slack writes a file a day, so several may stand one after another."""
    found = _JSON_START.search(text, 0, _TOP)
    if found is None or "/6" in text[: found.start()]:
        return None
    values = []
    try:
        while found:
            value, end = json.JSONDecoder(strict=False).raw_decode(text, found.end())
            values.append(value)
            found = _JSON_START.search(text, end)
    except (ValueError, RecursionError) as error:
        message = say(
            "This export is damaged or cut short, so its JSON cannot be read. Export the chat again."
        )
        raise TilewiseError("bad_file", message) from error
    return _records_in([values, text[end:].strip()])


def _records_in(value: object) -> Iterator[_Record]:
    """Find the messages at any depth. Any other text has no sender, so a score in it is still reported."""
    waiting = [value]
    while waiting:
        item = waiting.pop()
        if isinstance(item, str):
            yield _Record(None, None, None, item)
        elif isinstance(item, list):
            waiting += reversed(item)
        elif isinstance(item, dict):
            reader = next((read for key, read in _READERS.items() if key in item), _any_app)
            records = list(reader(item))
            yield from records
            waiting += () if records else reversed(item.values())


def _object(value: object) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def _objects(value: object) -> list[dict[str, Any]]:
    return [item for item in value if isinstance(item, dict)] if isinstance(value, list) else []


def _telegram(message: dict[str, Any]) -> Iterator[_Record]:
    """A text with any styling is a list of parts."""
    text, name = message.get("text"), message["from"]
    if isinstance(text, list):
        text = "".join(_telegram_part(part) for part in text)
    yield _Record(
        message.get("from_id"), name, message.get("date"), text, message.get("forwarded_from", name) != name
    )


def _telegram_part(part: object) -> str:
    text = str(part.get("text", "")) if isinstance(part, dict) else str(part)
    is_quote = _object(part).get("type") == "blockquote"
    return "\n> " + text.replace("\n", "\n> ") + "\n" if is_quote else text


def _discord(message: dict[str, Any]) -> Iterator[_Record]:
    author = _object(message["author"]) or {"name": message["author"]}
    for person in _objects(message.get("mentions")):
        yield _Record(person.get("id"), _discord_name(person), None, None)
    own = _Record(
        author.get("id"),
        _discord_name(author),
        message.get("timestamp"),
        message.get("content", message.get("text")),
    )
    yield own
    for passed_on in _objects([message.get("forwardedMessage")]) + _objects(message.get("embeds")):
        yield own._replace(text=passed_on.get("content") or passed_on.get("description"), forwarded=True)


def _discord_name(person: dict[str, Any]) -> object:
    return person.get("nickname") or person.get("global_name") or person.get("name") or person.get("username")


def _slack(message: dict[str, Any]) -> Iterator[_Record]:
    message = _object(message.get("message")) or message
    name = _slack_name(_object(message.get("user_profile"))) or message.get("username")
    own = _Record(message.get("user"), name, message.get("ts"), message.get("text"))
    yield own
    for shared in _objects(message.get("attachments")):
        yield own._replace(text=shared.get("text"), forwarded=True)


def _slack_user(user: dict[str, Any]) -> Iterator[_Record]:
    """The file `users.json` names those whose messages have only an id."""
    yield _Record(user.get("id"), _slack_name(_object(user["profile"])) or _slack_name(user), None, None)


def _slack_name(profile: dict[str, Any]) -> object:
    return profile.get("display_name") or profile.get("real_name") or profile.get("name")


def _messenger(message: dict[str, Any]) -> Iterator[_Record]:
    """Facebook and Instagram write each byte of UTF-8 as a character."""

    def mended(text: object) -> object:
        with suppress(UnicodeError):
            return str(text or "").encode("latin_1").decode()
        return text

    yield _Record(
        None, mended(message["sender_name"]), message.get("timestamp_ms"), mended(message.get("content"))
    )


def _any_app(message: dict[str, Any]) -> Iterator[_Record]:
    """Take any object whose fields are named as the columns of a chat's table are."""
    fields = {key.lower(): _object(value).get("name", value) for key, value in message.items()}
    name, text, time = (
        next((fields[key] for key in _COLUMNS[role] if isinstance(fields.get(key), str)), None)
        for role in ("name", "text", "time")
    )
    if name and text:
        yield _Record(None, name, time, text)


# Each app's reader, by a field that only its messages have.
_READERS = {
    "from": _telegram,
    "author": _discord,
    "ts": _slack,
    "profile": _slack_user,
    "sender_name": _messenger,
}


def _of_csv(text: str) -> Iterator[_Record] | None:
    """Read a table whose top has a row that names a column of senders and one of texts."""
    for line in re.finditer(r"[^\r\n]+", text[:_TOP]):
        delimiter = max(",;\t", key=line[0].count)
        names = [name.strip(' "\ufeff').lower() for name in line[0].split(delimiter)]
        columns = {
            role: next((names.index(name) for name in known if name in names), None)
            for role, known in _COLUMNS.items()
        }
        if (
            columns["name"] is not None
            and columns["text"] is not None
            and all(len(name) < 40 for name in names)
        ):
            return _rows(text[line.start() :], delimiter, columns, text[: line.start()])
    return None


def _rows(table: str, delimiter: str, columns: dict[str, int | None], title: str) -> Iterator[_Record]:
    yield _Record(None, None, None, title)
    places = [columns[role] for role in ("account", "name", "time", "text")]
    last = max(place or 0 for place in places)
    rows = csv.reader(io.StringIO(table, newline=""), delimiter=delimiter, skipinitialspace=True)
    try:
        next(rows)
        for row in rows:
            account, name, time, text = (
                None if place is None or len(row) <= last else row[place].strip() for place in places
            )
            yield _Record(account, name, time, delimiter.join(row) if text is None else text)
    except csv.Error as error:
        message = say("Line {line} of the table cannot be read. Export the chat again.", line=rows.line_num)
        raise TilewiseError("bad_file", message) from error
