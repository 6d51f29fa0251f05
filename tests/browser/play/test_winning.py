import re

from playwright.sync_api import expect

from tests.browser import player
from tests.browser.player import MOTION, OPENING, PHONE, WIN, button, data, play, stored_game
from tests.browser.stats.device import keep_games, nearly_won


def result_card(page):
    return page.get_by_role("dialog", name="You won")


def test_face_down_cards_give_nothing_away(new_page):
    page = new_page(idle=True)

    def face_down_markup(deal):
        player.open_deal(page, deal)
        player.wait_card_images(page)
        cards = page.locator(".card:not([data-card], .suggested)")
        assert len(set(cards.locator("img").evaluate_all("(all) => all.map((i) => i.src)"))) == 1
        markup = cards.evaluate_all("(cards) => cards.slice(-21).map((card) => card.outerHTML)")
        return [re.sub(r'blob:[^"]+', "", each) for each in markup]

    assert face_down_markup(1) == face_down_markup(2)


def test_a_game_won_by_taps_shifts_no_layout_is_tallied_and_is_held_by_the_server(new_page):
    page = new_page(idle=True, **PHONE, **MOTION)
    page.add_init_script("""
      window.shifts = [];
      new PerformanceObserver((list) => shifts.push(...list.getEntries().map(
        (shift) => shift.sources.map(({ node }) => node?.outerHTML?.slice(0, 80) ?? node?.data),
      ))).observe({ type: "layout-shift", buffered: true });
    """)
    player.open_deal(page, WIN["deal"], WIN["draw"], WIN["redeals"])

    play(page, WIN["log"], touch=True)

    # The cards cascade undimmed behind the result, until a tap.
    expect(result_card(page)).to_be_visible()
    assert page.evaluate("shifts") == []
    flying = page.locator("#cascade .card")
    assert flying.evaluate_all("(all) => all.some((card) => card.getAnimations().length)")
    dimming = "(card) => getComputedStyle(card, '::backdrop').backgroundColor"
    assert result_card(page).evaluate(dimming) == "rgba(0, 0, 0, 0)"
    page.touchscreen.tap(200, 90)
    assert flying.count() == 0
    expect(player.card(page, "KS")).to_have_css("opacity", "1")
    expect(result_card(page)).to_be_visible()
    expect(page.locator("#undo")).to_be_disabled()

    stored = stored_game(page)
    assert (stored["log"], stored["won"], stored["score"]) == (WIN["log"], True, 700)
    assert page.locator("#result-moves").inner_text() == "105"
    lines = page.locator("#tally-lines td:last-child").all_inner_texts()
    total = sum(int(points.replace("−", "-")) for points in lines)
    seconds = stored["meta"]["ms"] // 1000
    assert total == 700 + 100 + (1000 if seconds <= 30 else 30_000 // seconds)
    assert page.locator("#tally-total").inner_text() == data(page, "score") == str(total)


def test_a_win_is_stored_once_whatever_happens_in_the_last_flight(new_page):
    page = new_page(**PHONE, **MOTION)

    def deal_again():
        button(page, "New deal").dispatch_event("click")
        button(page, "Deal").click()
        player.expect_data(page, "moves", 0)

    interruptions = (lambda: player.reload(page), deal_again, lambda: player.resize(page, 844, 390))
    for count, interrupt in enumerate(interruptions, start=1):
        last = player.open_vector(page, WIN, leave=count)
        game = data(page, "game")
        play(page, last)
        interrupt()

        assert player.wait_stored(page, game, lambda stored: stored["won"])["log"] == WIN["log"]
        assert len(page.request.get("/api/games").json()["games"]) == count


def test_a_tap_brings_the_result_at_once_and_an_open_menu_holds_it_back(new_page):
    page = new_page(**PHONE, **MOTION)
    player.open_vector(page, WIN, leave=12)
    button(page, "Auto-finish").wait_for()
    page.evaluate("""() => ["#strip button", "[data-command=menu]"].forEach(
      (control) => document.querySelector(control).click())""")
    page.wait_for_selector("#cascade")
    page.wait_for_selector("#cascade", state="detached")
    assert page.locator("dialog[open] h2").inner_text() == "Menu"
    page.keyboard.press("Escape")
    expect(result_card(page)).to_be_visible()
    player.settle(page)
    main_button = player.centre(button(page, "Deal another").bounding_box())

    play(page, player.open_vector(page, WIN, leave=1))
    page.wait_for_selector("#cascade")
    page.touchscreen.tap(*main_button)

    expect(result_card(page)).to_be_visible()
    expect(result_card(page)).not_to_contain_class("rising")
    assert data(page, "outlook") == "won"


def test_a_tap_on_the_rising_card_only_ends_the_cascade(new_page):
    page = new_page(**PHONE, **MOTION)
    last = player.open_vector(page, WIN, leave=1)
    page.evaluate("""addEventListener("animationstart", ({ target }) => {
      for (const rise of target.getAnimations()) Object.assign(rise, { currentTime: 450 }).pause();
      window.isHeld = true;
    })""")
    play(page, last)
    page.wait_for_function("() => window.isHeld")

    page.touchscreen.tap(*player.centre(button(page, "Deal another").bounding_box()))

    result_card(page).evaluate("(card) => card.getAnimations()[0].finish()")
    expect(page.locator("#cascade")).to_have_count(0)
    assert (result_card(page).is_visible(), data(page, "outlook")) == (True, "won")
    button(page, "Deal another").tap()
    player.expect_data(page, "moves", 0)


def test_the_card_leads_with_a_first_win_and_keeps_to_three_buttons(new_page):
    page = new_page(viewport={"width": 667, "height": 375})
    games = [nearly_won(WIN, leave=1, started_at=n, ms=90_000 - n * 20_000) for n in (1, 2)]

    def win(game, last):
        keep_games(page, [game])
        player.visit(page, f"/?game={game['id']}")
        play(page, last)
        return result_card(page).get_by_role("listitem")

    expect(win(*games[0])).to_have_text(["Your first win!"])
    expect(page.locator("#tally-total")).to_be_in_viewport(ratio=0.99)
    in_view = result_card(page).locator(":is(.button, summary):visible")
    expect(in_view).to_have_text(["More options", "Review", "Deal another"])
    expect(result_card(page).locator(".primary")).to_be_focused()
    expect(win(*games[1])).to_have_text([re.compile("Your best time, by 0:"), "2 wins in a row"])


def test_with_scoring_off_no_score_is_shown(page):
    player.set_preferences(page, scoring="off")
    last = player.open_vector(page, WIN, leave=1)

    play(page, last)

    expect(page.get_by_role("dialog", name="You won")).to_be_visible()
    text = page.locator("body").inner_text().lower()
    assert "score" not in text
    assert "total" not in text
    assert "scoring\noff" in text
    expect(result_card(page)).to_contain_text("Scoring is off for this game.")
    assert data(page, "score") == ""

    player.open_deal(page, OPENING["deal"])
    play(page, "AS-F")
    player.wait_saved(page)
    page.goto("/statistics/")
    expect(page.get_by_text("Fewest moves")).to_be_visible()
    expect(page.get_by_text("Best score", exact=True)).to_be_hidden()
