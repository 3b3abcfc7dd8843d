"""Sentences. Each is one whole message of the catalogue, which keeps its facts until a voice puts it into words.

    say("Row {row} needs {term.a_green} tile.", row=3)
    say_count("{count} {term.word} fits.", "{count} {term.words} fit.", len(left))

A message is also its own English text, so the library and the command line use it as any other string. The page gets
it in parts, and `web/js/messages.js` words those in the player's language. So pass a number as a number. A whole one
is written as 1,200, and a placeholder may have a format: `{year:d}`, `{mean:.2f}`, `{gain:+.1f}` or `{share:.1%}`.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from numbers import Integral, Real
from typing import Literal, Self

_NEARLY = 1e-12
"""A chance this close to 0 or 1 differs from it only by rounding."""


@dataclass(frozen=True)
class Voice:
    """The English names for a game's kind of guess and for its colours."""

    guess: str = "word"
    green: str = "green"
    yellow: str = "yellow"
    grey: str = "grey"

    @cached_property
    def terms(self) -> "_Terms":
        """The values of the `{term.…}` placeholders."""
        letter = "symbol" if self.guess == "equation" else "letter"
        nouns = {
            "word": self.guess,
            "letter": letter,
            "green": self.green,
            "yellow": self.yellow,
            "grey": self.grey,
        }
        return _Terms(nouns)

    def word(self, forms: tuple[str, ...], values: Mapping[str, object]) -> str:
        """Fill in a message's placeholders."""
        template = forms[0 if values.get("count") == 1 else -1]
        return template.format(
            term=self.terms, **{name: self._shown(value) for name, value in values.items()}
        )

    def _shown(self, value: object) -> object:
        if isinstance(value, Message):
            return value.spoken_by(self)
        return _Count(value) if type(value) is int else value


class _Terms:
    """Each noun in its forms: `word`, `words` and `a_word`, and each of those with a capital."""

    def __init__(self, nouns: Mapping[str, str]) -> None:
        for name, noun in nouns.items():
            article = "an" if noun.startswith(tuple("aeiou")) else "a"
            for form, text in (name, noun), (f"{name}s", f"{noun}s"), (f"a_{name}", f"{article} {noun}"):
                vars(self).update({form: text, form.capitalize(): text.capitalize()})


class _Count(int):
    def __format__(self, spec: str) -> str:
        return super().__format__(spec or ",")


ENGLISH_VOICE = Voice()


class Message(str):
    """A sentence in English, with the parts from which it can be worded afresh.

    `forms` has its template, or a singular and a plural between which the value `count` chooses.
    """

    forms: tuple[str, ...]
    values: Mapping[str, object]

    def __new__(
        cls, forms: tuple[str, ...], values: Mapping[str, object], voice: Voice = ENGLISH_VOICE
    ) -> Self:
        """Word the message in English."""
        message = super().__new__(cls, voice.word(forms, values))
        message.forms, message.values = forms, values
        return message

    def __getnewargs__(self) -> tuple[tuple[str, ...], Mapping[str, object]]:  # type: ignore[override]
        """Let a message be copied, or sent to another process."""
        return self.forms, self.values

    def spoken_by(self, voice: Voice) -> str:
        """Return the finished text."""
        return str(self) if voice == ENGLISH_VOICE else voice.word(self.forms, self.values)

    def in_parts(self) -> dict[str, object]:
        """Return the JSON from which the page words the message."""
        values = {name: _part(value) for name, value in self.values.items()}
        return {"$message": self.forms, "values": values}


def _part(value: object) -> object:
    if isinstance(value, Message):
        return value.in_parts()
    if isinstance(value, bool) or not isinstance(value, Real):
        return str(value)
    return int(value) if isinstance(value, Integral) else float(value)


def say(template: str, /, **values: object) -> Message:
    """Mark a sentence for the catalogue. The template must be a literal, so that it can be extracted."""
    return Message((template,), values)


def say_count(one: str, many: str, count: int, /, **values: object) -> Message:
    """Mark a sentence whose form depends on a number, which is its placeholder `{count}`."""
    return Message((one, many), {"count": int(count), **values})


def sentences(*whole: str | None) -> Message:
    """Put whole sentences one after another, and leave out the empty ones."""
    values = {f"s{place}": each for place, each in enumerate(whole) if each}
    return Message((" ".join(f"{{{name}}}" for name in values),), values)


def listed(items: Iterable[object], conjunction: Literal["and", "or"] = "and") -> Message:
    """Join one item or more, as in "A, B or C"."""
    *first, last = items
    if not first:
        return Message(("{only}",), {"only": last})
    values = {f"i{place}": item for place, item in enumerate(first)}
    others = Message((", ".join(f"{{{name}}}" for name in values),), values)
    if conjunction == "or":
        return say("{others} or {last}", others=others, last=last)
    return say("{others} and {last}", others=others, last=last)


def percent(chance: float) -> Message:
    """Write a chance as a whole percentage. Rounding never turns a doubt into a certainty."""
    whole = round(100 * chance)
    if whole == 100 and chance < 1:
        return say("over 99%")
    return say("under 1%") if whole == 0 and chance > 0 else say("{percent}%", percent=whole)


def fine_percent(chance: float) -> Message:
    """Write a chance to a tenth of a percent, so that a small one is not 0% and a large one is not 100%."""
    if _NEARLY < chance < 0.0005:
        return say("<0.1%")
    return say(">99.9%") if 0.9995 <= chance < 1 - _NEARLY else Message(("{chance:.1%}",), {"chance": chance})
