"""Whatever the network and the server do, each move arrives once."""

import pytest

from tests.browser.player import (
    OPENING,
    WIN,
    data,
    expect_data,
    play,
    reload,
    stored_game,
    visit,
    wait_saved,
)
from tests.browser.sync.devices import (
    Wire,
    device_games,
    expect_notice,
    go_offline,
    go_online,
    logs,
    past_wins,
    server_games,
    start,
    until,
    wait_all_sent,
    with_library,
)

SAVE_WINS = """(library, games) => games.map((game) =>
  library.create({...game, result: {score: 700, moves: 105, won: true}}).id)"""


def test_a_game_won_with_the_server_stopped_arrives_whole_after_a_restart(new_page, own_site):
    page = new_page(own_site, reduced_motion="reduce")
    start(page, WIN)
    first, *rest = WIN["log"].split()
    play(page, first)
    wait_saved(page)

    own_site.stop()
    play(page, rest)
    expect_data(page, "sync", "offline")
    own_site.start()

    stored = stored_game(page)
    assert (stored["log"], stored["won"], stored["score"]) == (WIN["log"], True, 700)
    assert stored["meta"]["ms"] == device_games(page)[0]["meta"]["ms"]


def test_a_page_that_lost_the_network_before_its_sync_code_came_still_syncs(page):
    page.route("**/sync/connection.js*", lambda route: route.abort())
    visit(page)
    play(page, "D")
    expect_data(page, "sync", "offline")

    page.unroute("**/sync/connection.js*")

    assert stored_game(page)["log"] == "D"


def test_a_lost_answer_is_timed_out_and_the_move_is_stored_once(page):
    page.clock.install()
    wire = Wire(page)
    start(page)
    play(page, "D")
    wait_saved(page)

    wire.down = lambda message: []
    play(page, "D")
    until(page, lambda: wire.answers[-1].get("length") == 2, "the server to store the move")
    assert data(page, "sync") == "pending"
    wire.down = lambda message: [message]
    page.clock.fast_forward(10_000)

    assert stored_game(page)["log"] == "D D"
    assert (wire.sent[-1]["type"], data(page, "moves")) == ("open", "2")


def test_repeated_messages_change_nothing(page):
    wire = Wire(page, up=lambda message: [message, message])
    wire.down = lambda message: [message] if len(wire.answers) % 2 == 0 else []
    start(page)
    for entry in ["D", "D", "U", "AS-F", "D"]:
        play(page, entry)
        wait_saved(page)

    assert logs(server_games(page)) == ["D D U AS-F D"]
    assert {answer["type"] for answer in wire.answers} <= {"saved", "pong"}
    assert " ".join(sent["log"] for sent in wire.sent if sent.get("log")) == "D D U AS-F D"


@pytest.mark.parametrize("code", ["gap", "too-fast", "unavailable", "wrong-player", "brand-new"])
def test_a_passing_refusal_is_followed_by_a_fresh_open(page, code):
    wire = Wire(page)
    game = start(page)
    play(page, "D")
    wait_saved(page)

    def refuse_once(message):
        wire.up = lambda message: [message]
        wire.answer(type="refused", game=game, code=code, retry_after=0.1)
        return []

    wire.up = refuse_once
    play(page, "D")

    assert stored_game(page)["log"] == "D D"
    moves = [(message["type"], message["log"]) for message in wire.sent if message.get("log")]
    assert moves[moves.index(("append", "D")) + 1] == ("open", "D D")


def test_a_refused_game_stays_on_the_device_and_blocks_no_other(page):
    wire = Wire(page)
    start(page)
    bad = past_wins(1)[0] | {"log": "D KS-F"}
    (bad_id,) = with_library(page, SAVE_WINS, [bad])
    play(page, "D")
    wait_all_sent(page)

    assert logs(server_games(page)) == ["D"]
    refused = {game["log"]: game.get("refused") for game in device_games(page)}
    assert refused == {"D": None, "D KS-F": "illegal-move"}
    assert [message.get("game") for message in wire.sent].count(bad_id) == 1


def test_play_goes_on_past_the_longest_log_and_the_page_says_so(page):
    game = start(page)
    fill = """async (library, id) =>
      library.save({...await library.get(id), log: Array(10_000).fill("D U").join(" ")})"""
    with_library(page, fill, game)
    reload(page)
    assert stored_game(page)["length"] == 20_000

    play(page, "D")
    expect_data(page, "sync", "refused")
    expect_notice(page, "too long")
    play(page, "AS-F")
    reload(page)

    assert (data(page, "moves"), data(page, "sync")) == ("2", "refused")
    assert stored_game(page, game)["length"] == 20_000


def test_a_month_of_offline_games_syncs_within_the_rate_limit(new_page, new_site):
    page = new_page(new_site(SOLITAIRE_PLAYER_MESSAGES_PER_SECOND="5"))
    start(page)
    go_offline(page)
    with_library(page, SAVE_WINS, past_wins(180))
    go_online(page)
    play(page, OPENING["log"])
    wait_all_sent(page)

    assert logs(server_games(page)) == sorted([OPENING["log"]] + [WIN["log"]] * 180)


def test_a_cookie_cleared_with_games_unsent_loses_none(page):
    start(page)
    with_library(page, SAVE_WINS, past_wins(2))
    play(page, "AS-F")
    wait_all_sent(page)
    before = page.request.get("/api/me").json()["player"]
    go_offline(page)
    play(page, "KS-1")
    with_library(page, SAVE_WINS, past_wins(1))

    page.context.clear_cookies()
    go_online(page)
    wait_saved(page)
    wait_all_sent(page)

    assert page.request.get("/api/me").json()["player"] != before
    assert logs(server_games(page)) == sorted(["AS-F KS-1"] + [WIN["log"]] * 3)


def test_pages_resend_what_a_restored_backup_lacked(new_page, own_site, tmp_path):
    page = new_page(own_site)
    start(page)
    with_library(page, SAVE_WINS, past_wins(3))
    play(page, "AS-F")
    wait_all_sent(page)
    backup = tmp_path / "backup"
    own_site.manage("backup", backup)
    with_library(page, SAVE_WINS, past_wins(2))
    play(page, "KS-1")
    wait_all_sent(page)

    own_site.stop()
    own_site.manage("restore", backup)
    own_site.start()

    everything = sorted(["AS-F KS-1"] + [WIN["log"]] * 5)
    until(page, lambda: logs(server_games(page)) == everything, "the missing games")
    assert logs(device_games(page)) == everything
