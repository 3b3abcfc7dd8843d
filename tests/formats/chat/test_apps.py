"""Each app's chat, as it is copied or exported, gives the same table."""

import json
from datetime import date
from pathlib import Path
from random import Random

import pytest

from tests.formats.chat.writing import latest, result, scores, telegram
from tilewise import new_game, read_chat
from tilewise.formats.chat import summaries
from tools.chats import NAMES, WRITERS, group

ANN, BO, CY = result(3), result(4), result(2)
TABLE = {"Cy": 2, "Ann": 3, "Bo": 4}
CASES = Path(__file__).resolve().parents[4] / "shared/cases/chats"


@pytest.mark.parametrize("layout", WRITERS)
def test_a_random_groups_results_read_back(layout):
    for seed in range(12):
        chance = Random(f"{layout} {seed}")
        first = chance.randrange(990, 1900)
        chat = list(
            group(
                chance.sample(NAMES, chance.randint(2, 7)), range(first, first + chance.randint(3, 9)), chance
            )
        )
        played = {(each.number, each.name): each.guesses for each in chat if each.guesses}
        read = read_chat(WRITERS[layout](chat))
        assert {
            (day.number, each.name): each.guesses or 7 for day in read.days for each in day.results
        } == played
        own = {
            name: [guesses for (_, player), guesses in played.items() if player == name] for _, name in played
        }
        assert {each.name: each.mean for each in read.standings} == {
            name: sum(all_) / len(all_) for name, all_ in own.items()
        }
        assert (
            sum("is quoted" in note for note in read.notes)
            == len(read.notes)
            == sum("> " in each.text for each in chat)
        )


HEADS = [
    *(
        f"{stamp} - {{}}: "
        for stamp in (
            "2026-08-12, 8:15 a.m.",
            "2026-08-12 08 h 15",
            "12/08/26, 8:15 da manhã",
            "12.08.26 г., 8:15 ч.",
            "2026/8/12 上午8:15",
            "2026. 8. 12. 오전 8:15",
            "\u200f١٢\u200f/٨\u200f/٢٠٢٦، ٨:١٥ ص",
            "۱۴۰۵/۵/۲۱،\u200f ۸:۱۵",
            "08:15, 12/08/2026",
            "12-08-2026 08:15",
            "12.08.2026 ÖÖ 8:15",
            "Aug 12, 8:15 AM",
            "12 Aug 2026, 08:15",
            "१२/८/२६, ८:१५ am",
            "12/08/2026 à 08:15",
        )
    ),
    "[2026/8/12 上午8:15:00] {}: ",
    "[12.08.2026 08:15] {} in reply to Dee:\n> so hard\n",
    "{}, [12 Aug 2026 at 08:15:00]:\n",
    "{}, [8/12/2026 8:15 AM]\n[In reply to Dee]\n",
    "> {}:\n",
    "{}:\n\t",
    "{}\n\n — 8:15 AM\n",
    "{} — Heute um 08:15 Uhr\n",
    "{} — 08/12/2026\n",
    "{}\nOP\n — \nYesterday at 20:15\nWednesday, August 12, 2026 at 8:15 PM\n",
    "{} [WORD],  — 8:15 AM\n",
    "{}\n[WORD], \nServer Tag: WORD\nWORD\n — 8:15 AM\n",
    "{} - Today at 8:15 AM\n",
    "{} Today at 8:15 AM\n",
    "[\n8:15 AM\n]\n{}\n: \n",
    "8:15 AM {}: ",
    "{}\n  Aug 12th at 8:15 AM\n",
    "{}\n:large_green_square:  8:15 AM\n",
    "{}\n  2 hours ago\n",
    "Aug 12, 2026  8:00:15 AM (Read by them after 1 hour, 2 minutes)\n{}\n",
    "2026-08-12 08:15:00 {}: ",
    "08:15\t{}\t",
    "**{}:** ",
    "{} (8:15 AM): ",
    "<{}> ",
    "12 de ago. de 2026 8:15 - {}: ",
    "{}Today at 8:15 AM\n",
    "{}\n — \n8/12/26, 8:15 AM\nWednesday, August 12, 2026 at 8:15 AM\n",
    "{}, Wed 8:15 AM\n",
    "[{}] [오전 8:15] ",
    "From: {}\nType: incoming\nSent: Wed, 12 Aug 2026 08:15:00 +0100\n\n",
]


@pytest.mark.parametrize("head", HEADS)
def test_heads_of_other_countries_and_apps(head):
    said = [("Ann", ANN), ("Dee", "so hard"), ("Bo", f"phew\n{BO}"), ("Cy", CY)]
    text = "\n".join(head.format(name) + text for name, text in said)
    assert latest(text) == latest(f"Our chat\n\n{text}".replace("\n", "\r\n").encode("utf-16")) == TABLE


def discord(account, name, text, **more):
    return {
        "timestamp": "2026-08-13T07:00:00+02:00",
        "content": text,
        "author": {"id": account, "name": name},
        **more,
    }


