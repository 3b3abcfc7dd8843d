"""A message is English text that keeps its facts, so that the serializer can word it for any player."""

import json
import pickle
from dataclasses import dataclass, field
from datetime import date

import numpy as np
import pytest

from tilewise.bridge import handle
from tilewise.errors import TilewiseError
from tilewise.messages import Voice, fine_percent, listed, percent, say, say_count, sentences
from tilewise.serializer import dumps, in_json, json_value

NERDLE = Voice(guess="equation", yellow="purple")


def test_a_message_is_its_english_text():
    assert say("Row {row} of {year:d}: {n} left.", row=3, year=2026, n=1200) == "Row 3 of 2026: 1,200 left."
    assert [say_count("{count} guess", "{count} guesses", n) for n in (0, 1)] == ["0 guesses", "1 guess"]


def test_a_voice_changes_the_terms_and_never_a_value():
    message = say("{term.A_word} with {term.a_yellow} {term.letter}: {name}", name="a yellow {word}")
    assert message == "A word with a yellow letter: a yellow {word}"
    assert message.spoken_by(NERDLE) == "An equation with a purple symbol: a yellow {word}"


def test_a_voice_reaches_the_messages_inside_one():
    colours = listed([say("{term.yellow}"), "{x}", say("{term.green}")], "or")
    message = sentences(say("It is {colours}.", colours=colours), None, say("{term.Words} fit."))
    assert message.spoken_by(NERDLE) == "It is purple, {x} or green. Equations fit."
    assert (listed("A"), listed("AB")) == ("A", "A and B")


def test_an_error_keeps_its_facts_between_processes():
    error = pickle.loads(pickle.dumps(TilewiseError("code", say("No {term.word} fits {n}.", n=2))))
    assert error.message.spoken_by(NERDLE) == "No equation fits 2."


@pytest.mark.parametrize(
    ("chance", "whole", "fine"),
    [(0, "0%", "0.0%"), (0.0001, "under 1%", "<0.1%"), (0.5, "50%", "50.0%"), (0.9999, "over 99%", ">99.9%")],
)
def test_rounding_keeps_a_doubt(chance, whole, fine):
    assert (percent(chance), fine_percent(chance)) == (whole, fine)


def test_a_result_gives_its_shown_fields_and_marked_properties():
    @dataclass(frozen=True)
    class Result:
        day: date
        words: tuple[str, ...] = field(repr=False)

        @property
        @in_json
        def notes(self):
            return [say_count("{count} {term.word}", "{count} {term.words}", len(self.words))]

    result = Result(date(2026, 1, 2), ("1+1=2", "2+2=4"))
    assert json_value(result, NERDLE) == {"day": "2026-01-02", "notes": ["2 equations"]}


def test_the_page_gets_a_message_in_parts():
    message = say_count(
        "{name} won", "{name} won {count}", np.int64(2), name=say("{mean:.1f}", mean=np.float32(0.5))
    )
    assert json.loads(dumps(message, None)) == {
        "$message": ["{name} won", "{name} won {count}"],
        "values": {"count": 2, "name": {"$message": ["{mean:.1f}"], "values": {"mean": 0.5}}},
    }


def test_the_bridge_leaves_a_sentence_in_parts_only_when_asked():
    def refusal(**fields):
        return json.loads(
            handle(json.dumps({"id": 1, "command": "game.status", "game": {"boards": 0}, **fields}))
        )

    parts = refusal(in_parts=True)["error"]["message"]
    assert parts["$message"]
    assert isinstance(refusal()["error"]["message"], str)
