from copy import deepcopy

import pytest
from django.apps import apps
from django.test import Client

from game.models import Player
from game.stats.models import Member
from solitaire_site.accounts.models import User
from tests.accounts.people import PASSWORD, account, logs, me, post, sign_up, store


def fate(player, asker=None):
    return (asker or Client()).get(f"/api/players/{player}").json()["fate"]


def tables_in_use():
    return {model.__name__ for model in apps.get_models() if model._base_manager.exists()}


def test_deleting_an_account_leaves_only_its_random_id(client):
    me(client)
    before = tables_in_use()
    client = account()
    store(client, "D")
    post(client, "/api/preferences", changes={"sound": True})
    Member.objects.create(user=User.objects.get(), joined=True)
    player = me(client)["player"]

    assert post(client, "/api/delete", password=PASSWORD).status_code == 200

    assert tables_in_use() - before == {"Player", "DeletedPlayer"}
    assert (me(client)["name"], fate(player)) == (None, "deleted")


def test_a_guest_deletes_their_own_games_and_nobody_elses(client):
    other = Client()
    store(other, "D D")
    store(client, "D")
    player = me(client)["player"]

    post(client, "/api/delete")

    assert (logs(client), logs(other)) == ([], ["D D"])
    assert me(client)["player"] != player


@pytest.mark.parametrize("password", ["wrong", "", None, ["a"]])
def test_an_account_is_not_deleted_without_its_password(password):
    client = account()
    store(client, "D")

    answer = post(client, "/api/delete", password=password)

    assert (answer.status_code, answer.json()["detail"]) == (403, "That is not your password.")
    assert logs(client) == ["D"]


def test_half_a_character_is_refused():
    assert post(account(), "/api/delete", password="\ud800").status_code == 400


def test_guessing_the_password_here_is_limited_too():
    client = account()
    answers = [post(client, "/api/delete", password=p) for p in ["wrong"] * 5 + [PASSWORD]]

    assert [answer.status_code for answer in answers] == [403] * 5 + [429]


def test_naming_another_player_deletes_nothing(client):
    other = Client()
    store(other, "D D")
    store(client, "D")

    assert post(client, "/api/delete", player=me(other)["player"]).status_code == 409
    assert (logs(client), logs(other)) == (["D"], ["D D"])


def test_deleting_needs_the_csrf_token():
    client = Client(enforce_csrf_checks=True)
    store(client, "D")

    assert post(client, "/api/delete").status_code == 403
    assert logs(client) == ["D"]


def test_staff_deleting_a_user_deletes_everything_too(admin_client):
    client = account()
    store(client, "D")
    player = me(client)["player"]
    user = User.objects.get(username="ada")

    answer = admin_client.post(f"/admin/accounts/user/{user.pk}/delete/", {"post": "yes"})

    assert (answer.status_code, fate(player)) == (302, "deleted")
    assert "Game" not in tables_in_use()
    assert Player.objects.get(id=player).closed


@pytest.mark.parametrize("log", ["D", ""])
def test_another_browser_of_an_adopted_guest_holds_its_games_for_that_account(client, log):
    guest, other_browser = me(client)["player"], Client()
    other_browser.cookies = deepcopy(client.cookies)
    store(client, log)
    assert fate(guest) == fate("0" * 32) == "unknown"

    sign_up(client)

    answer = other_browser.post("/api/delete", {"player": guest}, "application/json")
    assert (answer.status_code, me(other_browser)["player"] == guest) == (409, False)
    assert fate(guest, other_browser) == fate(guest, account("bea")) == "account"
    assert (fate(guest, client), fate(me(client)["player"])) == ("unknown", "account")
    post(client, "/api/delete", password=PASSWORD)
    assert fate(guest) == "deleted"
