"""Which game counts, how players rank, and who may read a line."""

from itertools import permutations

import pytest
from django.db import connection

from game.challenges import tally
from game.challenges.entries import games_query
from tests.accounts.people import account, sign_in, store
from tests.challenges.friends import CARDS, ENTRIES, WIN, Friend, log_with_home
from tests.support.sockets import new_id

WON = WIN["log"]
FIRST = ENTRIES[0]
SLOW = 600_000


def test_winners_rank_as_on_the_daily_board_and_the_rest_by_cards_home(ann):
    games = {
        "Three home": (log_with_home(3), {}),
        "Hinted": (WON, {"ms": SLOW, "hints": 1}),
        "Undid": (f"D U {WON}", {"ms": SLOW}),
        "Nine home": (log_with_home(9), {}),
        "Impossible clock": (WON, {"ms": 1}),
        "Slower": (WON, {"ms": SLOW + 1}),
        "Best": (WON, {"ms": SLOW}),
    }
    for name, (log, meta) in games.items():
        ann.invite(name).play(log, **meta)

    players = ann.view()["players"]

    assert [(each["name"], each["won"], each["home"], each["hinted"]) for each in players] == [
        ("Best", True, 52, False),
        ("Slower", True, 52, False),
        ("Impossible clock", True, 52, False),
        ("Undid", True, 52, False),
        ("Hinted", True, 52, True),
        ("Nine home", False, 9, False),
        ("Three home", False, 3, False),
        ("Ann", False, 0, False),
    ]
    assert (players[3]["moves"], players[3]["length"]) == (len(ENTRIES), len(ENTRIES) + 2)


def test_the_first_game_counts_however_a_later_try_is_dated(ann):
    first = ann.play(log_with_home(2), started_at=2000)
    ann.play(WON, started_at=1000)

    assert ann.own("won", "home", "tries", "won_later") == (False, 2, 2, True)
    assert ann.view()["game"] == first


@pytest.mark.parametrize("order", list(permutations(["first", "fork", "replay"])), ids="-".join)
def test_the_first_try_counts_in_whatever_order_games_arrive(ann, order):
    first = new_id()
    tries = {
        "first": ("D D D", {"id": first}),
        "fork": ("D U", {"forked_from": first}),
        "replay": (WON, {"later_try": True}),
    }
    for name in order:
        ann.play(tries[name][0], **tries[name][1])

    assert (ann.view()["game"], *ann.own("length", "tries", "won_later")) == (first, 3, 3, True)


def test_later_tries_alone_make_no_entry(ann):
    ann.play(WON, later_try=True)

    assert (ann.view()["game"], *ann.own("won", "length", "tries")) == (None, False, 0, 1)


def test_nothing_said_afterwards_displaces_an_entry(ann):
    older = ann.play(WON, challenge=None)
    first = ann.play("D")

    ann.play(WON, id=older)
    ann.play("D", id=first, later_try=True, imported=True, forked_from=older)
    ann.play("D", id=first, from_link=True, scoring="vegas")

    assert ann.view()["game"] == first


def test_an_entry_that_the_account_holds_too_stays_first_and_ended(ann):
    first = ann.play("D", ended_at=5, ms=1000)
    ann.play("D", id=first, ms=9000)
    ann.play(WON)
    store(account(), "D", id=first, **CARDS)

    sign_in(ann.client)

    assert (ann.view()["game"], ann.own("ms")) == (first, 1000)


@pytest.mark.parametrize(
    ("log", "ending"), [(WON, {}), (FIRST, {"ended_at": 5})], ids=["won", "up"]
)
def test_an_ended_entry_keeps_its_time_and_hints(ann, log, ending):
    game = ann.play(FIRST, ms=1000)
    ann.play(log, id=game, ms=SLOW, **ending)

    ann.play(WON, id=game, ms=2 * SLOW, hints=3)

    assert ann.own("ms", "hinted") == (SLOW, False)


def test_a_fork_is_a_later_try(ann):
    first = ann.play("D D D D D D")
    ann.play(WON, id=first)

    assert ann.own("won", "length", "won_later") == (False, 6, True)


@pytest.mark.parametrize(
    "other",
    [
        {"from_link": True},
        {"imported": True},
        {"scoring": "vegas"},
        {"challenge": None},
        {"challenge": "another"},
        {"cards": CARDS | {"deal": 7}},
        {"cards": CARDS | {"draw": 1}},
        {"cards": CARDS | {"redeals": None}},
    ],
)
def test_another_kind_of_game_is_not_even_a_try(ann, other):
    ann.play("D", **other)
    assert ann.own("tries", "length") == (0, 0)

    ann.play(WON)
    assert ann.own("won", "tries") == (True, 1)


def test_a_finished_game_can_be_entered_but_only_in_one_challenge(ann):
    first_code = ann.code
    game = ann.play(WON, challenge=None)
    ann.play(WON, id=game)
    ann.create("Ann")
    ann.play(WON, id=game)

    assert not ann.own("won")
    assert Friend(first_code, ann.client).own("won")


