"""One player on two devices."""

from tests.browser.player import cards_on_table, play, reload, stored_game, visit, wait_saved
from tests.browser.sync.devices import (
    device_games,
    expect_game,
    expect_notice,
    go_offline,
    go_online,
    logs,
    second_device,
    server_games,
    start,
    until,
)


def two_devices(new_page):
    phone = new_page()
    game = start(phone)
    play(phone, "AS-F")
    wait_saved(phone)
    laptop = second_device(new_page, phone)
    visit(laptop)
    expect_game(laptop, game, 1)
    return phone, laptop, game


def test_two_devices_play_one_game_apart_offline_and_both_lines_survive(new_page):
    phone, laptop, game = two_devices(new_page)
    for page, line in ((phone, "KS-1 QH-1"), (laptop, "D D D")):
        go_offline(page)
        play(page, line)
    laptop_cards = cards_on_table(laptop)

    go_online(phone)
    wait_saved(phone)
    go_online(laptop)
    expect_notice(laptop, "Both versions")
    assert cards_on_table(laptop) == laptop_cards
    play(laptop, "D")

    fork = stored_game(laptop)
    both = ["AS-F D D D D", "AS-F KS-1 QH-1"]
    assert (fork["log"], fork["meta"]["forked_from"]) == (both[0], game)
    assert logs(server_games(phone)) == both
    for page in (phone, laptop):
        until(page, lambda page=page: logs(device_games(page)) == both, "both lines")
    expect_game(phone, game, 3)
    reload(laptop)
    expect_game(laptop, fork["id"], 5)
