from datetime import UTC, datetime, timedelta
from uuid import uuid4

import pytest
from django.db import connection
from django.test import Client

from game.daily import daily_deal
from game.models import Game, Player
from game.stats import board as boards
from game.stats.board import BOARD_PLACES
from game.stats.models import HiddenEntry, Member
from tests.stats.rows import DAY, account, daily_win, daily_win_row

pytestmark = pytest.mark.django_db

ENTRIES = f"/admin/stats/entry/?date={DAY}"


def board(client, draw=1):
    return client.get("/api/board", {"date": DAY, "draw": draw}).json()


def names(client, draw=1):
    return [entry["name"] for entry in board(client, draw)["entries"]]


def choose(client, body):
    return client.post("/api/board/membership", body, content_type="application/json")


def act(admin_client, action, *games):
    form = {"action": action, "_selected_action": [game.id for game in games]}
    return admin_client.post(ENTRIES, form, follow=True)


def test_the_shortest_log_comes_first_and_then_the_shortest_time(client):
    daily_win(account("undid"), length=140, moves=100, ms=20_000)
    daily_win(account("untimed"), length=120, ms=0)
    daily_win(account("slow"), length=120, moves=120, ms=400_000)
    daily_win(account("quick"), length=120, moves=120, ms=200_000)

    assert names(client) == ["quick", "slow", "untimed", "undid"]


def test_an_entry_marks_hints_and_names_no_game(client):
    daily_win(account("ann"), hints=2, redeals=3)

    entry = {"rank": 1, "name": "ann", "length": 120, "ms": 300_000, "hinted": True, "redeals": 3}
    assert board(client) == {"entries": [entry | {"own": False}], "total": 1, "viewer": None}


def test_only_the_first_win_counts_even_when_a_better_one_is_backdated(client):
    ann = account("ann")
    started_first = daily_win(ann, length=100, finished_at=1)
    daily_win(ann, length=150, finished_at=2, won_at=started_first.won_at - timedelta(hours=1))

    assert [entry["length"] for entry in board(client)["entries"]] == [150]


def test_each_draw_has_its_own_board(client):
    ann = account("ann")
    daily_win(ann, draw=1)
    daily_win(ann, draw=3)
    daily_win(account("bob"), draw=3, length=99)

    assert (names(client, 1), names(client, 3)) == (["ann"], ["bob", "ann"])


@pytest.mark.parametrize(
    "fault",
    [
        {"deal": daily_deal(DAY) + 1},
        {"won": False},
        {"from_link": True},
        {"imported": True},
        {"daily": None},
        {"daily": DAY + timedelta(3652)},
    ],
)
def test_only_a_whole_win_of_the_dates_own_deal_counts(client, fault):
    daily_win(account("ann"), **fault)

    assert names(client) == []


def test_guests_and_closed_accounts_are_never_listed(client):
    daily_win_row(Player.objects.create(id="guest")).save()
    ann = account("ann")
    daily_win(ann)
    ann.is_active = False
    ann.save()

    assert names(client) == []


def test_an_account_is_listed_only_while_it_opts_in(client):
    ann = account("ann", joined=False)
    daily_win(ann)
    client.force_login(ann)
    assert names(client) == []

    choose(client, {"joined": True})
    assert names(client) == ["ann"]
    assert board(client)["viewer"] == {"name": "ann", "joined": True, "hidden": False}

    choose(client, {"joined": False})
    assert names(client) == []


def test_opting_in_needs_an_account_and_the_csrf_token(client):
    strict = Client(enforce_csrf_checks=True)
    strict.force_login(account("ann", joined=False))

    assert choose(client, {"joined": True}).json() == {"detail": "Sign in to appear on the board."}
    assert choose(strict, {"joined": True}).status_code == 403
    assert not Member.objects.exists()


@pytest.mark.parametrize("body", ["", "[]", "{}", '{"joined": "no"}', b"\xff", "[" * 5000])
def test_a_malformed_choice_changes_nothing(client, body):
    client.force_login(account("ann"))

    assert choose(client, body).status_code == 400
    assert Member.objects.get().joined


@pytest.mark.parametrize(("query", "cause"), [("date=14/3", "YYYY-MM-DD"), ("draw=2", "1 or 3")])
def test_a_bad_query_is_refused_by_name(client, query, cause):
    response = client.get(f"/api/board?{query}")

    assert response.status_code == 400
    assert cause in response.json()["detail"]


