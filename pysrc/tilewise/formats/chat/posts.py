"""Find the results in a chat's messages, and decide which of them count, and for whom.

Every score that does not count gets a note that names it.
"""

import re
from collections.abc import Generator, Iterable
from dataclasses import dataclass
from typing import Literal, NamedTuple

from tilewise.formats.chat.exports import read_messages
from tilewise.formats.chat.layouts import ChatMessage, ends_with_head
from tilewise.formats.chat.summaries import SCORE_LINE, is_summary, puzzle_numbers, scores_in
from tilewise.formats.grids.boards import is_solved
from tilewise.formats.grids.headings import USUAL_LIMIT, WORDLE
from tilewise.formats.grids.shares import Share, shares_in
from tilewise.messages import say

_BATCH = 250
# The share of the whole time that it takes to cut a chat into messages.
_CUTTING = 0.2
_NEAR = 400
_MAY_HAVE_RESULT = re.compile(r"[\d/⬛⬜🟠-🟫◻-◾💚💛🖤🧡]")
_QUOTED_LINE = re.compile(r"(?:^|\n)[ \t]*>(?![.:_]?<)[^\n]*\Z|(?:^|\n)[ \t]*>>> ")
_PASSED_ON = re.compile(
    r"^\W{0,4}(?:Forwarded|Fwd|Weitergeleitet|Reenviado|Transféré|Encaminhad[ao]|Inoltrato|Doorgestuurd)\b"
    r"(?: message| many times| from .*|:.*)?\W*$|^\{Embed\}|replied to a thread:\s*\Z",
    re.IGNORECASE | re.MULTILINE,
)
# A phone that cannot show a tapback gets it as text: Loved “Wordle 1,109 4/6 …”
_OPEN_QUOTATION = re.compile(r"[^\s:] [“\"«„][^“”\"«»„]*\Z")
_CLOSING_MARK = re.compile('[”"»“]')
_OF_ONESELF = re.compile(r"\b(?:i|me|my|mine)\b", re.IGNORECASE)
_OF_ANOTHER = re.compile(r"\b(?:you|your|he|she|his|her|they|who)\b", re.IGNORECASE)
_ADDED_BY_THE_APP = re.compile(r"<[^<>]*>|\(edited\)|https?://\S+")
_WORD = re.compile(r"[^\W\d_]{2}")


@dataclass(frozen=True)
class Progress:
    """How much of a chat has been read, from 0 to 1."""

    done: float


class Post(NamedTuple):
    """A result in a chat. It is the sender's `own`, a `quote` or a forward, a `mention`, or a line of a `summary`."""

    name: str | None
    time: str
    share: Share
    kind: Literal["own", "quote", "mention", "summary"] = "own"


def read_posts(content: str | bytes, notes: list[str]) -> Generator[Progress | None, None, list[Post]]:
    """Return every result of a chat, in order, and add to `notes` what had to be assumed."""
    messages = yield from read_messages(content)
    senders = {message.sender for message in messages if message.sender}
    summaries = [message for message in messages if is_summary(message.text)]
    numbers = dict(zip(map(id, summaries), puzzle_numbers(summaries, messages, notes), strict=True))
    posts: list[Post] = []
    for count, message in enumerate(messages):
        text = message.text
        if id(message) in numbers:
            scores = scores_in(text, numbers[id(message)])
            posts += (
                Post(name, message.time, Share(each, []), "quote" if message.forwarded else "summary")
                for name, each in scores
            )
            text = SCORE_LINE.sub("", text)
        for share in shares_in(text) if _MAY_HAVE_RESULT.search(text) else ():
            _add(posts, Post(message.sender, message.time, share, _kind(share, message, senders)))
        if count % _BATCH == 0:
            yield Progress(_CUTTING + (1 - _CUTTING) * count / len(messages))
    return posts


def _add(posts: list[Post], post: Post) -> None:
    """A grid may come in a message of its own, just after its heading."""
    share = post.share
    if not share.heading.title.name and share.boards and posts:
        last = posts[-1]
        if (
            last.name == post.name
            and not last.share.boards
            and last.share.heading.rows == len(share.boards[0])
        ):
            posts[-1] = last._replace(share=last.share._replace(boards=share.boards))
            return
    posts.append(post)


def _kind(share: Share, message: ChatMessage, senders: set[str]) -> Literal["own", "quote", "mention"]:
    before = share.before[-_NEAR:]
    if message.forwarded or (before.strip() and _is_quoted(share, before, message.sender, senders)):
        return "quote"
    if (
        not share.heading.title.name
        and share.boards
        and re.search(r"^[ \t]*> ?[⬛⬜🟥-🟫]", share.after, re.MULTILINE)
    ):
        return "quote"
    has_grid = share.boards or share.fault or "\u20e3" in share.after
    return "own" if has_grid or not _is_mention(share, message.sender, senders) else "mention"


def _is_quoted(share: Share, before: str, sender: str | None, senders: set[str]) -> bool:
    if _QUOTED_LINE.search(before) or _PASSED_ON.search(before):
        return True
    if _OPEN_QUOTATION.search(before) and _CLOSING_MARK.search(share.after):
        return True
    label = before.rstrip().rpartition("\n")[2].strip()
    named = re.fullmatch(
        r"(?:(?:[Ff]rom|[Ff]or) )?@?(.+?)(?:['’]s(?: \w+)?:?|(?: said| wrote| got)?:)", label
    )
    if named and named[1] != sender and named[1] in senders:
        return True
    return bool(re.search(r"\d[:.]\d\d", before)) and sender is not None and ends_with_head(before)


