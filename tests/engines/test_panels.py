"""Panels and Back, which lean on each engine's own dialogs and history."""

from pool.shipped import read_coach_records

AT_THE_TABLE = "() => !document.querySelector('dialog[open]') && !history.state?.panel"


def test_back_closes_a_panel_and_then_leaves_and_a_vegas_game_is_ended(device):
    device.goto("/rules/")
    device.follow("/daily/")
    device.wait_table()
    device.press("Menu")
    device.press("Settings")
    device.wait_element("#settings-panel[open]")

    device.evaluate("() => history.back()")
    device.wait_for(AT_THE_TABLE)
    device.press("Menu")
    device.follow("/faq/")
    device.back()
    device.wait_table()
    device.wait_for(AT_THE_TABLE)
    daily = device.data("deal")
    device.press("New deal")
    device.tap("#deal-panel summary")
    device.tap("#for-checked label")
    device.wait_text("#deal-panel summary", "that the coach won")
    device.press("Deal")
    device.wait_element(f'#table:not([data-deal="{daily}"])')
    device.wait_for(AT_THE_TABLE)

    assert "unlimited" in read_coach_records()[int(device.data("deal")), 1, 1].coach_wins
    assert device.evaluate("() => [location.pathname, document.title]") == [
        "/",
        "Klondike Solitaire",
    ]
    device.back()
    assert device.evaluate("() => location.pathname") == "/rules/"

    device.visit("/?deal=38398589&scoring=vegas")
    device.play("AS-F")
    device.wait_text("#score-figure", "1 × $5 − $52")
    device.press("Menu")
    device.press("End this game")
    device.tap("#question-panel .primary")
    device.wait_text("#tally-total", "−$47")


def test_a_collections_deal_opens_and_back_returns_to_the_usual_game(device):
    device.visit("/")
    usual = device.data("deal")
    device.press("New deal")
    device.press("Play from a collection")
    device.wait_element("[data-collection=gentle] a")
    device.tap("[data-collection=gentle] a")
    device.wait_element('#table[data-deal="1000264"]')

    device.back()
    device.wait_element(f'#table[data-deal="{usual}"]')
    device.wait_for(AT_THE_TABLE)