def test_a_player_far_down_a_long_board_still_sees_their_place(client):
    for place in range(1, 61):
        daily_win(last := account(f"player{place}"), length=100 + place)
    client.force_login(last)

    answer = board(client)
    assert [entry["rank"] for entry in answer["entries"]] == [*range(1, BOARD_PLACES + 1), 60]
    assert (answer["entries"][-1]["own"], answer["total"]) == (True, 60)


def test_staff_hide_an_entry_and_no_later_win_takes_its_place(client, admin_client):
    ann = account("ann")
    first = daily_win(ann)
    daily_win(ann, draw=3)
    daily_win(account("bob"), length=130)

    act(admin_client, "hide", first)
    daily_win(ann)
    client.force_login(ann)
    choose(client, {"joined": False})
    choose(client, {"joined": True})

    assert (names(client, 1), names(client, 3)) == (["bob"], ["ann"])
    assert board(client)["entries"][0]["rank"] == 1
    assert board(client)["viewer"]["hidden"]

    act(admin_client, "show", first)
    assert names(client) == ["ann", "bob"]


def test_staff_keep_a_name_off_every_board(client, admin_client):
    ann = account("ann")
    daily_win(ann)

    admin_client.post(f"/admin/stats/member/{ann.pk}/change/", {"barred": "on"})
    client.force_login(ann)
    choose(client, {"joined": True})

    assert names(client) == []


@pytest.mark.parametrize("ban", ["barred", "hidden", None])
def test_a_ban_outlives_its_member(client, admin_client, ban):
    ann = account("ann")
    win = daily_win(ann)
    Member.objects.update(barred=ban == "barred")
    if ban == "hidden":
        act(admin_client, "hide", win)

    admin_client.post(f"/admin/stats/member/{ann.pk}/delete/", {"post": "yes"})
    assert list(Member.objects.values_list("joined", flat=True)) == ([False] if ban else [])
    Member.objects.all().delete()
    client.force_login(ann)
    choose(client, {"joined": True})

    assert names(client) == ([] if ban else ["ann"])


def test_a_win_that_another_account_stored_first_is_not_listed_again(client):
    uuid, bob = uuid4(), account("bob")
    daily_win_row(Player.objects.create(id="lost cookie"), uuid=uuid).save()
    daily_win(account("importer"), uuid=uuid, imported=True)
    daily_win(account("ann"), uuid=uuid)
    daily_win(bob, uuid=uuid, ms=200_000)
    client.force_login(bob)

    assert names(client) == ["ann"]


def test_the_admin_shows_names_as_text_and_no_private_game(admin_client):
    daily_win(account("<i>ann</i>"))
    private = daily_win(account("shy", joined=False))

    listing = admin_client.get(ENTRIES).text
    assert "&lt;i&gt;ann" in listing
    assert "shy" not in listing
    assert admin_client.get(f"/admin/stats/entry/{private.id}/change/").status_code == 302
    act(admin_client, "hide", private)
    assert not HiddenEntry.objects.exists()


def test_the_admin_names_a_bad_date(admin_client):
    assert "not a date" in admin_client.get("/admin/stats/entry/?date=soon", follow=True).text


def test_deleting_an_account_takes_it_off_the_board(client, admin_client):
    ann = account("ann")
    act(admin_client, "hide", daily_win(ann))
    assert HiddenEntry.objects.count() == 1

    ann.delete()

    assert (Member.objects.count(), HiddenEntry.objects.count(), names(client)) == (0, 0, [])


def database_work(fetch):
    """Instructions that SQLite ran, or on PostgreSQL the rows of games that it read."""
    if connection.vendor == "sqlite":
        steps = []
        connection.connection.set_progress_handler(lambda: steps.append(1), 1)
        fetch()
        connection.connection.set_progress_handler(None, 1)
        return len(steps)
    rows_read = (
        "SELECT seq_tup_read + idx_tup_fetch FROM pg_stat_xact_user_tables "
        "WHERE relname = 'game_game'"
    )
    with connection.cursor() as cursor:
        cursor.execute("ANALYZE game_game")
        before = cursor.execute(rows_read).fetchone()[0]
        fetch()
        return cursor.execute(rows_read).fetchone()[0] - before


