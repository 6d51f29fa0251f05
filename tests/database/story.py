"""What people do on a site before and after a backup."""

from allauth.account.models import EmailAddress
from django.conf import settings
from django.contrib.auth import authenticate
from django.contrib.sessions.models import Session
from django.test import Client

from game.challenges import actions
from game.challenges.models import Challenge, Member
from game.challenges.standings import public_id
from game.models import Epoch, Game, Player
from game.players.deletion import delete_player
from game.players.models import DeletedPlayer
from game.rules.settings import Settings
from game.stats.models import HiddenEntry
from game.stats.models import Member as BoardMember
from solitaire_site.accounts.models import User
from tests.accounts.people import PASSWORD, me, post, sign_in, sign_up, store

NAMES = ("ada", "bob", "cyd", "dee", "eve", "fay")


def cookie_file():
    return settings.DATA_DIR / "guest-cookie"


def visitor():
    return Client(headers={"Host": "localhost"})


def signed_in(name):
    client = visitor()
    assert sign_in(client, name).status_code == 302
    return client


def player(name):
    return Player.objects.get(user__username=name).id


def challenge(deal, *members):
    (creator, name), *others = members
    made = actions.create(creator, "", name, deal, Settings(1, None), None)
    for each in others:
        actions.join(made, *each)
    return made


def remove(deal, by, name):
    found = Challenge.objects.get(deal=deal)
    actions.remove(found, by, public_id(found.group.members.get(name=name).salt, found.code))


def begin():
    Epoch.current()
    for deal, name in enumerate(NAMES, start=1):
        sign_up(client := visitor(), name)
        store(client, "D", deal=deal)
        BoardMember.objects.create(user=User.objects.get(username=name), joined=True)
    EmailAddress.objects.create(user=User.objects.get(username="bob"), email="old@example.org")
    for deal in (7, 8):
        store(guest := visitor(), "D", deal=deal)
    cookie_file().write_text(guest.cookies["guest"].value)
    places = [(player(name), name) for name in ("bob", "ada", "cyd", "dee", "eve", "fay")]
    challenge(1, *places, (me(guest)["player"], "guest"))
    challenge(2, places[0])
    challenge(3, places[-1])


def go_on():
    assert post(signed_in("ada"), "/api/delete", password=PASSWORD).json()["deleted"]
    delete_player(Game.objects.get(deal=7).player_id)
    guest = visitor()
    guest.cookies["guest"] = cookie_file().read_text()
    sign_up(guest, "gil")
    assert post(guest, "/api/delete", password=PASSWORD).json()["deleted"]

    bob = User.objects.get(username="bob")
    bob.set_password("a new password")
    bob.save()
    EmailAddress.objects.update(email="new@example.org")
    Session.objects.all().delete()
    signed_in("cyd")
    BoardMember.objects.filter(user__username="bob").update(joined=False)
    BoardMember.objects.filter(user__username="cyd").update(barred=True)
    HiddenEntry.objects.create(member_id=bob.pk, date="2026-01-01", draw=1)

    first = Challenge.objects.get(deal=1)
    actions.join(first, "a" * 32, "latecomer")
    for name in ("cyd", "latecomer"):
        remove(1, player("bob"), name)
    remove(1, player("dee"), "dee")
    actions.set_closed(first, player("bob"), True)
    Challenge.objects.get(deal=2).group.delete()

    sign_up(visitor(), "hal")
    challenge(4, (player("hal"), "hal"))


def slip_in_the_admin():
    staff = visitor()
    staff.force_login(User.objects.create_superuser("staff"))
    path = f"/admin/accounts/user/{User.objects.get(username='fay').pk}/delete/"
    assert staff.post(path, {"post": "yes"}).status_code == 302
    staff.logout()


def state():
    def column(rows, *names):
        return sorted(rows.values_list(*names, flat=len(names) == 1))

    names = {str(pk): name for pk, name in User.objects.values_list("pk", "username")}
    sessions = [each.get_decoded()["_auth_user_id"] for each in Session.objects.all()]
    members = Member.objects.order_by("id").values_list("group__challenges__deal", "name")
    return {
        "accounts": sorted(names.values()),
        "games": column(Game.objects, "deal"),
        "deleted": DeletedPlayer.objects.count(),
        "old password works": bool(authenticate(username="bob", password=PASSWORD)),
        "addresses": column(EmailAddress.objects, "email"),
        "signed in": sorted(names[each] for each in sessions if each in names),
        "on the board": column(BoardMember.objects.filter(joined=True), "user__username"),
        "barred": column(BoardMember.objects.filter(barred=True), "user__username"),
        "hidden": column(HiddenEntry.objects, "member__user__username"),
        "closed": column(Challenge.objects, "deal", "group__closed"),
        "members": [f"{deal} {name or 'removed'}" for deal, name in members],
    }
