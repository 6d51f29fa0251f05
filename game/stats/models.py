"""The board's entries are derived from games. Only people's choices about them are stored."""

from typing import Any

from django.conf import settings
from django.db import models

from game.models import Game


class MemberQuerySet(models.QuerySet["Member"]):
    def with_bans(self) -> "MemberQuerySet":
        hidden = HiddenEntry.objects.values("member")
        return self.filter(models.Q(barred=True) | models.Q(pk__in=hidden))

    def delete(self) -> tuple[int, dict[str, int]]:
        """A member with a ban only leaves the board: the ban ends with the account alone."""
        free = self.exclude(pk__in=self.with_bans().values("pk"))
        deleted = models.QuerySet.delete(free)
        self.update(joined=False)
        return deleted


class Member(models.Model):
    """An account that has opted in to the board at some time."""

    user = models.OneToOneField(
        settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True, related_name="board_member"
    )
    joined = models.BooleanField("opted in", default=False)
    barred = models.BooleanField(
        "hidden on every date", default=False, help_text="Opting out and in again does not undo it."
    )

    objects = MemberQuerySet.as_manager()

    def __str__(self) -> str:
        return str(self.user)

    def delete(self, *args: Any, **kwargs: Any) -> tuple[int, dict[str, int]]:
        return Member.objects.filter(pk=self.pk).delete()


class HiddenEntry(models.Model):
    """Names the place and not the game, so that a second win cannot step into it."""

    member = models.ForeignKey(Member, models.CASCADE, related_name="hidden_entries")
    date = models.DateField()
    draw = models.SmallIntegerField()

    class Meta:
        verbose_name_plural = "hidden entries"
        default_permissions = ()
        constraints = [
            models.UniqueConstraint(fields=["date", "draw", "member"], name="stats_hidden_once")
        ]

    def __str__(self) -> str:
        return f"{self.member} on {self.date}, turn {self.draw}"


class Entry(Game):
    """The admin's view of a game that has a place on a board."""

    class Meta:
        proxy = True
        verbose_name_plural = "entries"
        default_permissions = ("view", "change")