def telegram_page(name, body):
    head = f'<div class="from_name">\n{name}\n</div>' if name else ""
    return f'<div class="message default"><div class="date">08:15</div>{head}{body}</div>'


def telegram_text(text):
    return '<div class="text">\n' + text.replace("\n", "<br>") + "\n</div>"


SAID = [("Ann", ANN), ("Bo", BO), ("Cy", CY)]
WHOLE_CHATS = {
    "Telegram's web page": (
        telegram_page("Ann", telegram_text("hello"))
        + telegram_page("", telegram_text(ANN))
        + telegram_page(
            "Dee", f'<div class="forwarded body"><div class="from_name">Eve</div>{telegram_text(CY)}</div>'
        )
        + telegram_page("Bo", telegram_text(f"<blockquote>{ANN}</blockquote>{BO}"))
        + telegram_page("Cy", telegram_text(CY))
    ),
    "Discord's web page": "".join(
        f'<span class=chatlog__author>{name}</span><div class="chatlog__content"><span>{text}</span></div>'
        for name, text in SAID
    ).replace("🟩", '<img class="chatlog__emoji" alt="🟩">'),
    "Messenger's JSON": json.dumps(
        {
            "messages": [
                {"sender_name": name, "content": text.encode().decode("latin_1")} for name, text in SAID
            ]
        }
    ),
    "any app's JSON": json.dumps([{"creator": {"name": name}, "text": text} for name, text in SAID]),
    "WhatsApp's own lines": (
        "12/08/2026, 07:00 - Messages and calls are end-to-end encrypted.\n"
        f"12/08/2026, 08:00 - Ann: {ANN} <This message was edited>\n12/08/2026, 08:01 - Ann added Bo\n"
        "12/08/2026, 08:02 - Bo: <Media omitted>\n"
        "12/08/2026, 08:02 - Bo: Wordle 1,880 4/6 <This message was edited>\n"
        f"12/08/2026, 08:03 - Dee: [12/08, 08:00] Zed: {result(5)}\n12/08/2026, 08:04 - Cy: {CY}"
    ),
    "Discord's replies, reactions and later messages": (
        f"Ann — Today at 8:10 AM\nmorning\n[8:11 AM]\n{ANN} (edited)\n🟩\n2\n"
        f"Dee — Today at 8:12 AM\nnice\n@Ann\n{ANN.replace(chr(10), ' ')}\n"
        f"Bo — Today at 8:13 AM\nlunch — tomorrow at 12:30\n{BO}\nCy\nAPP\n — 8:14 AM\nForwarded\n{BO}\n[8:15 AM]\n{CY}"
    ),
    "DiscordChatExporter's text": (
        f"=====\nGuild: Words\nChannel: wordle\n=====\n\n"
        f"[8/12/2026 8:00 AM] Ann (pinned)\n{ANN}\n\n{{Reactions}}\n🟩 (2)\n\n"
        f"[8/12/2026 8:01 AM] Dee\n\n{{Forwarded Message}}\n{ANN}\n\n[8/12/2026 8:02 AM] Bo\n{BO}\n\n"
        f"[8/12/2026 8:03 AM] Cy\n{CY}\n\n=====\nExported 4 message(s)\n====="
    ),
    "Telegram's forwards": (
        f"Ann, [12.08.2026 08:00]\n{ANN}\n\nDee, [12.08.2026 08:01]\n[Forwarded from Zed]\n{result(5)}\n\n"
        f"Bo, [12.08.2026 08:02]\n{BO}\n\nCy, [12.08.2026 08:03]\n{CY}"
    ),
    "Telegram's whole account": json.dumps(
        {
            "chats": {
                "list": [
                    {
                        "messages": [
                            {"type": "service", "actor": "Ann", "text": ""},
                            telegram("Ann", ANN, forwarded_from="Ann"),
                            telegram("Dee", result(5), forwarded_from="Zed"),
                            telegram("Bo", [{"type": "blockquote", "text": ANN}, BO], reply_to_message_id=1),
                            telegram("Cy", [{"type": "spoiler", "text": "crane"}, f"\n{CY}"]),
                        ]
                    }
                ]
            }
        }
    ),
    "Discord's JSON with a new name and its app": json.dumps(
        {
            "messages": [
                discord("1", "Annie", ANN),
                discord("4", "Dee", "", forwardedMessage={"content": result(5)}),
                discord("1", "Ann", "new name"),
                discord(
                    "9",
                    "Wordle",
                    "**Here are yesterday's results:**\n👑 2/6: <@3>\n3/6: <@1>\n4/6: @Bo",
                    mentions=[{"id": "3", "name": "Cy"}],
                ),
            ]
        }
    ),
    "Slack's days, one after another": json.dumps(
        [
            {"ts": "1", "user": "U1", "text": ANN},
            {
                "ts": "2",
                "user": "U1",
                "text": "hi",
                "user_profile": {"real_name": "Ann Lee", "display_name": "Ann"},
            },
        ]
    )
    + "\n"
    + json.dumps(
        [
            {
                "ts": "3",
                "user": "U2",
                "text": BO,
                "user_profile": {"real_name": "Bo"},
                "attachments": [{"text": ANN}],
            },
            {
                "ts": "4",
                "user": "U3",
                "text": f"&gt; Wordle 1,880 4/6\n{CY}",
                "user_profile": {"real_name": "Cy"},
            },
        ]
    ),
    "iMessage's tapbacks and threads": (
        f"Aug 12, 2026  8:00:15 AM\nAnn\n{ANN}\nTapbacks:\nLoved by Bo\n"
        f"    Aug 12, 2026  8:01:15 AM\n    Bo\n    {BO}\n\n"
        f"Aug 12, 2026  8:01:15 AM\nBo\n{BO}\nThis message responded to an earlier message.\n\n"
        f"Aug 12, 2026  8:02:15 AM\nDee\nLaughed at “{BO}”\n\n"
        "Aug 12, 2026  8:03:00 AM Ann renamed the conversation to Words\n\n"
        f"Aug 12, 2026  8:04:15 AM\nCy\n{CY}"
    ),
    "a spreadsheet's table": f'Our chat\n\nDate;Author;Content\n;Ann;"{ANN}"\n\n;Bo;"{BO}"\n;Cy;"{CY}"',
    "labels in plain lines": (
        f"Ann: morning\nHint: double letter\n{ANN}\nBo: "
        + BO.replace("\n\n", "\nGosh: hard\n")
        + f"\nCy: {CY}\nDinner 7:30 pm"
    ),
}