@pytest.mark.parametrize("path", [f"/api/board?date={DAY}", ENTRIES])
def test_a_board_costs_the_same_however_many_games_its_players_have(admin_client, path):
    players = [account(f"player{n}").player for n in range(5)]

    def work_with_days(days):
        Game.objects.bulk_create(
            daily_win_row(player, DAY + timedelta(day)) for player in players for day in days
        )
        return database_work(lambda: admin_client.get(path))

    admin_client.get(path)
    few = work_with_days(range(100))
    # Visiting each of the 1,500 added games would cost at least ten times this margin.
    assert work_with_days(range(100, 400)) < few + 150


def test_show_again_says_when_it_changed_nothing(admin_client):
    ann = account("ann")
    win = daily_win(ann)

    assert "Not hidden, so nothing changed: ann." in act(admin_client, "show", win).text
    act(admin_client, "hide", win)
    assert "Shown again: ann." in act(admin_client, "show", win).text
    admin_client.post(f"/admin/stats/member/{ann.pk}/change/", {"barred": "on"})
    page = act(admin_client, "show", win).text
    assert "Still hidden on every date" in page
    assert "Shown again" not in page


def test_hinted_wins_rank_after_all_the_others(client):
    daily_win(account("hinted"), length=100, hints=1)
    daily_win(account("much hinted"), length=90, hints=9)
    daily_win(account("unaided"), length=200)

    assert names(client) == ["unaided", "much hinted", "hinted"]


def test_a_win_stored_before_its_date_began_anywhere_is_left_out(client):
    midnight_in_kiribati = datetime(2026, 3, 13, 10, tzinfo=UTC)
    daily_win(account("early"), won_at=midnight_in_kiribati - timedelta(seconds=1))
    daily_win(account("punctual"), won_at=midnight_in_kiribati)

    assert names(client) == ["punctual"]


def test_a_win_faster_than_a_tenth_of_a_second_a_move_is_left_out(client):
    for ms in (1, 11_999, 12_000):
        daily_win(account(f"in {ms}"), length=120, ms=ms)

    assert names(client) == ["in 12000"]


@pytest.mark.parametrize("day", ["0001-01-01", "9999-12-31"])
def test_the_calendars_ends_have_empty_boards(client, day):
    assert client.get("/api/board", {"date": day}).json()["total"] == 0


@pytest.fixture
def long_board(monkeypatch):
    """Adds players, each a place below the last, and has the board ranked and kept."""
    monkeypatch.setattr(boards, "KEPT_SECONDS_PER_ENTRY", 1000)

    def fill(places):
        users = [account(f"player{place}") for place in places]
        Game.objects.bulk_create(
            daily_win_row(user.player, length=100 + 2 * place)
            for place, user in zip(places, users, strict=True)
        )
        boards.kept_ranking.cache_clear()
        board(Client())
        return users

    yield fill
    boards.kept_ranking.cache_clear()


def own_place(client, user):
    client.force_login(user)
    answer = board(client)
    return [entry["rank"] for entry in answer["entries"] if entry["own"]], answer["total"]


def test_a_kept_board_drops_a_leader_and_shows_ones_own_win_at_once(client, long_board):
    users = long_board(range(1, 121))
    assert own_place(client, users[109]) == ([110], 120)

    Member.objects.filter(user=users[0]).update(joined=False)
    daily_win(newcomer := account("newcomer"), length=100 + 2 * 110 + 1)
    Game.objects.filter(player=users[104].player).update(hints=1)

    assert names(client)[:BOARD_PLACES] == [f"player{place}" for place in range(2, 52)]
    assert own_place(client, users[104]) == ([119], 119)
    assert own_place(client, newcomer) == ([110], 120)


def test_a_kept_board_is_ranked_again_when_its_time_is_up(client, long_board, monkeypatch):
    monkeypatch.setattr(boards, "KEPT_SECONDS_PER_ENTRY", 0)
    long_board(range(1, 103))

    daily_win(account("newcomer"), length=100)

    assert names(client)[0] == "newcomer"


def test_a_read_costs_the_same_however_long_the_board_is(client, long_board):
    client.force_login(long_board(range(1, 111))[-1])
    short = database_work(lambda: board(client))

    long_board(range(111, 511))

    assert database_work(lambda: board(client)) < short + 200
