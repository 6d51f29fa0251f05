"""Settings follow a player key by key, so two devices can each change a different one."""

import re
from typing import TypeAlias

from django.db import transaction
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from game.live.answers import PREFERENCES_CHANGED
from game.live.hub import push
from game.models import Game, Player
from game.players.models import Preferences
from game.players.requests import Refusal
from game.rules.errors import quoted
from game.rules.variants import DOLLAR_SCORINGS

Values: TypeAlias = dict[str, str | float | bool | None]

MAX_KEYS = 200
_TOTAL_SINCE = "vegasSince"
"""The one setting that changes a figure: the running total leaves out earlier games."""
_KEY = re.compile(r"[A-Za-z][A-Za-z0-9_]{0,39}")
_MAX_TEXT = 100
_MAX_NUMBER = 2**53


def _is_setting(value: object) -> bool:
    if isinstance(value, str):
        return len(value) <= _MAX_TEXT and value.isprintable()
    return value is None or (isinstance(value, int | float) and abs(value) <= _MAX_NUMBER)


def parse_values(name: str, values: object) -> Values:
    if not isinstance(values, dict):
        message = _("%(field)s is an object, not %(value)s.")
        raise Refusal(message % {"field": name, "value": quoted(values)})
    for key, value in values.items():
        if not _KEY.fullmatch(key):
            raise Refusal(_("%(name)s is not a setting's name.") % {"name": quoted(key)})
        if not _is_setting(value):
            message = _("%(name)s is short text, a number, true, false or null: %(value)s.")
            raise Refusal(message % {"name": key, "value": quoted(value)})
    return values


def _stored(player_id: str) -> Values:
    rows = Preferences.objects.filter(player_id=player_id)
    return next(iter(rows.values_list("values", flat=True)), {})


def _store(player_id: str, values: Values) -> None:
    Preferences(player_id=player_id, values=values).save()
    push(player_id, PREFERENCES_CHANGED)


def update_preferences(player_id: str, changes: Values, defaults: Values) -> Values:
    """`changes` replace what is stored, and `defaults` only fill its gaps.

    Nothing is stored for a guest who has not moved yet, nor for a closed player.
    """
    stored = _stored(player_id)
    # Nearly every call changes nothing, and need not wait for the database's write lock.
    if defaults | stored | changes == stored:
        return stored
    player = Player.objects.filter(id=player_id, closed=False)
    if not player.exists():
        return stored
    with transaction.atomic():
        if not player.select_for_update().first():
            return {}
        merged = defaults | _stored(player_id) | changes
        if len(merged) > MAX_KEYS:
            message = ngettext(
                "A player has at most %(count)s setting.",
                "A player has at most %(count)s settings.",
                MAX_KEYS,
            )
            raise Refusal(message % {"count": MAX_KEYS})
        _store(player_id, merged)
    return merged


def hand_over_preferences(guest_id: str, account_id: str) -> None:
    """Between two locked players. The account's settings win, and the guest's fill gaps."""
    if not (offered := _stored(guest_id)):
        return
    own = _stored(account_id)
    in_total = Game.objects.filter(player_id=account_id, scoring__in=DOLLAR_SCORINGS)
    if _TOTAL_SINCE in offered and in_total.exists():
        del offered[_TOTAL_SINCE]
    gaps = [item for item in offered.items() if item[0] not in own]
    if gaps := gaps[: MAX_KEYS - len(own)]:
        _store(account_id, own | dict(gaps))
    Preferences.objects.filter(player_id=guest_id).delete()
