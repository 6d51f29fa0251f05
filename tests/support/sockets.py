"""A player without a browser: cookies, the JSON API and the socket, all blocking."""

import http.client
import json
import re
import uuid
from http.cookies import SimpleCookie
from typing import NamedTuple
from urllib.parse import urlencode, urlsplit

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

WORKED_DEAL = 38398589
WORKED_OPENING = "AS-F KS-1 QH-1 JC-1"
TIMEOUT = 60

_ANSWERS = ("saved", "diverged", "refused", "pong", "watching", "resumed")


def new_id():
    return str(uuid.uuid4())


def idle_log(length):
    """Legal in every deal and setting."""
    return " ".join("DU"[index % 2] for index in range(length))


class Response(NamedTuple):
    status: int
    headers: http.client.HTTPMessage
    body: bytes

    @property
    def text(self):
        return self.body.decode()

    def json(self):
        return json.loads(self.body)


class Client:
    """One browser's worth of cookies. `headers` go with every request and socket."""

    def __init__(self, url, cookies=None, headers=None):
        self.url = url
        self.cookies = dict(cookies or {})
        self.headers = headers or {}
        self._player = None

    def _headers(self, extra):
        cookie = "; ".join(f"{name}={value}" for name, value in self.cookies.items())
        return ({"Cookie": cookie} if cookie else {}) | self.headers | (extra or {})

    def request(self, method, path, body=None, headers=None):
        """Follows no redirect."""
        url = urlsplit(self.url)
        kind = http.client.HTTPSConnection if url.scheme == "https" else http.client.HTTPConnection
        connection = kind(url.netloc, timeout=TIMEOUT)
        try:
            connection.request(method, path, body, self._headers(headers))
            response = connection.getresponse()
            for header in response.headers.get_all("Set-Cookie", []):
                self.cookies |= {name: each.value for name, each in SimpleCookie(header).items()}
            return Response(response.status, response.headers, response.read())
        finally:
            connection.close()

    def get(self, path, headers=None):
        return self.request("GET", path, headers=headers)

    def submit(self, path, **fields):
        """Fetches a form and posts it."""
        token = re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', self.get(path).text)[1]
        body = urlencode(fields | {"csrfmiddlewaretoken": token})
        self._player = None
        form = {"Content-Type": "application/x-www-form-urlencoded"}
        return self.request("POST", path, body, form)

    @property
    def player(self):
        self._player = self._player or self.get("/api/me").json()["player"]
        return self._player

    def other_device(self, url=None):
        """The same player, perhaps through another server process."""
        assert self.player
        return Client(url or self.url, self.cookies, self.headers)

    def stored(self, game):
        """The server's record of a game, or None."""
        response = self.get(f"/api/games/{game}")
        assert response.status in (200, 404), response
        return response.json() if response.status == 200 else None

    def all_games(self):
        games, page = [], {"cursor": "", "more": True}
        while page["more"]:
            page = self.get(f"/api/games?since={page['cursor']}").json()
            games += page["games"]
        return games

    def socket(self, **options):
        """`options` go to websockets' `connect`."""
        player = self.player
        wire = connect(
            self.url.replace("http", "ws", 1) + "/ws/play/",
            additional_headers=self._headers(None),
            **{"origin": self.url, "open_timeout": TIMEOUT, "proxy": None} | options,
        )
        return Socket(wire.__enter__(), player)


class Socket:
    """`open`, `append` and `ask` wait for their answer. Use `send` and `answer` to run ahead."""

    def __init__(self, wire, player):
        self.wire = wire
        self.player = player
        self.pushes = []
        """Those that came while waiting for an answer."""

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.close()

    def close(self):
        self.wire.close()

    def send(self, message):
        self.wire.send(message if isinstance(message, str | bytes) else json.dumps(message))

    def answer(self):
        while (message := json.loads(self.wire.recv(TIMEOUT)))["type"] not in _ANSWERS:
            self.pushes.append(message)
        return message

    def push(self):
        return self.pushes.pop(0) if self.pushes else json.loads(self.wire.recv(TIMEOUT))

    def ask(self, message):
        self.send(message)
        return self.answer()

    def open_message(self, game, log="", **fields):
        deal = {"deal": WORKED_DEAL, "draw": 1, "redeals": None}
        return {"type": "open", "player": self.player, "game": game, "log": log} | deal | fields

    def append_message(self, game, at, log, **fields):
        return {"type": "append", "game": game, "at": at, "log": log} | fields

    def open(self, game, log="", **fields):
        return self.ask(self.open_message(game, log, **fields))

    def append(self, game, at, log, **fields):
        return self.ask(self.append_message(game, at, log, **fields))

    def close_code(self):
        """Waits for the server to close the socket. None if it did so without a word."""
        try:
            while True:
                self.wire.recv(TIMEOUT)
        except ConnectionClosed as closed:
            return closed.rcvd and closed.rcvd.code