def _is_mention(share: Share, sender: str | None, senders: set[str]) -> bool:
    """With no grid, a score in the middle of a sentence or in a question may be anybody's."""
    heading = share.heading
    if not heading.title.name or heading.unsure or (heading.title == WORDLE and heading.limit != USUAL_LIMIT):
        return True
    before = share.before[-_NEAR:].rpartition("\n")[2]
    after = _ADDED_BY_THE_APP.sub("", share.after[:_NEAR].partition("\n")[0])
    if heading.wordy or after.lstrip(" !").startswith("?"):
        return True
    if not _WORD.search(before) or _OF_ONESELF.search(before):
        return bool(_OF_ANOTHER.search(before))
    names_another = any(word != sender and word in senders for word in re.findall(r"\w+", before))
    return names_another or bool(_OF_ANOTHER.search(before) or _WORD.search(after))


def counted_posts(posts: Iterable[Post], notes: list[str]) -> list[Post]:
    """Keep one result a player and a puzzle, and add a note for each of the others."""
    kept: dict[object, Post] = {}
    passed_over: list[str] = []
    by_puzzle: dict[object, dict[str, Post]] = {}
    for place, post in enumerate(posts):
        heading = post.share.heading
        others = by_puzzle.setdefault(heading[:3], {})
        if reason := _not_counted(post, others):
            passed_over.append(reason)
            continue
        if post.name is None or (heading.number is None and heading.day is None):
            kept[place] = post
            continue
        first = others.get(post.name)
        if first is not None:
            post, second = (post, first) if _is_better(post, first, others) else (first, post)  # noqa: PLW2901
            (passed_over if _score(post) == _score(second) else notes).extend(_second_result(post, second))
        others[post.name or ""] = kept[post.name, heading[:3]] = post
    notes += filter(None, map(_about_grid, kept.values()))
    notes += passed_over
    return list(kept.values())


def _score(post: Post) -> tuple[int | None, bool]:
    return post.share.heading.guesses, post.share.heading.lost


def _about(post: Post) -> dict[str, str]:
    return {"result": str(post.share.heading), "name": post.name or say("an unknown sender")}


def _not_counted(post: Post, others: dict[str, Post]) -> str | None:
    share = post.share
    if post.kind == "quote" or _is_reply(post, others):
        return say("Not counted: {result} from {name} is quoted or forwarded.", **_about(post))
    if post.kind == "mention":
        return say("Not counted: {result} from {name} is only mentioned, with no grid.", **_about(post))
    if share.heading.rows is None and not share.boards:
        if share.fault:
            return say(
                "Not counted: a grid from {name} is damaged. {fault}",
                name=_about(post)["name"],
                fault=share.fault.message,
            )
        return say("Not counted: {result} from {name} has no number of guesses.", **_about(post))
    return None


def _is_reply(post: Post, others: dict[str, Post]) -> bool:
    """A copied reply shows whom it answers and then their message, with no other mark."""
    label = post.share.before[-_NEAR:].strip().rpartition("\n")[2]
    answered = others.get(re.sub(r"^(?:.*[Rr]epl(?:ying|ied) to )?@?", "", label).strip()) if label else None
    return answered is not None and answered.name != post.name and _repeats(post, answered)


def _repeats(post: Post, original: Post) -> bool:
    """Say whether a result is another one again, whole or cut short."""
    pairs = zip(post.share.boards, original.share.boards, strict=False)
    return _score(post) == _score(original) and all(ours == theirs[: len(ours)] for ours, theirs in pairs)


def _is_better(later: Post, first: Post, others: dict[str, Post]) -> bool:
    """The first result counts, unless it is unfinished, has no grid, or is a copy of another player's."""

    def trust(post: Post) -> tuple[bool, bool, bool]:
        has_grid = bool(post.share.boards)
        is_copy = has_grid and any(
            name != post.name and _repeats(post, each) for name, each in others.items()
        )
        return post.share.heading.rows is not None, not is_copy, has_grid or post.kind == "summary"

    if _score(later) == _score(first) and not first.share.boards:
        return bool(later.share.boards)
    return trust(later) > trust(first)


def _second_result(kept: Post, second: Post) -> list[str]:
    if _score(kept) != _score(second):
        return [
            say(
                "Not counted: {result} from {name}, whose {score} counts for that puzzle.",
                **_about(second),
                score=kept.share.heading.score,
            )
        ]
    # An export may show one message twice, in its thread and in its place, and a summary repeats what was posted.
    if kept.time == second.time != "" or "summary" in (kept.kind, second.kind):
        return []
    return [say("Counted once: {result} from {name} was sent twice.", **_about(second))]


def _about_grid(post: Post) -> str | None:
    share = post.share
    if share.fault:
        return say(
            "{result} from {name} counts, but its grid is damaged. {fault}",
            **_about(post),
            fault=share.fault.message,
        )
    if (
        len(share.boards) == 1
        and is_solved(share.boards[0][-1])
        and share.heading.rows not in (None, len(share.boards[0]))
    ):
        return say(
            "{result} from {name} counts as written, but its grid is won in {rows}.",
            **_about(post),
            rows=len(share.boards[0]),
        )
    return None
