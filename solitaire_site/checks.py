"""What `check --deploy` asks of a public site, beyond Django's own checks."""

from typing import Any

from django.conf import settings
from django.core import checks


def players_can_reach_the_host(**kwargs: Any) -> list[checks.CheckMessage]:
    host = settings.HOST
    needs = [
        (host.name, "The privacy page names nobody.", "SOLITAIRE_OPERATOR"),
        (host.contact, "Players have no way to reach you.", "SOLITAIRE_CONTACT"),
        (
            host.imprint or host.terms,
            "The site has no imprint and no terms.",
            "SOLITAIRE_IMPRINT or SOLITAIRE_TERMS",
        ),
    ]
    return [
        checks.Warning(fault, hint=f"Set {names}.", id=f"solitaire.W{number:03}")
        for number, (given, fault, names) in enumerate(needs, 1)
        if not given
    ]
