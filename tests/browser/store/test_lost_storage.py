"""Storage that is blocked or never answers, and a page that closes, is killed or freezes."""

from tests.browser.player import data, play, reload, stored_game, visit, wait_saved
from tests.browser.store.test_tables import deal
from tests.browser.sync.devices import (
    device_games,
    expect_game,
    expect_notice,
    logs,
    start,
    until,
    with_library,
    without_server,
)

HOLD_DATABASE = """() => new Promise((resolve) => {
  indexedDB.open("solitaire").onsuccess = ({target}) => {
    const transaction = target.result.transaction(["games", "notes"], "readwrite");
    const holdUp = () => (transaction.objectStore("games").get("none").onsuccess = holdUp);
    resolve(void holdUp());
  };
})"""
REFUSE = "function () { throw new DOMException('no', 'SecurityError') }"
BLOCKED = "".join(
    f"Object.defineProperty(window, '{name}', {{get: {REFUSE}}});"
    for name in ("indexedDB", "localStorage", "sessionStorage")
)


def test_a_table_appears_though_storage_never_opens_and_its_game_is_kept(page):
    page.add_init_script("IDBFactory.prototype.open = () => ({})")
    without_server(page)
    visit(page)
    play(page, "D D")
    game = data(page, "game")

    reload(page)

    expect_game(page, game, 2)


def test_a_game_that_cannot_be_read_for_now_keeps_its_table(page):
    without_server(page)
    visit(page)
    play(page, "D D")
    game = data(page, "game")
    page.goto("/statistics/")
    page.wait_for_selector("#history li")
    blocker = page.context.new_page()
    blocker.goto("/privacy/")
    blocker.evaluate(HOLD_DATABASE)

    visit(page)
    expect_notice(page, "storage is full or blocked")
    assert data(page, "game") != game
    blocker.close()
    reload(page)

    expect_game(page, game, 2)


def test_with_storage_blocked_the_player_is_told_and_the_server_keeps_the_game(page):
    page.add_init_script(BLOCKED)
    visit(page)
    expect_notice(page, "storage is full or blocked")
    play(page, "D D")
    stored = stored_game(page)

    reload(page)

    assert stored["log"] == "D D"
    expect_game(page, stored["id"], 2)


def test_no_deal_or_move_is_lost_however_soon_its_page_goes(page):
    def close_and_open_another(page):
        page.close()
        visit(page := page.context.new_page())
        return page

    without_server(page)
    visit(page)
    play(page, "D")
    dealt = deal(page)
    page = close_and_open_another(page)
    expect_game(page, dealt, 0)

    with page.expect_navigation():
        page.evaluate("""document.querySelector('[data-pile="stock"] .slot').click();
          location = "/rules/";""")
    visit(page)
    expect_game(page, dealt, 1)

    page.evaluate(HOLD_DATABASE)
    play(page, "D D")
    page = close_and_open_another(page)
    expect_game(page, dealt, 3)
    assert logs(device_games(page)) == ["D", "D D D"]


def test_a_forced_quit_keeps_the_clock(page):
    # A browser that is killed tells its pages nothing.
    page.add_init_script(
        """for (const type of ["pagehide", "visibilitychange", "freeze"])
          addEventListener(type, (event) => event.stopImmediatePropagation(), true)"""
    )
    page.clock.install()
    visit(page)
    play(page, "D")
    page.clock.fast_forward(120_000)

    reload(page)

    assert page.inner_text("#time").startswith("2:")


def test_a_frozen_page_holds_no_lock_socket_or_transaction_and_carries_on(page):
    sockets = []
    page.on("websocket", lambda socket: sockets.append(socket))
    game = start(page)
    other = page.context.new_page()
    other.goto("/privacy/")
    play(page, "D")
    freeze_in_a_transaction = """(library) => new Promise((resolve) => {
      let isFirstRun = true;
      library.change(async (change) => {
        if (!isFirstRun) return;
        isFirstRun = false;
        resolve(void document.dispatchEvent(new Event("freeze")));
        for (;;) await change.get("none");
      });
    })"""

    with_library(page, freeze_in_a_transaction)

    until(page, sockets[-1].is_closed, "the socket to close")
    assert other.evaluate("navigator.locks.query()") == {"held": [], "pending": []}
    visit(other)
    play(other, "D")
    wait_saved(other)
    page.evaluate("document.dispatchEvent(new Event('resume'))")
    expect_game(page, game, 2)
