"""Standings over the socket, from a running site."""

import time

import pytest

from game.challenges.feed import PUSH_SECONDS
from tests.challenges.friends import CARDS, ENTRIES, post_live, standings_when
from tests.support.sockets import Client, new_id


@pytest.fixture
def watched(site):
    """Ann, her challenge's code, and a friend's socket that watches it."""
    ann = Client(site.url)
    code = post_live(ann, "", name="Ann", **CARDS)["code"]
    with Client(site.url).socket() as socket:
        answer = socket.ask({"type": "watch", "challenge": code})
        assert answer == {"type": "watching", "challenge": code}
        standings_when(socket, lambda players: "Ann" in players)
        yield ann, code, socket


def test_many_moves_are_seen_in_few_pushes(watched):
    ann, code, watcher = watched
    game, started, seen = new_id(), time.monotonic(), []

    with ann.socket() as socket:
        socket.open(game, ENTRIES[0], meta={"challenge": code}, **CARDS)
        for at in range(1, len(ENTRIES)):
            socket.append(game, at, ENTRIES[at])
    standings_when(watcher, lambda players: seen.append(players) or players["Ann"]["won"])

    assert len(seen) <= 2 + (time.monotonic() - started) / PUSH_SECONDS
    assert seen[-1]["Ann"]["home"] == 52


def test_joining_and_the_end_of_the_challenge_are_pushed(site, watched):
    ann, code, watcher = watched
    bob = Client(site.url)

    post_live(bob, f"/{code}/players", name="Bob")
    push = standings_when(watcher, lambda players: "Bob" in players)
    for client, shown in zip((ann, bob), push["players"], strict=True):
        post_live(client, f"/{code}/players/{shown['id']}/remove")

    assert standings_when(watcher, lambda players: not players)["players"] is None


def test_a_socket_watches_one_challenge_at_a_time(watched):
    ann, code, watcher = watched
    other = post_live(ann, "", name="Other", **CARDS)["code"]

    assert watcher.ask({"type": "watch", "challenge": 7})["code"] == "malformed"
    watcher.ask({"type": "watch", "challenge": other})
    post_live(ann, f"/{code}/players", name="Renamed")
    assert watcher.push()["challenge"] == other
    post_live(ann, f"/{other}/players", name="Again")

    assert watcher.push()["players"][0]["name"] == "Again"


def test_a_win_is_pushed_with_the_tally_to_those_on_another_deal(watched):
    ann, code, watcher = watched
    second = post_live(ann, f"/{code}/next", deal=CARDS["deal"])["code"]

    with ann.socket() as socket:
        socket.open(new_id(), " ".join(ENTRIES), meta={"challenge": second}, **CARDS)

    push = standings_when(watcher, lambda players: players["Ann"]["tally"]["won"])
    assert (push["deals"], push["players"][0]["tally"]) == (2, {"won": 1, "first": 1})
