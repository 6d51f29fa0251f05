import json
import uuid

from game.rules.position import deal_position
from game.rules.settings import Settings
from solver.coach.play import Coach
from tests.browser.player import OPENING
from tests.browser.solver.page import ADD_COACH
from tests.engines.device import link_to
from tests.support.sockets import Client

PASSWORD = "a patient game 52"


def submit(device, path, **fields):
    device.goto("/account/")
    with device.leaving():
        device.tap(f'main a[href^="{path}"]')
    for name, value in fields.items():
        device.fill(f'[name="{name}"]', value)
    with device.leaving():
        device.tap("main form button.primary")
    device.wait_text("main", "Signed in as")


def test_two_tabs_play_one_game_in_turn(device):
    device.visit(link_to(OPENING))
    device.play("AS-F")
    first, game = device.tab, device.data("game")

    second = device.new_tab()
    device.visit(link_to(OPENING))
    device.wait_game(game, 1)
    device.play("KS-1")
    device.switch_to(first)
    device.wait_game(game, 2)
    device.play("QH-1")
    device.driver.close()
    device.switch_to(second)
    device.wait_game(game, 3)
    device.play("JC-1")

    device.wait_stored(game, OPENING["log"])
    listed = device.evaluate("async () => (await (await fetch('/api/games')).json()).games")
    assert [each["id"] for each in listed] == [game]


def test_a_game_comes_with_signing_in_goes_with_signing_out_and_returns_by_import(new_device):
    phone, laptop, name = new_device(), new_device(), f"Ada {uuid.uuid4().hex[:8]}"
    phone.visit()
    phone.play("D D")
    game = phone.data("game")
    submit(phone, "/accounts/signup/", username=name, password1=PASSWORD, password2=PASSWORD)
    phone.wait_stored(game, "D D")

    submit(laptop, "/accounts/login/", login=name, password=PASSWORD)
    laptop.follow("/")
    laptop.wait_game(game, 2)
    laptop.play("D")
    phone.follow("/")
    phone.wait_game(game, 3)

    laptop.press("Menu")
    laptop.follow("/account/")
    laptop.press("Export everything")
    export = laptop.download()
    assert [each["log"] for each in json.loads(export.read_text())["games"]] == ["D D D"]
    with laptop.leaving():
        laptop.press("Sign out")
    laptop.follow("/")
    laptop.wait_element(f'#table[data-moves="0"]:not([data-game="{game}"])')
    assert laptop.stored(game) is None
    assert phone.stored(game)["log"] == "D D D"

    laptop.goto("/account/")
    laptop.fill("#import", str(export))
    laptop.wait_text("#imported", "Imported 1 game.")
    laptop.wait_stored(game, "D D D")


def test_play_and_the_coach_go_on_with_the_server_stopped_and_across_a_restart(
    new_device, own_site
):
    device = new_device(own_site)
    device.visit(link_to(OPENING))
    device.play("AS-F")
    game = device.data("game")
    device.wait_stored(game, "AS-F")
    device.wait_for("() => !!navigator.serviceWorker.controller")
    player = Client(own_site.url, {c["name"]: c["value"] for c in device.driver.get_cookies()})

    own_site.kill()
    device.play("KS-1")
    device.wait_data("sync", "offline")
    device.reload()
    device.wait_game(game, 2)
    device.play("QH-1")
    device.press("Menu")
    device.follow("/statistics/")
    device.wait_element("#history li")
    device.wait_text("main", "Played")
    device.quit()
    device = new_device(own_site, home=device.home)
    device.visit(link_to(OPENING))
    device.wait_game(game, 3)
    device.play("JC-1")
    device.press("Hint")
    device.wait_element("#table[data-hint]")
    device.goto("/privacy/")
    device.evaluate(ADD_COACH)
    asked = {"deal": 2, "settings": {"draw": 3, "redeals": None}, "log": ""}
    played = device.evaluate("(game) => coach.playGame(game)", asked)
    assert played == Coach().play(deal_position(2, Settings(3, None)))._asdict()
    device.visit(link_to(OPENING))
    own_site.start()

    device.wait_data("sync", "saved")
    assert player.stored(game)["log"] == OPENING["log"]
