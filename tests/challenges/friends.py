"""The players of a challenge, through Django's test client or against a running site."""

from django.test import Client

from game.rules.position import deal_position
from game.rules.replay import Replay
from game.rules.settings import Settings
from tests.accounts.people import post, store
from tests.challenges.live import post_live
from tests.support import sockets
from tests.support.sockets import new_id
from tests.support.vectors import game_vector

WIN = game_vector("win at turn 3 with one redeal")
CARDS = {key: WIN[key] for key in ("deal", "draw", "redeals")}
ENTRIES = WIN["log"].split()


def log_with_home(count):
    """The winning line, as far as its first position with that many cards home."""
    replay = Replay(deal_position(WIN["deal"], Settings(WIN["draw"], WIN["redeals"])))
    for length, entry in enumerate(ENTRIES, 1):
        replay = replay.extend([entry])
        if sum(replay.position.foundations) == count:
            return " ".join(ENTRIES[:length])
    raise ValueError(count)


class Friend:
    def __init__(self, code=None, client=None):
        self.client, self.code = client or Client(), code

    def post(self, path, **body):
        return post(self.client, f"/api/challenges/{self.code}/{path}", **body)

    def create(self, name, **fields):
        response = post(self.client, "/api/challenges", name=name, **CARDS | fields)
        self.code = response.json().get("code")
        return response

    def join(self, name):
        return self.post("players", name=name)

    def invite(self, name):
        friend = Friend(self.code)
        assert friend.join(name).status_code == 200
        return friend

    def play(self, log, id=None, cards=CARDS, **meta):
        meta = {"challenge": self.code} | meta
        return store(self.client, log, id=id or new_id(), meta=meta, **cards)

    def get(self, path=""):
        return self.client.get(f"/api/challenges/{self.code}{path}")

    def view(self):
        return self.get().json()

    def names(self):
        return [each["name"] for each in self.view()["players"]]

    def own(self, *keys):
        [row] = (each for each in self.view()["players"] if each["own"])
        return tuple(row[key] for key in keys) if len(keys) > 1 else row[keys[0]]


def standings_when(socket, condition):
    """Reads pushes until one has players, by name, that meet the condition."""
    while True:
        push = socket.push()
        if push["type"] == "standings":
            players = {each["name"]: each for each in push["players"] or []}
            if condition(players):
                return push


def add_friend(url, name, log="", code=None, **meta):
    """At a running site: joins the challenge, or makes one. Gives its code."""
    friend = sockets.Client(url)
    path, fields = (f"/{code}/players", {}) if code else ("", CARDS)
    code = post_live(friend, path, name=name, **fields)["code"]
    if log:
        with friend.socket() as socket:
            socket.open(new_id(), log, meta={"challenge": code} | meta, **CARDS)
    return code
