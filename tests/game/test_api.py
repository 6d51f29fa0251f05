import pytest

from game.models import Epoch, Player
from game.records import cursor
from game.store.merge import close_player
from tests.support.games import store_games
from tests.support.sockets import Client, idle_log, new_id


def test_me_sets_a_lasting_guest_cookie_that_scripts_cannot_read(site):
    guest = Client(site.url)

    response = guest.get("/api/me")

    cookie = next(each for each in response.headers.get_all("Set-Cookie") if "guest=" in each)
    assert all(part in cookie for part in ("HttpOnly", "SameSite=Lax", "Max-Age=34560000"))
    assert "no-store" in response.headers["Cache-Control"]
    assert "csrftoken" in guest.cookies
    assert response.json()["name"] is None
    assert guest.cookies["guest"] not in response.text
    assert guest.get("/api/me").json() == response.json()


def test_a_players_id_is_no_key_to_their_games(site, guest, socket, game):
    socket.open(game, "D")
    stranger = Client(site.url, {"guest": guest.player})

    assert stranger.stored(game) is None
    assert stranger.player != guest.player
    assert stranger.all_games() == Client(site.url).all_games() == []


def test_a_cursor_gives_just_the_games_changed_since(guest, socket):
    first, second = new_id(), new_id()
    socket.open(first, "D")
    socket.open(second, "D")
    page = guest.get("/api/games").json()
    assert page["games"] == [guest.stored(first), guest.stored(second)]
    assert guest.get(f"/api/games?since={page['cursor']}").json() == page | {"games": []}

    socket.append(first, 1, "D")

    assert guest.get(f"/api/games?since={page['cursor']}").json()["games"] == [guest.stored(first)]


@pytest.mark.parametrize("since", ["x", "1.2", "%00", "9" * 400])
def test_a_bad_cursor_is_named(guest, since):
    response = guest.get(f"/api/games?since={since}")

    assert (response.status, "since" in response.json()["detail"]) == (400, True)


@pytest.fixture
def store(db, client):
    def store_some(count, log="D", redeals=None):
        deal = {"deal": 1, "draw": 1, "redeals": redeals, "log": log}
        games = [{"id": new_id()} | deal for _ in range(count)]
        store_games(client.get("/api/me").json()["player"], games)
        return [each["id"] for each in games]

    return store_some


def pages_of(client, since=""):
    page = {"more": True, "cursor": since}
    while page["more"]:
        page = client.get("/api/games", {"since": page["cursor"]}).json()
        yield page


def test_pages_part_the_games_of_one_commit_without_loss(client, store, monkeypatch):
    monkeypatch.setattr(cursor, "PAGE_GAMES", 3)
    ids = store(7)

    pages = [[each["id"] for each in page["games"]] for page in pages_of(client)]

    assert pages == [ids[:3], ids[3:6], ids[6:]]


def test_long_logs_make_short_pages(client, store, monkeypatch):
    monkeypatch.setattr(cursor, "PAGE_ENTRIES", 100)
    store(5, idle_log(60))

    assert [len(page["games"]) for page in pages_of(client)] == [2, 2, 1]


def test_a_cursor_from_before_a_restore_starts_again(client, store):
    store(2)
    (page,) = pages_of(client)
    epoch = client.get("/api/me").json()["epoch"]

    Epoch.objects.update(value="0" * 16)

    assert client.get("/api/me").json()["epoch"] != epoch
    assert next(pages_of(client, page["cursor"]))["games"] == page["games"]


@pytest.mark.parametrize("place", [".99.99", ".99.99.1.1"])
def test_a_cursor_that_a_release_stored_skips_no_game(client, store, place):
    ids = store(1, redeals=0) + store(1)
    me = client.get("/api/me").json()

    (page,) = pages_of(client, f"{me['player']}.{me['epoch']}{place}")

    assert [each["id"] for each in page["games"]] == ids


def test_a_closed_guest_becomes_a_new_one(client, store):
    store(1)
    before = client.get("/api/me").json()["player"]

    close_player(before)

    assert client.get("/api/me").json()["player"] != before


def test_a_visit_without_a_move_counts_as_being_seen(client, store):
    store(1)
    Player.objects.update(last_seen="2020-01-01T00:00Z")

    client.get("/api/me")

    assert Player.objects.get().last_seen.year > 2020
