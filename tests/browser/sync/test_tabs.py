"""Two tabs share one store."""

from tests.browser.player import cards_on_table, play, visit, wait_stored
from tests.browser.sync.devices import (
    expect_game,
    server_games,
    start,
    until,
)


def test_two_tabs_follow_each_other_and_hand_the_socket_and_last_moves_over(page):
    sockets = []
    page.on("websocket", lambda socket: sockets.append(socket))
    game = start(page)
    tab = page.context.new_page()
    visit(tab)
    until(page, sockets[-1].is_closed, "the first tab to hand over")

    for moves, (one, other) in enumerate([(page, tab), (tab, page)], start=1):
        play(one, "D")
        expect_game(other, game, moves)
    assert cards_on_table(page) == cards_on_table(tab)

    # The database's turn, which comes after the frame, now never does.
    tab.evaluate("() => { scheduler.postTask = () => {}; }")
    play(tab, "AS-F")
    tab.close()

    expect_game(page, game, 3)
    wait_stored(page, game, lambda stored: stored["log"] == "D D AS-F")
    assert len(server_games(page)) == 1
