"""Post on X through tweepy. No message quotes a credential, or a reply that might hold one."""

import os
from collections.abc import Callable
from functools import partial
from typing import Any
from urllib.parse import urlsplit

from tilewise.api import TilewiseError

API = "https://api.twitter.com"
TIMEOUT_SECONDS = 30.0
UNCONFIRMED = "post_unconfirmed"
VARIABLES = ("X_API_KEY", "X_API_SECRET", "X_ACCESS_TOKEN", "X_ACCESS_TOKEN_SECRET")

_ADVICE = {
    401: "Check the four credentials.",
    402: "X charges prepaid credits for each post. Buy some in its developer console.",
    403: "Check that the app may write, and that this text was not posted before.",
}


def poster() -> Callable[[str], None]:
    """Return a function that posts a text. Nothing is sent until it is called."""
    credentials = [os.environ.get(name, "").strip() for name in VARIABLES]
    if missing := [name for name, value in zip(VARIABLES, credentials, strict=True) if not value]:
        raise TilewiseError("no_credentials", f"To post, set {', '.join(missing)} in the environment.")
    try:
        import tweepy
    except ImportError:
        message = 'Posting needs tweepy. In the checkout, run: pip install ".[bot]"'
        raise TilewiseError("no_tweepy", message) from None
    client = tweepy.Client(None, *credentials, return_type=dict)
    client.session.request = partial(_request, client.session.request)
    return partial(_post, client)


def _request(send: Callable[..., object], method: str, address: str, **options: object) -> object:
    """Give tweepy's requests the time-out that they lack."""
    return send(method, API + urlsplit(address).path, timeout=TIMEOUT_SECONDS, **options)


def _post(client: Any, text: str) -> None:
    import tweepy

    try:
        client.create_tweet(text=text)["data"]["id"]
    except tweepy.HTTPException as error:
        raise _failure(error.response.status_code) from None
    except (OSError, ValueError, LookupError, TypeError, AttributeError):
        raise _failure(None) from None


def _failure(status: int | None) -> TilewiseError:
    if status == 429:
        return TilewiseError("rate_limited", "X refused the post: too many requests. Try again later.")
    if status and 400 <= status < 500:
        message = f"X refused the post with status {status}. {_ADVICE.get(status, '')}"
        return TilewiseError("post_refused", message.strip())
    return TilewiseError(
        UNCONFIRMED, "X did not confirm the post. It may have appeared, so it is not sent again."
    )
