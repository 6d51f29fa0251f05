"""Guests, accounts and their games, through Django's test client."""

from django.test import Client

from game.players.identity import guest_id
from tests.support.games import store_games

PASSWORD = "a patient game 52"
GAME_ID = "5f0c6c1e-7b1a-4c55-8d3e-2a9b7f0e4d11"


def me(client):
    return client.get("/api/me").json()


def player_of(client):
    """Without a request for a guest who has a cookie."""
    cookies = {name: each.value for name, each in client.cookies.items()}
    return (not cookies.get("sessionid") and guest_id(cookies)) or me(client)["player"]


def store(client, log, **fields):
    record = {"id": GAME_ID, "deal": 38398589, "draw": 1, "redeals": None, "log": log} | fields
    store_games(player_of(client), [record])
    return record["id"]


def games(client, since=""):
    return client.get("/api/games", {"since": since}).json()["games"]


def logs(client):
    return sorted(game["log"] for game in games(client))


def sign_up(client, name="ada", password=PASSWORD):
    fields = {"username": name, "password1": password, "password2": password}
    return client.post("/accounts/signup/", fields)


def sign_in(client, name="ada", password=PASSWORD):
    return client.post("/accounts/login/", {"login": name, "password": password})


def account(name="ada"):
    client = Client()
    assert sign_up(client, name).status_code == 302
    return client


def post(client, path, **body):
    return client.post(path, {"player": player_of(client)} | body, "application/json")
