import re

from playwright.sync_api import expect

from tests.browser import player
from tests.browser.accounts.actions import sign_in, sign_up
from tests.browser.offline.device import cache_names, cached_paths, first_visit, unplug
from tests.browser.player import OPENING, data, play, visit, wait_deferred
from tests.support.server import wait_until


def expect_table_in(page, language):
    expect(page.locator("html")).to_have_attribute("lang", language)
    player.wait_table(page)


def choose(page, language):
    wait_deferred(page)
    page.click('[data-command="menu"]')
    page.click(f'#menu-panel [hreflang="{language}"]')


def test_a_first_visit_offers_the_browsers_language_even_beside_a_notice(new_page):
    page = new_page(locale="de-AT")
    visit(page)
    game = data(page, "game")
    expect(page.locator('#strip [lang="de"]')).to_contain_text("auch auf Deutsch")
    visit(page, "/?game=nothing")
    player.expect_message(page, "That link did not open.")

    player.button(page, "Deutsch").click()

    expect_table_in(page, "de")
    assert data(page, "game") == game
    wait_deferred(page)
    expect(page.locator("#strip [lang]")).to_have_count(0)


def test_the_game_goes_on_in_another_language_and_back(page):
    for path, language, prefix in [
        ("/daily/", "pt-br", "/pt-br"),
        ("/?deal=5&draw=3&redeals=1", "en", ""),
    ]:
        visit(page, ("" if prefix else "/pt-br") + path)
        play(page, "D D")
        game = data(page, "game")

        choose(page, language)

        expect_table_in(page, language)
        expect(page).to_have_url(prefix + path)
        assert (data(page, "game"), data(page, "moves")) == (game, "2")


def test_the_offer_goes_for_good_once_the_player_plays_on(new_page):
    page = new_page(locale="ja")
    page.goto("/rules/")
    expect(page.locator(".language-offer")).to_have_attribute("href", "/ja/rules/")
    visit(page)
    expect(page.locator('#strip [lang="ja"]')).to_be_visible()

    play(page, "D")

    expect(page.locator("#strip [lang]")).to_have_count(0)
    player.reload(page)
    wait_deferred(page)
    expect(page.locator("#strip [lang]")).to_have_count(0)


def test_a_saved_choice_wins_over_a_links_language(page):
    page.goto("/rules/")
    page.click('footer [hreflang="fr"]')
    expect(page).to_have_url("/fr/rules/")
    line = "review/#v=1&deal=38398589&draw=1&redeals=1&n=4&line=A0M1Y1x1"

    for prefix, rest in [("", "faq/"), ("/ru", "?deal=5&draw=1&redeals=3"), ("/de", line)]:
        page.evaluate("(address) => { location.href = address }", f"{prefix}/{rest}")
        expect(page).to_have_url(f"/fr/{rest}")
        page.wait_for_load_state()


def test_the_choice_follows_the_account_and_leaves_an_open_game_alone(new_page):
    phone, desk = new_page(), new_page()
    sign_in(desk, sign_up(phone))
    visit(desk)
    play(desk, "D")
    player.wait_saved(desk)
    visit(phone)

    choose(phone, "es")

    wait_until(
        lambda: (
            '"es"'
            in desk.evaluate(
                "JSON.stringify(JSON.parse(localStorage['solitaire.preferences'] ?? '{}'))"
            )
        ),
        "the choice",
    )
    play(desk, "D")
    expect_table_in(desk, "en")
    desk.evaluate("location.reload()")
    expect_table_in(desk, "es")
    player.expect_data(desk, "moves", 2)


def test_a_device_keeps_only_the_language_in_use_and_plays_it_offline(new_page, own_site):
    page = new_page(own_site, service_workers="allow")
    first_visit(page)
    assert not any("/languages/" in path for path in cached_paths(page))
    english = cache_names(page)
    play(page, "D")

    choose(page, "de")

    expect_table_in(page, "de")
    wait_until(lambda: english[0] not in cache_names(page), "English to go")
    kept = cached_paths(page)
    assert {path.split("/")[1] for path in kept if path.endswith("/")} == {"de"}
    assert set(re.findall(r"/languages/([\w-]+)/", " ".join(kept))) == {"de"}
    unplug(own_site, page)
    # As a home-screen icon from before the choice would.
    page.evaluate("location.href = '/turn-3/'")
    expect(page).to_have_url("/de/turn-3/")
    visit(page, "/de/")
    player.expect_data(page, "moves", 1)
    choose(page, "fr")
    expect(page.locator("#strip")).to_contain_text("Sprache")
    player.reload(page)
    expect_table_in(page, "de")


def test_local_court_letters_can_be_switched_off_and_weeks_start_on_the_usual_day(page):
    visit(page, "/ru/")
    wait_deferred(page)
    drawn = page.locator("#table .slot use").first
    expect(drawn).to_have_attribute("href", re.compile("/languages/ru/deck"))

    page.click('[data-command="menu"]')
    page.click('[data-command="settings"]')
    expect(page.locator("#settings-panel")).to_contain_text("Т В Д К")
    page.uncheck('[name="localCourts"]')

    expect(drawn).to_have_attribute("href", re.compile("/art/deck"))

    # The browser is American, and its region decides in any language.
    for language, heading in [("de", "So"), ("ja", "日")]:
        page.goto(f"/{language}/calendar/?date=2026-03-01", referer=page.url)
        expect(page.locator("#calendar thead th").first).to_contain_text(heading)
        first_week = page.locator("#calendar tbody tr").first.locator("td")
        expect(first_week.first.locator('[href$="2026-03-01"]')).to_be_visible()


def test_arabic_mirrors_the_page_but_not_the_table_and_no_language_opens_under_menu(new_page, site):
    page = new_page(**player.PHONE)

    def places(prefix):
        link = f"{prefix}/?deal={OPENING['deal']}&draw=3&log=D"
        page.goto(link, referer=site.url)
        wait_deferred(page)
        for left_handed in (False, True):
            player.choose(page, leftHanded=left_handed, leftTools=left_handed)
            cards = page.locator("#table :is(.pile, .card)").evaluate_all(
                "(all) => all.map((each) => each.getBoundingClientRect().x)"
            )
            assert (page.locator("#daily").bounding_box()["x"] > 195) == bool(prefix)
            yield cards, page.locator("#undo").bounding_box()["x"] > 195

            menu = page.locator('[data-command="menu"]')
            menu.tap()
            page.wait_for_selector(".languages")
            languages = page.locator(".languages").bounding_box()
            assert languages["y"] + languages["height"] <= menu.bounding_box()["y"] + 8
            page.keyboard.press("Escape")
            wait_until(lambda: not page.evaluate("history.state?.panel"), "the menu to close")

    assert list(places("")) == list(places("/ar"))
