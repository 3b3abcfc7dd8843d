"""Made-up group chats, written as each app writes them, for the tests and the benchmark of the chat reader."""

import csv
import io
import json
import zipfile
from collections.abc import Callable, Iterator, Sequence
from datetime import datetime, timedelta
from random import Random
from typing import Any, NamedTuple

FIRST_DAY = datetime(2021, 6, 19, 7)  # noqa: DTZ001
NAMES = (
    *(
        "Ann",
        "Bo Lee",
        "Zoë O’Neil",
        "Mum 👩\u200d👧",
        "Bob 🟩",
        "Bob 24/7",
        "+44 7700 900123",
        "<b>=1+1",
        "xX_cy_Xx",
    ),
    *("李明", "Ольга", "سارة", "Dee (work)", "Jean-Luc", "Sam ❤️", "Wordle Queen"),
)
REMARKS = (
    *("tough one today", "Hint: double letter", "Dinner 7:30 pm", "see you at 9:30", "PS: who is coming?"),
    *("https://example.com/1/2", "lucky 🟩", "back on 3/6/2026", "half of it, 1/2", 'I began with "crane"'),
    *("Wordle is hard lately", "😂", "ugh\n\nnever again"),
)
_SHORTCODES = {"⬛": ":black_large_square:", "🟨": ":large_yellow_square:", "🟩": ":large_green_square:"}


class Said(NamedTuple):
    """One message. If it is a result, `guesses` is its score, with 7 for a loss."""

    name: str
    time: datetime
    text: str
    number: int = 0
    guesses: int = 0


def share(number: int, guesses: int, chance: Random) -> str:
    """Write a result with a random grid."""
    rows = ["⬛" + "".join(chance.choices("⬛🟨🟩", k=4)) for _ in range(guesses - 1)]
    score = "X" if guesses > 6 else guesses
    return f"Wordle {number:,} {score}/6\n\n" + "\n".join(rows if guesses > 6 else [*rows, "🟩" * 5])


def group(names: Sequence[str], puzzles: range, chance: Random, *, playing: float = 0.85) -> Iterator[Said]:
    """Yield a group's results, with remarks in them and between them, scores without grids, and quotations."""
    for number in puzzles:
        time, last = FIRST_DAY + timedelta(number), None
        for name in chance.sample(list(names), len(names)):
            time += timedelta(minutes=chance.randint(1, 40))
            if chance.random() < 0.3:
                yield Said(name, time - timedelta(seconds=30), chance.choice(REMARKS))
            if chance.random() >= playing:
                continue
            guesses = chance.randint(2, 7)
            text = result = share(number, guesses, chance)
            form = chance.random()
            if form < 0.1:
                text = result.partition("\n")[0]
            elif form < 0.2:
                text = f"{chance.choice(REMARKS)}\n{result}"
            elif form < 0.3:
                text = f"{result}\n{chance.choice(REMARKS)}"
            elif form < 0.35 and last:
                text = "look\n> " + last.replace("\n", "\n> ") + f"\nbeat you\n{result}"
            yield Said(name, time, text, number, guesses)
            last = result


def _text(head: str) -> Callable[[Sequence[Said]], str]:
    return lambda chat: "".join(f"{head.format(name=each.name, t=each.time)}{each.text}\n" for each in chat)


def _telegram(chat: Sequence[Said]) -> str:
    messages = [
        {
            "id": place,
            "type": "message",
            "date": each.time.isoformat(),
            "from": each.name,
            "from_id": f"user{each.name}",
        }
        | {"text": [each.text[:4], {"type": "bold", "text": each.text[4:]}] if place % 2 else each.text}
        for place, each in enumerate(chat)
    ]
    return json.dumps({"name": "Words", "messages": messages}, indent=1, ensure_ascii=False)


def _discord_json(chat: Sequence[Said]) -> str:
    messages = [
        {"type": "Default", "timestamp": each.time.isoformat(), "content": each.text, "reactions": []}
        | {"author": {"id": each.name[::-1], "name": "someone", "nickname": each.name}}
        for each in chat
    ]
    return json.dumps({"guild": {"name": "Words"}, "messages": messages})


def _discord_csv(chat: Sequence[Said]) -> str:
    table = io.StringIO()
    rows = [[each.name[::-1], each.name, each.time.isoformat(), each.text, "", "🟩 (2)"] for each in chat]
    csv.writer(table).writerows(
        [["AuthorID", "Author", "Date", "Content", "Attachments", "Reactions"], *rows]
    )
    return table.getvalue()


def _slack(chat: Sequence[Said]) -> bytes:
    ids = {name: f"U{place}" for place, name in enumerate(dict.fromkeys(each.name for each in chat))}
    files: dict[str, list[Any]] = {
        "users.json": [{"id": ids[name], "profile": {"real_name": name}} for name in ids]
    }
    for each in chat:
        text = each.text.replace(">", "&gt;").translate(str.maketrans(_SHORTCODES))
        message = {
            "type": "message",
            "user": ids[each.name],
            "ts": f"{each.time.timestamp():.6f}",
            "text": text,
        }
        files.setdefault(f"words/{each.time:%Y-%m-%d}.json", []).append(message)
    return zipped({name: json.dumps(content) for name, content in files.items()})


def zipped(files: dict[str, str]) -> bytes:
    """Pack some texts."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return packed.getvalue()


_IPHONE = _text("\u200e[{t:%d/%m/%Y, %H:%M:%S}] \u202a{name}\u202c: ")
WRITERS: dict[str, Callable[[Sequence[Said]], str | bytes]] = {
    "WhatsApp": _text("{t:%d/%m/%Y, %H:%M} - {name}: "),
    "WhatsApp, US": _text("{t.month}/{t.day}/{t:%y, %I:%M}\u202f{t:%p} - {name}: "),
    "WhatsApp, dots": _text("{t:%d.%m.%y %H.%M.%S}: {name}: "),
    "WhatsApp, iPhone": _IPHONE,
    "WhatsApp, zip": lambda chat: zipped({"_chat.txt": _IPHONE(chat), "00001-PHOTO.jpg": "Wordle 1 1/6"}),
    "WhatsApp, copied": _text("[{t:%H:%M, %d/%m/%Y}] {name}: "),
    "Discord, cosy": _text("{name} — {t:%d/%m/%Y %H:%M}\n"),
    "Discord, split": _text("{name}\n — \nYesterday at {t:%I:%M %p}\n"),
    "Discord, compact": _text("[{t:%I:%M %p}]{name}: "),
    "Discord, text": _text("\n[{t:%m/%d/%Y %I:%M %p}] {name}\n"),
    "Discord, CSV": _discord_csv,
    "Discord, JSON": _discord_json,
    "Telegram, copied": _text("\n{name}, [{t:%d.%m.%Y %H:%M}]\n"),
    "Telegram, JSON": _telegram,
    "Slack, copied": _text("{name}\n  {t:%I:%M %p}\n"),
    "Slack, zip": _slack,
    "iMessage": _text("\n{t:%b %d, %Y  %I:%M:%S %p}\n{name}\n"),
    "plain": _text("{name}: "),
}
