"""Rows written straight to the database, where replaying their logs would prove nothing."""

from datetime import date
from uuid import uuid4

from django.contrib.auth import get_user_model
from django.utils import timezone

from game.daily import daily_deal
from game.models import Game
from game.players.identity import account_player
from game.stats.models import Member

DAY = date(2026, 3, 14)


def account(name, joined=True):
    user = get_user_model().objects.create(username=name)
    if joined:
        Member.objects.create(user=user, joined=True)
    account_player(user)
    return user


def daily_win_row(player, day=DAY, **columns):
    win = {"deal": daily_deal(day), "draw": 1, "daily": day, "length": 120, "ms": 300_000}
    win |= {"uuid": uuid4(), "won": True, "won_at": timezone.now()}
    return Game(player=player, snapshot=b"", **win | columns)


def daily_win(user, **columns):
    row = daily_win_row(user.player, **columns)
    row.save()
    return row


def history_rows(player, games):
    return [
        Game(
            player=player,
            uuid=game["id"],
            length=len(game["log"].split()),
            snapshot=b"",
            **{key: game[key] for key in ("deal", "draw", "redeals", "log")},
            **game["result"],
            **game["meta"],
        )
        for game in games
    ]
