from functools import cache

from babel.messages.pofile import read_po
from django.utils.translation import to_locale

from tests.support.server import ROOT


@cache
def translations(language):
    """By their English. The tours press buttons, so a button's wins, then one with no context."""
    ranks = {None: 1, "button": 2, "tool button": 2}
    with (ROOT / f"locale/{to_locale(language)}/LC_MESSAGES/django.po").open("rb") as file:
        messages = sorted(read_po(file), key=lambda each: ranks.get(each.context, 0))
    return {each.id: each.string for each in messages if each.id and each.string}
