"""Standings are derived from games. Only the deals and the people are stored."""

import secrets

from django.db import models
from django.utils import timezone
from django.utils.crypto import salted_hmac

from game.models import Player

# No l, o, 0 or 1, and no punctuation, which chat programs drop from a link's end.
_CODE_LETTERS = "abcdefghijkmnpqrstuvwxyz23456789"


def new_code() -> str:
    """80 random bits."""
    return "".join(secrets.choice(_CODE_LETTERS) for _ in range(16))


def code_from(text: str) -> str:
    """The same for the same text, and as hard to guess as any other without the site's secret."""
    digest = salted_hmac("challenge code", text, algorithm="sha256").digest()
    return "".join(_CODE_LETTERS[byte % len(_CODE_LETTERS)] for byte in digest[:16])


class Group(models.Model):
    """The people of a challenge, who stay together from one deal to the next."""

    closed = models.BooleanField("closed to new players", default=False)
    changed_at = models.DateTimeField(default=timezone.now, db_index=True)
    """The last join or new deal. Moves do not write here."""

    class Meta:
        verbose_name = "challenge"
        default_permissions = ("view", "delete")

    def __str__(self) -> str:
        return f"Challenge {self.pk}"


class Challenge(models.Model):
    """One deal of a group, with its own link."""

    code = models.CharField(max_length=32, unique=True, default=new_code)
    group = models.ForeignKey(Group, models.CASCADE, related_name="challenges", db_index=False)
    number = models.IntegerField(default=1)
    deal = models.BigIntegerField()
    draw = models.SmallIntegerField()
    redeals = models.SmallIntegerField(null=True)

    deals: int
    """How many the group has had. `live_challenges` sets it."""

    class Meta:
        verbose_name = "deal"
        default_permissions = ()
        constraints = [models.UniqueConstraint(fields=["group", "number"], name="challenge_number")]

    def __str__(self) -> str:
        return self.code

    def cards(self) -> dict[str, object]:
        """All that a page needs to deal it."""
        return {key: getattr(self, key) for key in ("code", "number", "deal", "draw", "redeals")}


class Member(models.Model):
    """The earliest one who is not removed has the creator's rights."""

    group = models.ForeignKey(Group, models.CASCADE, related_name="members", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="+")
    name = models.CharField(max_length=40)
    removed = models.BooleanField(default=False)
    """The row stays, without its name, so that the player cannot join again."""
    salt = models.CharField(max_length=32, default=new_code)
    """Makes the ids that other players see, which must not lead back to the player."""

    class Meta:
        verbose_name = "player"
        default_permissions = ()
        constraints = [models.UniqueConstraint(fields=["group", "player"], name="challenge_member")]

    def __str__(self) -> str:
        return self.name
