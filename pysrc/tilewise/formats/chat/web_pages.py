"""Chats exported as web pages, which is what Telegram and DiscordChatExporter write unless told otherwise."""

from collections.abc import Iterator
from html.parser import HTMLParser

from tilewise.formats.chat.layouts import ChatMessage, tidy_name
from tilewise.formats.grids.tiles import as_sent

# What an element holds, by its class. Telegram's come first on each line.
_ROLES = {
    **dict.fromkeys(("from_name", "chatlog__author"), "name"),
    **dict.fromkeys(("text", "chatlog__content"), "text"),
    **dict.fromkeys(("date", "chatlog__timestamp"), "time"),
    **dict.fromkeys(("forwarded", "chatlog__forwarded", "chatlog__markdown-quote"), "passed on"),
}
_CHUNK = 2**16


def messages_on_page(text: str) -> Iterator[ChatMessage]:
    """Yield a page's messages. One that shows no name is from the sender of the one before."""
    page = _Page()
    for start in range(0, len(text), _CHUNK):
        page.feed(text[start : start + _CHUNK])
        yield from page.messages
        page.messages.clear()


class _Page(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.messages: list[ChatMessage] = []
        self._sender: str | None = None
        self._time = ""
        # The role of each open element, and the text so far of those that have one.
        self._roles: list[str | None] = []
        self._texts: list[list[str]] = []
        self._passed_on = 0

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = dict(attrs)
        if tag in ("br", "img"):
            self.handle_data("\n" if tag == "br" else given.get("alt") or "")
        elif tag in ("div", "span", "blockquote"):
            roles = (_ROLES[name] for name in (given.get("class") or "").split() if name in _ROLES)
            role = "passed on" if tag == "blockquote" else next(roles, None)
            self._roles.append(role)
            self._texts += [[]] if role else []
            self._passed_on += role == "passed on"

    def handle_data(self, data: str) -> None:
        if self._texts:
            self._texts[-1].append(data)

    def handle_endtag(self, tag: str) -> None:
        if tag not in ("div", "span", "blockquote") or not self._roles or not (role := self._roles.pop()):
            return
        text = as_sent("".join(self._texts.pop())).strip()
        if role in ("text", "passed on"):
            self.messages.append(ChatMessage(self._sender, self._time, text, self._passed_on > 0))
            self._passed_on -= role == "passed on"
        elif role == "name" and not self._passed_on:
            self._sender = tidy_name(text)
        elif not self._passed_on:
            self._time = text
