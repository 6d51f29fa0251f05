"""The table through outages. tests/sync has the protocol's faults."""

from tests.browser.player import (
    WIN,
    data,
    expect_data,
    play,
    reload,
    stored_game,
    visit,
)
from tests.browser.sync.devices import (
    device_games,
    expect_notice,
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


def test_a_page_that_lost_the_network_before_its_sync_code_came_still_syncs(page):
    page.route("**/sync/connection.js*", lambda route: route.abort())
    visit(page)
    play(page, "D")
    expect_data(page, "sync", "offline")

    page.unroute("**/sync/connection.js*")

    assert stored_game(page)["log"] == "D"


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
    play(page, "QH-1")
    expect_data(page, "sync", "offline")
    own_site.manage("restore", backup)
    own_site.start()

    everything = sorted(["AS-F KS-1 QH-1"] + [WIN["log"]] * 5)
    until(page, lambda: logs(server_games(page)) == everything, "the missing games")
    assert logs(device_games(page)) == everything
