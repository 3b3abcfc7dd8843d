"""Find the arrays and objects in a program's text: JavaScript, Python and the languages that look like them.

Nothing is run. Only strings, numbers, brackets and the names before them are read.
"""

import json
import re
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

_MAX_DEPTH = 20
_COMMENT = r"//.*|/\*[\s\S]*?(?:\*/|\Z)|\#.*"
_TOKEN = re.compile(
    rf"""{_COMMENT}
    |(?P<string>"{{3}}[^"]*"{{3}}|'{{3}}[^']*'{{3}}|`[^`]*`|"(?:[^"\\\n]|\\.)*+"|'(?:[^'\\\n]|\\.)*+')
    |(?P<number>-?\d+(?:\.\d+)?(?:[eE][-+]?\d+)?)
    |(?P<name>[\w$]+)
    |(?P<open>[\[{{(])|(?P<close>[\]}})])|(?P<binds>[:=]|<-)|(?P<ends>[,;])""",
    re.VERBOSE,
)
_QUOTED_LIST = rf"[\[{{(]\s*(?:(?>{_COMMENT})\s*){{0,20}}(?:[\"'`]|[\w$]+\s*:)"
_CODE = re.compile(
    rf"(?:\A\s*|(?:=|<-|\bdefault\b|\breturn\b)[\w\s.<>!&:\[\]]{{0,60}}?)(?:[\[{{(]\s*){{0,3}}{_QUOTED_LIST}"
    r"|^\s*(?:export )?(?:const|let|var) [\w$]+\s*=|^\w+ = [\"'`]",
    re.MULTILINE,
)


@dataclass
class _Brackets:
    """What has been read between one pair of brackets. `key` names the value to come."""

    items: list[Any] = field(default_factory=list)
    named: dict[str, Any] = field(default_factory=dict)
    key: str | None = None
    last_name: str | None = None

    def add(self, value: object) -> None:
        if value == []:
            return
        if self.key is None:
            self.items.append(value)
        else:
            # Minified code gives many things the same name.
            self.named[f"{self.key} {len(self.named)}" if self.key in self.named else self.key] = value
        self.key = self.last_name = None

    def bind(self) -> None:
        """Take the name or the string before a colon or an equals sign as a key. A type may follow the colon."""
        if self.key is None and self.last_name:
            self.key = self.last_name
        elif self.key is None and self.items:
            self.key = str(self.items.pop())

    def parts(self) -> dict[str, Any]:
        """Return what has a name, and any lists that have none."""
        lists = (item for item in self.items if isinstance(item, list | dict))
        return self.named | {f"list {place}": item for place, item in enumerate(lists, 1)}

    def value(self, closer: str) -> object:
        """Brackets around one list, or round ones around one thing, as in `new Set([…])`, stand for it."""
        if self.named:
            return self.parts()
        is_wrapper = len(self.items) == 1 and (closer == ")" or isinstance(self.items[0], list))
        return self.items[0] if is_wrapper else self.items


def is_source_code(text: str) -> bool:
    """Say whether a text gives a name to a list of strings, or starts with one."""
    return _CODE.search(text, 0, 200_000) is not None


def values_in(text: str) -> object:
    """Return the lists of a program as JSON would give them, by name where they have one."""
    stack = [_Brackets()]
    for token in _TOKEN.finditer(text):
        if token.lastgroup == "open" and len(stack) < _MAX_DEPTH:
            stack.append(_Brackets())
        elif token.lastgroup == "close" and len(stack) > 1:
            _close(stack, token[0])
        else:
            _take(stack[-1], token.lastgroup, token[0])
    while len(stack) > 1:
        _close(stack, "]")
    return stack[0].parts()


def _close(stack: list[_Brackets], closer: str) -> None:
    inner = stack.pop()
    stack[-1].add(inner.value(closer))


def _take(brackets: _Brackets, kind: str | None, text: str) -> None:
    if kind == "string":
        brackets.add(_unquoted(text))
    elif kind == "number":
        brackets.add(int(text) if text.isdecimal() and len(text) < 20 else float(text))
    elif kind == "name":
        brackets.last_name = text
    elif kind == "binds":
        brackets.bind()
    elif kind == "ends":
        brackets.key = brackets.last_name = None


def _unquoted(literal: str) -> str:
    text = literal.strip(literal[0])
    if "\\" in text:
        with suppress(ValueError):
            return str(json.loads('"' + text.replace("\\x", "\\u00") + '"', strict=False))
    return text
