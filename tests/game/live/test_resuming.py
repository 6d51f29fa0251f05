import pytest

from game.live import resuming


def test_a_socket_resumes_only_as_the_same_open_player_on_the_same_database(site, guest, socket):
    me = guest.get("/api/me").json()

    def resume(on=socket, **changes):
        answer = on.ask({"type": "resume", **me, **changes})
        return answer.get("code", answer)

    assert resume() == {"type": "resumed", "wait": 0}
    assert resume(epoch="before a restore") == resume(epoch=None) == "wrong-player"
    assert resume(player="0" * 32) == resume(player=[]) == "wrong-player"
    site.python(f"Player.objects.create(id={guest.player!r}, closed=True)")
    assert resume() == "wrong-player"


def test_a_crowd_is_given_turns_to_catch_up(monkeypatch):
    monkeypatch.setattr(resuming, "_free_at", 0)
    monkeypatch.setattr(resuming.time, "monotonic", lambda: 1000)

    waits = [resuming.seconds_until_turn() for _ in range(10_000)]

    assert (waits[19], waits[59], waits[4019]) == (0, 31, 130)
    assert max(waits) == pytest.approx(210, abs=1)
