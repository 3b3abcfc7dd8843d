"""The one error that Tilewise raises for input that it cannot use, and how a message quotes that input."""

_QUOTE_LENGTH = 40


class TilewiseError(ValueError):
    """Input that cannot be used.

    `code` is a stable name for programs, `message` names the cause for people, and `details` holds
    further fields of the JSON form.
    """

    def __init__(self, code: str, message: str, **details: object) -> None:
        super().__init__(message)
        self.code = code
        self.message = message
        self.details = details

    def __reduce__(self) -> tuple[type["TilewiseError"], tuple[str, str], dict[str, object]]:
        """Let the error cross from a worker process."""
        return type(self), (self.code, self.message), {"details": self.details}


def quoted(text: str) -> str:
    """Quote a user's text for a message: short, on one line and free of control characters."""
    return repr(text if len(text) <= _QUOTE_LENGTH else text[:_QUOTE_LENGTH] + "…")
