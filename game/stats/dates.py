from datetime import date

from django.utils import timezone

from game.rules.errors import MalformedError, quoted


def date_or_today(text: str | None) -> date:
    """Only a device knows its own date; the server's stands in when none is given."""
    if text is None:
        return timezone.localdate()
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise MalformedError(f"{quoted(text)} is not a date written YYYY-MM-DD") from None
