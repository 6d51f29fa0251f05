"""What staff do to accounts, and what they see of the server."""

import pytest
from allauth.account.models import EmailAddress
from django.contrib.admin.models import CHANGE, LogEntry
from django.contrib.auth.hashers import make_password

from game.live.metrics import REFUSAL_CODES
from game.stats.models import Member
from solitaire_site.accounts.models import User
from solitaire_site.staff.status import REFUSALS
from tests.accounts.people import PASSWORD, account, logs, me, post, sign_in, store
from tests.site.conftest import add_staff, signed_in
from tests.support.sockets import Client, new_id

NEW_PASSWORD = "a better one 104"


def lock_out(client):
    for _ in range(5):
        sign_in(client, password="wrong")
    assert "Too many wrong passwords" in sign_in(client).text


def test_a_password_set_by_another_process_ends_a_lock_out(client):
    account()
    lock_out(client)

    User.objects.update(password=make_password(NEW_PASSWORD))

    sign_in(client, password=NEW_PASSWORD)
    assert me(client)["name"] == "ada"


def test_another_accounts_new_password_does_not(client):
    account()
    lock_out(client)
    account("grace")

    User.objects.filter(username="grace").update(password=make_password(NEW_PASSWORD))

    assert "Too many wrong passwords" in sign_in(client).text


def test_a_password_set_in_the_admin_closes_sockets_and_ends_the_lock_out(site):
    name, staff_name = f"player {new_id()[:8]}", f"staff-{new_id()[:8]}"
    player = Client(site.url)
    player.submit("/accounts/signup/", username=name, password1=PASSWORD, password2=PASSWORD)
    add_staff(site, staff_name)
    staff = signed_in(site, staff_name)
    listing = staff.get(f"/admin/accounts/user/?q={name[-8:]}").text
    page = listing.partition('class="field-username"><a href="')[2].partition("change/")[0]

    def try_password(password):
        return Client(site.url).submit("/accounts/login/", login=name, password=password)

    with player.socket() as socket:
        for _ in range(5):
            try_password("wrong")
        assert "Too many wrong passwords" in try_password(PASSWORD).text
        assert socket.open(new_id(), "D")["type"] == "saved"

        staff.submit(f"{page}password/", password1=NEW_PASSWORD, password2=NEW_PASSWORD)

        assert socket.close_code() == 4001
    assert try_password(NEW_PASSWORD).status == 302


@pytest.mark.parametrize("who", ["staff", "player"])
def test_a_deleted_player_is_not_named_in_the_admins_log(admin_client, admin_user, who):
    player = account("Marguerite")
    user, other = User.objects.get(username="Marguerite"), User.objects.create_user("Stays")
    member = Member.objects.create(user=user)
    address = EmailAddress.objects.create(user=user, email="marguerite@example.org")
    for changed in (user, member, address, other):
        LogEntry.objects.log_actions(admin_user.pk, [changed], CHANGE)

    if who == "staff":
        admin_client.post(f"/admin/accounts/user/{user.pk}/delete/", {"post": "yes"})
    else:
        post(player, "/api/delete", password=PASSWORD)

    assert {entry.object_repr for entry in LogEntry.objects.all()} == {"(deleted)", "Stays"}


def test_the_status_page_gives_each_refusal_in_words(admin_client):
    page = admin_client.get("/admin/status/").text

    assert all(REFUSALS[code] in page and f"<code>{code}</code>" in page for code in REFUSAL_CODES)


@pytest.mark.parametrize("name", [None, "ada"])
def test_signing_in_and_out_of_the_admin_leaves_the_player_alone(client, name):
    User.objects.create_superuser("boss", password=PASSWORD)
    client = account(name) if name else client
    store(client, "D")
    before = me(client)

    client.post("/admin/login/", {"username": "boss", "password": PASSWORD})
    assert client.get("/admin/").context["user"].username == "boss"
    assert (me(client), logs(client)) == (before, ["D"])
    assert "boss" not in client.get("/account/").text

    client.post("/admin/logout/")
    assert client.get("/admin/").status_code == 302
    assert (me(client), logs(client)) == (before, ["D"])


def test_staff_who_use_the_sites_own_form_are_players_too(client):
    User.objects.create_superuser("boss", password=PASSWORD)
    store(client, "D")

    sign_in(client, "boss")

    assert (me(client)["name"], logs(client)) == ("boss", ["D"])
    assert client.get("/admin/").status_code == 200
