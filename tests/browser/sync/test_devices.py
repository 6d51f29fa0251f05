"""One player on two devices, and two players who must not meet."""

from tests.browser.player import cards_on_table, data, play, reload, stored_game, visit, wait_saved
from tests.browser.sync.devices import (
    Wire,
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
    wait_connected,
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


def test_a_device_that_was_only_behind_catches_up_without_a_fork(new_page):
    phone, laptop, game = two_devices(new_page)
    go_offline(laptop)
    play(laptop, "KS-1")
    play(phone, "KS-1 QH-1")
    wait_saved(phone)

    go_online(laptop)

    expect_game(laptop, game, 3)
    wait_saved(laptop)
    assert logs(server_games(laptop)) == ["AS-F KS-1 QH-1"]


def test_a_device_that_missed_a_push_forks_when_its_move_is_answered_diverged(new_page):
    phone = new_page()
    wire = Wire(phone, down=lambda message: [message] * (message["type"] != "changed"))
    game = start(phone)
    play(phone, "AS-F")
    wait_saved(phone)
    laptop = second_device(new_page, phone)
    visit(laptop)
    expect_game(laptop, game, 1)
    play(laptop, "D")
    wait_saved(laptop)

    play(phone, "KS-1")
    expect_notice(phone, "Both versions")
    wait_saved(phone)

    assert "diverged" in [answer["type"] for answer in wire.answers]
    assert logs(server_games(phone)) == ["AS-F D", "AS-F KS-1"]


def test_no_player_can_read_or_write_anothers_games(new_page):
    owner, stranger = new_page(), new_page()
    game = start(owner)
    play(owner, "AS-F")
    before = stored_game(owner)
    owner_id = owner.request.get("/api/me").json()["player"]
    visit(stranger, f"/?game={game}")
    wait_connected(stranger)
    stranger_id = stranger.request.get("/api/me").json()["player"]
    assert data(stranger, "game") != game
    assert stranger.request.get(f"/api/games/{game}").status == 404
    cursor = owner.request.get("/api/games").json()["cursor"].rsplit(".", 2)[0] + ".0.0"
    assert stranger.request.get("/api/games", params={"since": cursor}).json()["games"] == []

    opening = {key: before[key] for key in ("deal", "draw", "redeals")}
    opening |= {"type": "open", "game": game, "log": "AS-F D"}
    answers = stranger.evaluate(
        """async (messages) => {
          const socket = new WebSocket(`ws://${location.host}/ws/play/`);
          await new Promise((resolve) => (socket.onopen = resolve));
          const answers = [];
          for (const message of messages) {
            socket.send(JSON.stringify(message));
            const {data} = await new Promise((resolve) => (socket.onmessage = resolve));
            answers.push(JSON.parse(data).code ?? JSON.parse(data).type);
          }
          return answers;
        }""",
        [
            opening | {"player": owner_id},
            {"type": "append", "game": game, "at": 1, "log": "D"},
            opening | {"player": stranger_id},
        ],
    )

    assert answers == ["wrong-player", "gap", "saved"]
    assert stored_game(owner) == before