@pytest.mark.parametrize("chat", WHOLE_CHATS.values(), ids=WHOLE_CHATS)
def test_what_apps_add_steals_no_score(chat):
    read = read_chat(chat)
    assert [(day.number, scores(day)) for day in read.days] == [(1880, TABLE)]


def test_namesakes_in_an_export_stay_apart():
    assert latest(json.dumps([discord("1", "Ann", ANN), discord("2", "Ann", BO)])) == {"Ann": 3, "Ann (2)": 4}


def summary(time, streak=20):
    return (
        f"Wordle\nAPP\n — {time}\nYour group is on a {streak} day streak! 🔥 Here are yesterday's results:\n"
        "👑 2/6: @Cy\n3/6: @Ann Lee @Bo\nX/6: @Dee\n"
    )


@pytest.mark.parametrize(
    ("chat", "numbers", "assumed"),
    [
        (summary("13/08/2026 07:00"), [1880], False),
        (summary("8/13/26, 7:00 AM"), [1880], False),
        (summary("8/3/2026 07:00") + summary("8/4/2026 07:00"), [1871, 1870], False),
        (summary("8/3/2026 07:00") + f"Cy — 8/2/2026 07:00\n{result(2, 1870)}", [1870], False),
        (summary("3/8/2026 07:00"), [1870], True),
        (
            summary("13/08/2026 07:00") + summary("Yesterday at 7:00 AM", 21) + summary("7:00 AM", 22),
            [1882, 1881, 1880],
            False,
        ),
        (summary("Yesterday at 7:00 AM"), [1887], True),
    ],
    ids=range(7),
)
def test_discords_app_is_of_the_day_before_its_date(chat, numbers, assumed, monkeypatch):
    monkeypatch.setattr(summaries, "today", lambda: date(2026, 8, 21))
    monkeypatch.setattr(summaries, "newest_day", lambda: date(2026, 8, 21))
    read = read_chat(chat)
    assert [day.number for day in read.days] == numbers
    assert scores(read.day()) == {"Cy": 2, "Ann Lee": 3, "Bo": 3, "Dee": "X"}
    assert bool(read.notes) == assumed


SAVED = {
    **dict.fromkeys(
        [
            "discord-copied.txt",
            "discord-export.txt",
            "discord-app.txt",
            "telegram.json",
            "slack.json",
            "imessage.txt",
            "whatsapp-dots.txt",
            "whatsapp-iphone.zip",
        ],
        (1880, TABLE),
    ),
    "discord.csv": (1700, {"ines": 3, "omar": 4}),
    "scores-only.txt": (1700, {"Omar": 2, "Ines": 3, "Pia": "X"}),
    "quoted.txt": (1109, {"Bob": 2, "Ann": 3}),
    "square-in-name.txt": (1109, {"Bob 🟩": 2, "Ann": 3}),
    "remark.txt": (1109, {"Bob": 2, "Ann": 3}),
    "termo.txt": (1503, {"Ines": 3, "Omar": 4}),
}


@pytest.mark.skipif(not CASES.is_dir(), reason="the saved chats are not here")
@pytest.mark.parametrize("name", SAVED)
def test_saved_chats(name):
    day = read_chat(CASES / name, new_game(language="pt") if name == "termo.txt" else None).day()
    assert (day.number, scores(day)) == SAVED[name]
