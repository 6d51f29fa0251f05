"""Making, joining and leaving, the limits, and what staff can do."""

from datetime import timedelta
from io import StringIO
from uuid import uuid4

import pytest
from django.core.management import call_command
from django.test import Client
from django.utils import timezone

from game.challenges import feed
from game.challenges.models import Challenge, Group, Member
from game.live.commit import Stream, Write, commit
from game.models import Game, Player
from game.players.deletion import delete_player
from game.store.validate import replay_record
from solitaire_site.accounts.models import User
from tests.accounts.people import account, me, sign_in, sign_up
from tests.challenges.friends import CARDS, WIN, Friend


def refusal(response):
    return response.status_code, response.json()["detail"]


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"deal": 0}, "deal"),
        ({"draw": 2}, "draw"),
        ({"redeals": "3"}, "redeals"),
        ({"redeals": 2}, "Vegas"),
        ({"key": 1}, "key"),
        ({"name": " "}, "give a name"),
        ({"name": ["Ann"]}, "give a name"),
        ({"name": "<b>Ann</b>"}, "up to 40 letters"),
        ({"name": "An\u200bn"}, "invisible"),
    ],
)
def test_a_bad_challenge_is_refused_with_its_cause(db, fields, cause):
    status, detail = refusal(Friend().create(**{"name": "Ann"} | fields))

    assert (status, cause in detail, Group.objects.count()) == (400, True, 0)


def test_names_are_unique_only_within_a_challenge(ann, bob):
    assert [bob.join(name).status_code for name in ("ANN", "\u0410nn", "bob")] == [409, 409, 200]
    assert bob.join("Ann").json()["code"] == "name-taken"
    assert Friend().create("Ann").status_code == 200
    assert ann.names() == ["Ann", "bob"]


def test_only_the_creator_removes_and_closes(ann, bob):
    remove_ann, remove_bob = (f"players/{each.own('id')}/remove" for each in (ann, bob))
    assert bob.post(remove_ann).status_code == bob.post("joining", closed=True).status_code == 403

    ann.post("joining", closed=True)
    assert "closed" in refusal(Friend(ann.code).join("Cy"))[1]
    assert bob.join("Robert").status_code == 200

    ann.post("joining", closed=False)
    assert [ann.post(remove_bob).status_code for _ in range(2)] == [200, 200]
    assert refusal(bob.join("Bobby")) == (403, "You were removed from this challenge.")
    assert bob.view()["removed"]
    assert ann.invite("Robert").names() == ["Ann", "Robert"]


def test_leaving_and_coming_back_gives_no_new_first_game(ann, bob):
    bob.play("D", ended_at=5)
    bob.post(f"players/{bob.own('id')}/remove")
    assert ann.names() == ["Ann"]

    bob.join("Bob")
    bob.play(WIN["log"])

    assert bob.own("won", "gave_up") == (False, True)


def test_the_fifty_first_player_is_refused(ann):
    for number in range(48):
        player = Player.objects.create(id=f"player {number}")
        Member.objects.create(group=Group.objects.get(), player=player, name=player.id)
    last = ann.invite("Fiftieth")

    assert refusal(Friend(ann.code).join("Late"))[1].endswith("full: it has 50 players.")
    assert last.join("Renamed").status_code == 200


def test_a_player_starts_fifty_a_day(ann):
    code = ann.code
    assert {ann.create("Ann").status_code for _ in range(49)} == {200}

    status, detail = refusal(ann.create("Ann"))

    assert (status, "50 a day" in detail) == (429, True)
    assert Friend(code, ann.client).post("next", deal=5).status_code == 429


def test_a_group_has_at_most_365_deals(ann):
    Challenge.objects.update(number=365)

    assert "at most 365 deals" in refusal(ann.post("next", deal=5))[1]


def test_a_guests_place_follows_them_into_an_account(ann, bob):
    ann.play(WIN["log"])

    sign_up(ann.client)

    assert ann.own("name", "won", "creator") == ("Ann", True, True)


def test_a_guest_and_an_account_that_both_joined_become_the_earlier_one(ann):
    signed_in = Friend(ann.code, account("ada"))
    signed_in.join("Ada")
    ann.play("D")
    signed_in.play(WIN["log"])

    sign_in(ann.client, "ada")

    assert ann.names() == ["Ann"]
    assert signed_in.own("won", "tries", "creator") == (False, 2, True)


