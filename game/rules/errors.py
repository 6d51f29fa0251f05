"""Why the rules refuse something. `code` is the refusal code of the socket protocol."""


class RulesError(ValueError):
    code: str

    def __init__(self, detail: str, at: int | None = None) -> None:
        super().__init__(detail)
        self.detail = detail
        self.at = at
        """The index of the offending log entry, when a log was being replayed."""


class MalformedError(RulesError):
    """Not a card, entry, deal or setting at all."""

    code = "malformed"


class IllegalMoveError(RulesError):
    """A well-formed entry that the position does not allow."""

    code = "illegal-move"


def quoted(value: object) -> str:
    """Untrusted input, short enough to repeat in an error."""
    text = repr(value)
    return text if len(text) <= 24 else text[:23] + "…"
