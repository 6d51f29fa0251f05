"""Players who go on moving whatever the server does, and hold it to all that it confirmed.

A page's `open` carries the whole log, which would mend a lost move unnoticed. So these players
read what is stored before they send a game again.
"""

import os
import random
import threading
import time
from collections import Counter
from contextlib import contextmanager, suppress
from http.client import HTTPException

from websockets.exceptions import WebSocketException

from tests.benchmarks.crowd import WON_GAMES
from tests.support.server import wait_until
from tests.support.sockets import Client, new_id

IS_FULL = os.environ.get("TEST_FAULTS") == "full"
PLAYERS = 100 if IS_FULL else 12
ROUNDS = 3 if IS_FULL else 1
"""How often each fault is brought about."""
KILLS = 20 if IS_FULL else 2

_PAUSE = 0.2
_MOST_TURNS = 9000
_PATIENCE = 120
_CUT_OFF = (OSError, HTTPException, WebSocketException)


class Game:
    def __init__(self):
        vector = random.choice(WON_GAMES)
        self.id = new_id()
        self.deal = {key: vector[key] for key in ("deal", "draw", "redeals")}
        self.entries = vector["log"].split()
        self.played = self.confirmed = 0

    def log(self, length):
        return " ".join(self.entries[:length])

    def check(self, record, confirmed):
        stored = record["log"].split() if record else []
        assert stored == self.entries[: len(stored)], f"{self.id} is stored as {stored}"
        assert len(stored) <= self.played, f"{self.id} has moves that were never made"
        assert len(stored) >= confirmed, f"{self.id} lost moves: {len(stored)} of {confirmed}"


class Player(threading.Thread):
    def __init__(self, url):
        super().__init__(daemon=True)
        self.client = Client(url)
        assert self.client.player
        self.games = [Game()]
        # Part-way through, so that wins and new games are spread out.
        self.games[0].played = random.randrange(len(self.games[0].entries))
        self.seen = Counter()
        self.failure = None
        self.is_moving = self.is_present = True
        self.is_waiting = False
        self._socket = None
        self._open_games = set()
        self._quiet_until = 0

    @property
    def played(self):
        return sum(game.played for game in self.games)

    @property
    def confirmed(self):
        return sum(game.confirmed for game in self.games)

    def run(self):
        try:
            for _ in range(_MOST_TURNS):
                if not self.is_present:
                    return
                self._take_turn()
                time.sleep(_PAUSE)
            raise TimeoutError("the test went on too long")
        except Exception as error:
            self.failure = error
        finally:
            self._hang_up()

    def _take_turn(self):
        if self.is_moving:
            if self.games[-1].played == len(self.games[-1].entries):
                self.games.append(Game())
            game = self.games[-1]
            game.played = min(game.played + random.randint(1, 3), len(game.entries))
        try:
            for game in self.games:
                if game.confirmed < game.played and time.monotonic() > self._quiet_until:
                    self._socket = self._socket or self.client.socket()
                    self._send(game)
        except _CUT_OFF:
            self.seen["cut off"] += bool(self._socket)
            self._hang_up()

    def _hang_up(self):
        if self._socket:
            with suppress(*_CUT_OFF):
                self._socket.close()
        self._socket, self.is_waiting = None, False
        self._open_games.clear()

    def _messages(self, game):
        """Each with the length that it should be confirmed at."""
        if game.id not in self._open_games:
            response = self.client.get(f"/api/games/{game.id}")
            if response.status in (502, 503):
                self.seen["unavailable"] += response.status == 503
                return
            assert response.status in (200, 404), response
            game.check(response.json() if response.status == 200 else None, game.confirmed)
            self._open_games.add(game.id)
            yield (
                self._socket.open_message(game.id, game.log(game.played), **game.deal),
                game.played,
            )
            return
        # Now and then from one entry back, as when an answer went missing.
        for at in range(game.confirmed - (random.random() < 0.1), game.played):
            self.seen["repeated"] += at < game.confirmed
            yield self._socket.append_message(game.id, at, game.entries[at]), at + 1

    def _send(self, game):
        messages = list(self._messages(game))
        for message, _ in messages:
            self._socket.send(message)
        self.is_waiting = True
        for _, length in messages:
            answer = self._socket.answer()
            if answer["type"] == "saved":
                assert (answer["game"], answer["length"]) == (game.id, length), answer
                game.confirmed = length
                continue
            assert answer.get("code") in ("unavailable", "gap"), answer
            self.seen[answer["code"]] += 1
            self._open_games.discard(game.id)
            wait = answer.get("retry_after", 0)
            self._quiet_until = max(self._quiet_until, time.monotonic() + wait)
        self.is_waiting = False


class Players:
    def __init__(self, url):
        self.all = [Player(url) for _ in range(PLAYERS)]

    def wait_for_each(self, condition, what):
        def holds():
            if failure := next(filter(None, (each.failure for each in self.all)), None):
                raise failure
            return all(map(condition, self.all))

        wait_until(holds, what, _PATIENCE)

    def catch_up(self):
        """Until all that has been played so far is confirmed, and a move more."""
        played = {each: each.played for each in self.all}
        self.wait_for_each(lambda each: each.confirmed > played[each], "players to catch up")

    @contextmanager
    def all_meeting(self, trouble):
        """The block ends only when everyone has met that trouble anew."""
        before = {each: each.seen[trouble] for each in self.all}
        yield
        self.wait_for_each(lambda each: each.seen[trouble] > before[each], trouble)

    def refused_for_a_while(self):
        """Until everyone has been told to wait."""
        with self.all_meeting("unavailable"):
            pass

    def total(self, trouble):
        return sum(each.seen[trouble] for each in self.all)

    def confirmed_now(self):
        return {game: game.confirmed for each in self.all for game in list(each.games)}

    def check_stored(self, confirmed, url=None):
        for each in self.all:
            records = {game["id"]: game for game in each.client.other_device(url).all_games()}
            for game in list(each.games):
                game.check(records.pop(game.id, None), confirmed.get(game, 0))
            assert records == {}

    def leave(self):
        for each in self.all:
            each.is_present = False
        for each in self.all:
            each.join(_PATIENCE)


@contextmanager
def playing(site, url=None):
    """At the end, every move that was played must be stored exactly once."""
    players = Players(url or site.url)
    for each in players.all:
        each.start()
    try:
        players.catch_up()
        yield players
        players.catch_up()
        for each in players.all:
            each.is_moving = False
        players.wait_for_each(lambda each: each.confirmed == each.played, "the last moves")
    finally:
        players.leave()
    players.wait_for_each(lambda each: not each.is_alive(), "players to leave")
    confirmed = players.confirmed_now()
    players.check_stored(confirmed)
    site.manage("games_verify")
    seen = dict(+sum((each.seen for each in players.all), Counter()))
    print(f"{PLAYERS} players, {len(confirmed)} games, {sum(confirmed.values())} moves: {seen}")