@pytest.mark.parametrize("removed", ["guest", "account"])
def test_a_removed_player_stays_removed_after_signing_in(ann, removed):
    players = {"guest": Friend(ann.code), "account": Friend(ann.code, account())}
    for name, friend in players.items():
        friend.join(name)
    ann.post(f"players/{players[removed].own('id')}/remove")

    sign_in(players["guest"].client)

    assert (players["guest"].join("Again").status_code, ann.names()) == (403, ["Ann"])


def test_making_and_leaving_can_be_asked_twice(ann, bob):
    leave = f"players/{bob.own('id')}/remove"
    assert [bob.post(leave).status_code for _ in range(2)] == [200, 200]

    asked = [(ann, "a"), (ann, "a"), (ann, "b"), (bob, "a")]
    codes = [friend.create("Me", key=key).json()["code"] for friend, key in asked]
    assert (codes[0], len(set(codes)), Group.objects.count()) == (codes[1], 3, 4)


def test_deleting_the_creator_leaves_the_challenge_to_the_others(ann, bob):
    delete_player(me(ann.client)["player"])
    assert (bob.names(), bob.own("creator")) == (["Bob"], True)

    delete_player(me(bob.client)["player"])
    assert (Group.objects.count(), Member.objects.count()) == (0, 0)


def test_a_player_lists_only_their_own_challenges(ann, bob):
    second = ann.post("next", deal=5).json()["code"]
    Friend().create("Stranger")

    [listed] = bob.client.get("/api/challenges").json()["challenges"]

    assert (listed["code"], listed["name"], listed["others"]) == (second, "Bob", ["Ann"])
    assert listed["codes"] == [ann.code, second]
    assert Client().get("/api/challenges").json() == {"challenges": []}


def test_an_idle_challenge_ends_and_its_games_stay(ann):
    long_ago = timezone.now() - timedelta(days=91)
    ann.play("D")
    Group.objects.update(changed_at=long_ago)
    call_command("prune", stdout=StringIO())
    assert ann.get().status_code == 200

    Game.objects.update(updated_at=long_ago)
    status, detail = refusal(ann.get())
    assert (status, "90 days without play" in detail) == (404, True)
    assert ann.join("Ann").status_code == 404
    assert ann.client.get("/api/challenges").json() == {"challenges": []}

    call_command("prune", stdout=(said := StringIO()))
    assert "Removed: 1." in said.getvalue()
    assert (Group.objects.count(), Game.objects.count()) == (0, 1)


@pytest.mark.parametrize("opens", [False, True])
@pytest.mark.parametrize(("days", "status"), [(89, 200), (91, 404)])
def test_a_move_keeps_a_challenge_alive_but_revives_none(ann, opens, days, status):
    def send(log, **meta):
        record = {"id": str(stream.key[1]), "log": log, "meta": meta} | CARDS
        commit([write := Write(stream, replay_record(record))])
        assert write.answer["type"] == "saved"

    stream = Stream((me(ann.client)["player"], uuid4()), "")
    send("D", challenge=ann.code)
    long_ago = timezone.now() - timedelta(days=days)
    Group.objects.update(changed_at=long_ago - timedelta(days=9))
    Game.objects.update(updated_at=long_ago)
    assert bool(feed.read([ann.code])) == (status == 200)

    stream = Stream(stream.key, "") if opens else stream
    send("D D")

    assert (ann.get().status_code, Game.objects.get().length) == (status, 2)


def test_staff_find_a_challenge_by_link_or_name_and_delete_it(ann, bob):
    Friend().create("Other")
    staff, listing = Client(), "/admin/challenges/group/"
    staff.force_login(User.objects.create_superuser("boss"))

    for words in (f"https://example.org/c/{ann.code}/", ann.code, "bob"):
        [found] = staff.get(listing, {"q": words}).context["cl"].result_list
    assert "Ann, Bob" in staff.get(f"{listing}{found.pk}/change/").text
    staff.post(f"{listing}{found.pk}/delete/", {"post": "yes"})

    assert (ann.get().status_code, Group.objects.count()) == (404, 1)
