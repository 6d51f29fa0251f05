"""A challenge's players in rank order."""

from collections import defaultdict
from collections.abc import Collection
from typing import Any, NamedTuple

from game.challenges.entries import Entry, read_entries
from game.challenges.models import Challenge, Member
from game.challenges.tally import MemberRow, read_tally
from game.players.identity import fingerprint

_NO_ENTRY = Entry()


def public_id(salt: str, code: str) -> str:
    return fingerprint(f"{salt} {code}")[:12]


class Place(NamedTuple):
    id: str
    """The only id that other players see."""
    player_id: str
    name: str
    is_creator: bool
    entry: Entry
    tally: dict[str, int]

    def as_json(self) -> dict[str, Any]:
        entry = self.entry
        return {
            "id": self.id,
            "name": self.name,
            "creator": self.is_creator,
            "won": entry.won,
            "gave_up": entry.gave_up,
            "home": entry.home,
            "moves": entry.moves,
            "length": entry.length,
            "ms": entry.ms or None,
            "hinted": entry.hints > 0,
            "tries": entry.tries,
            "won_later": entry.won_later,
            "tally": self.tally,
        }


class Standings(NamedTuple):
    challenge: Challenge
    places: list[Place]
    """Equal players keep the order in which they joined."""

    def as_json(self) -> dict[str, Any]:
        """What changes, and is the same for everyone who has the link."""
        players = [place.as_json() for place in self.places]
        group = self.challenge.group
        return {"closed": group.closed, "deals": self.challenge.deals, "players": players}


def read_standings(challenges: Collection[Challenge]) -> list[Standings]:
    """Of challenges from `live_challenges`."""
    rows = Member.objects.filter(group__in={each.group_id for each in challenges}, removed=False)
    members = defaultdict(list)
    columns = ("group_id", "id", "player_id", "salt", "name", "player__changes")
    for group_id, *member in rows.order_by("id").values_list(*columns):
        members[group_id].append(MemberRow(*member))
    all_entries = read_entries([each.pk for each in challenges])
    standings = []
    for each in challenges:
        entries = all_entries[each.pk]
        won, first = read_tally(each, each.deals, members[each.group_id], entries)
        places = [
            Place(
                public_id(member.salt, each.code),
                member.player_id,
                member.name,
                is_creator=order == 0,
                entry=entries.get(member.id, _NO_ENTRY),
                tally={"won": won[member.id], "first": first[member.id]},
            )
            for order, member in enumerate(members[each.group_id])
        ]
        standings.append(Standings(each, sorted(places, key=lambda place: place.entry.rank)))
    return standings
