import datetime
import unicodedata
import uuid

from django.core.exceptions import ValidationError
from django.db import models
from django.utils import timezone

from game.translated import Translated

LONGEST_NOTICE = 100
"""What the strip above the table holds on a small phone."""


class Lineage(models.Model):
    """At most one row, which `restore` writes: what this database knows of those before it."""

    epochs = models.JSONField(default=dict)
    """For each earlier epoch, the time up to which its deletions and changes are held here."""
    left_behind = models.JSONField(default=list)
    """The keys of what is missing because a backup lacked it, not because anyone deleted it."""

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return " ".join(self.epochs)


def fits_the_strip(text: str) -> None:
    wide = sum(unicodedata.east_asian_width(char) in "WF" for char in text)
    if wide and len(text) + wide > LONGEST_NOTICE:
        raise ValidationError("This is too long: Japanese characters and emoji each count as two.")


def in_a_week() -> datetime.date:
    return timezone.localdate() + datetime.timedelta(days=7)


class Notice(Translated):
    """A line from the staff, which each device shows once."""

    TRANSLATED = ("text",)

    # Not a count, which would be given out again after a restore, to a notice that nobody has seen.
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    text = models.CharField(
        max_length=LONGEST_NOTICE,
        validators=[fits_the_strip],
        help_text=f"Up to {LONGEST_NOTICE} characters of plain text. Players see it once, above "
        "the table, and not again if you change it.",
    )
    date = models.DateField(
        default=timezone.localdate, help_text="It bears this date, and waits for it (UTC)."
    )
    until = models.DateField("last day", default=in_a_week)

    class Meta:
        ordering = ["-date", "until"]

    def __str__(self) -> str:
        return self.text

    def clean(self) -> None:
        if self.date and self.until and self.until < self.date:
            raise ValidationError({"until": "This is before the notice’s date."})