def test_a_game_counts_once_its_player_joins(ann):
    late = Friend(ann.code)
    late.play(WON)
    assert ann.names() == ["Ann"]

    late.join("Late")

    assert ann.names() == ["Late", "Ann"]


def test_moves_after_giving_up_do_not_count(ann, bob):
    game = bob.play(log_with_home(4))
    bob.play(log_with_home(4), id=game, ended_at=5, ended_length=9999)
    bob.play(WON, id=game)

    assert bob.own("won", "gave_up", "home") == (False, True, 4)
    assert bob.get(f"/players/{bob.own('id')}/game").json()["log"] == log_with_home(4)


@pytest.mark.parametrize(("length", "home"), [(len(log_with_home(4).split()), 4), (None, 0)])
def test_nor_when_they_arrive_together_with_it(ann, length, home):
    ann.play(WON, ended_at=5, ended_length=length)

    assert ann.own("won", "gave_up", "home") == (False, True, home)


def test_giving_up_on_another_device_does_not_take_back_a_win(ann):
    game = ann.play(WON)
    for log in (log_with_home(4), WON):
        ann.play(log, id=game, ended_at=5, ended_length=3)

    assert ann.own("won", "gave_up") == (True, False)


def test_a_line_is_for_those_who_have_finished_or_given_up(ann, bob):
    ann.play(WON)
    anns, bobs = (f"/players/{each.own('id')}/game" for each in (ann, bob))
    stranger = Friend(ann.code)
    stranger.play(WON)
    assert [each.get(anns).status_code for each in (stranger, bob)] == [403, 403]

    game = bob.play("D")
    bob.play(WON)
    assert (bob.get(anns).status_code, ann.get(bobs).status_code) == (403, 403)

    bob.play("D", id=game, ended_at=5)
    assert (bob.get(anns).json()["log"], ann.get(bobs).json()["log"]) == (WON, "D")

    ann.post(f"players/{bob.own('id')}/remove")
    assert (bob.get(anns).status_code, ann.get(bobs).status_code) == (403, 404)


def test_the_standings_give_away_no_line_and_no_lasting_id(ann, bob):
    game = ann.play(WON)
    first_id, player = ann.own("id"), ann.client.get("/api/me").json()["player"]

    text = bob.get().text
    ann.code = ann.post("next", deal=5).json()["code"]

    assert not [secret for secret in (game, player, "-F") if secret in text]
    assert ann.own("id") != first_id


def test_the_next_deal_is_made_once_and_keeps_a_tally(ann, bob):
    ann.play(WON)
    bob.play(f"D U {WON}")
    outsider = Friend(ann.code)

    dealt = bob.post("next", deal=WIN["deal"]).json()

    assert ann.post("next", deal=6).json() == dealt
    assert (ann.view()["next"], outsider.view()["next"]) == (dealt["code"], None)
    assert outsider.post("next", deal=6).status_code == 403
    bob.code = dealt["code"]
    assert (bob.view()["number"], bob.own("tries")) == (2, 0)
    bob.play(WON)
    assert [(each["name"], each["tally"]) for each in bob.view()["players"]] == [
        ("Bob", {"won": 2, "first": 1}),
        ("Ann", {"won": 1, "first": 1}),
    ]


def test_the_tally_follows_every_deal_and_reads_only_those_that_changed(ann, bob, monkeypatch):
    def tallies():
        return {each["name"]: tuple(each["tally"].values()) for each in last.view()["players"]}

    last = Friend(ann.code, ann.client)
    for _ in range(5):
        last.code = last.post("next", deal=WIN["deal"]).json()["code"]
    bob.play(f"D U {WON}")
    assert tallies() == {"Ann": (0, 0), "Bob": (1, 1)}
    read, read_entries = [], tally.read_entries
    monkeypatch.setattr(tally, "read_entries", lambda ids: read.extend(ids) or read_entries(ids))

    cy = Friend(ann.code)
    cy.play(WON, forked_from=(parent := new_id()))
    cy.join("Cy")
    assert tallies() == {"Ann": (0, 0), "Bob": (1, 0), "Cy": (1, 1)}
    cy.play("D", id=parent)
    assert tallies() == {"Ann": (0, 0), "Bob": (1, 1), "Cy": (0, 0)}
    ann.play(WON)
    assert tallies() == {"Ann": (1, 1), "Bob": (1, 0), "Cy": (0, 0)}
    ann.post(f"players/{ann.own('id')}/remove")
    assert tallies() == {"Bob": (1, 1), "Cy": (0, 0)}
    assert len(set(read)) == 1


@pytest.mark.skipif(connection.vendor != "sqlite", reason="reads SQLite's plan")
def test_standings_read_only_their_own_games(ann):
    with connection.cursor() as cursor:
        cursor.execute(f"EXPLAIN QUERY PLAN {games_query(1)}", [1])
        plan = " ".join(row[-1] for row in cursor.fetchall())

    assert "game_challenge_entries (challenge=? AND player_id=?" in plan
