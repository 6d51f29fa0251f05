"""Challenges as their players meet them."""

import re

from playwright.sync_api import expect

from tests.browser import player
from tests.browser.challenges.friends import chip, confirm, join, open_standings, press
from tests.browser.offline.device import first_visit
from tests.browser.stats.device import keep_games, nearly_won
from tests.browser.sync.devices import second_device
from tests.challenges.friends import CARDS, ENTRIES, WIN, add_friend, log_with_home
from tests.stats.dailies import daily
from tests.support.server import wait_until

SHARE_SHEET = "navigator.share = async (what) => { (window.shared ??= []).push(what); }"
FIRST_LEAVES = """
from game.challenges.models import Member
Member.objects.filter(name="First", group__challenges__code=%r).delete()
"""
ONE_HOME = log_with_home(1)


def standings(page, code):
    return page.request.get(f"/api/challenges/{code}").json()


def test_two_friends_play_give_up_watch_and_deal_again(new_page):
    ann, bob = new_page(**player.PHONE), new_page()
    ann.add_init_script(SHARE_SHEET)
    player.open_deal(ann, **CARDS)
    player.play(ann, ENTRIES[:1])
    player.button(ann, "Menu").click()
    press(ann, "Challenge a friend")
    ann.fill("#invite-name", "<i>")
    press(ann, "Make the link")
    expect(ann.locator("#invite-panel .feedback")).to_contain_text("up to 40 letters")
    ann.fill("#invite-name", "Ann")
    ann.locator("#invite-name").evaluate("({form}) => [form.requestSubmit(), form.requestSubmit()]")
    link = wait_until(lambda: ann.evaluate("window.shared?.[0].url"))
    assert len(ann.request.get("/api/challenges").json()["challenges"]) == 1
    press(ann, "Close")
    expect(player.button(ann, "See your friends")).to_be_visible()
    player.reload(ann)
    player.button(ann, "See your friends").click()
    ann.wait_for_url(link)
    player.expect_data(ann, "moves", 1)

    player.visit(bob, "/c/nosuchchallenge/")
    player.expect_message(bob, "no such challenge")
    assert bob.evaluate("location.pathname") == "/"
    player.play(bob, "D")
    usual = player.data(bob, "game")
    player.visit(bob, link)
    player.play(bob, ONE_HOME)
    player.button(bob, "Add name").click()
    bob.fill("#join-name", "ann")
    press(bob, "Join")
    expect(bob.locator("#standings-panel .feedback")).to_contain_text("has that name")
    bob.fill("#join-name", "Bob")
    press(bob, "Join")
    expect(chip(ann, "Bob")).to_have_text("1")
    player.play(bob, "U")
    expect(chip(ann, "Bob")).to_have_text("0")

    for page in (ann, bob):
        open_standings(page)
        expect(page.get_by_role("link", name="Watch")).to_have_count(0)
        press(page, "Give up")
        confirm(page)
        expect(page.locator("#ranking .own")).to_contain_text("Gave up")
    expect(ann.get_by_role("link", name="Watch")).to_be_visible()
    assert player.axe_violations(ann) == []
    for page in (ann, bob):
        press(page, "Next deal")
        page.wait_for_url(lambda url: url != link)
    assert ann.url == bob.url
    expect(chip(bob, "Ann")).to_have_text("0")
    open_standings(bob)
    expect(bob.locator("#standings-panel")).to_contain_text("Deal 2 of 2")

    player.visit(bob, link)
    open_standings(bob)
    bob.get_by_role("link", name="Watch").click()
    expect(bob.locator("#review header")).to_contain_text(re.compile("after 1 move.*Ann", re.S))
    expect(bob.locator("#coach-game")).to_be_visible()
    player.visit(bob)
    assert player.data(bob, "game") == usual
    player.button(bob, "Menu").click()
    press(bob, "Your challenges")
    bob.locator("#recent-challenges a", has_text=re.compile("Ann.*2 deals", re.S)).click()
    bob.wait_for_url(ann.url)


def test_a_won_daily_becomes_the_entry_and_shares_without_spoilers(page):
    page.add_init_script(SHARE_SHEET)
    game, last = nearly_won(daily("2026-03-14"), daily="2026-03-14", hints=1)
    keep_games(page, [game])
    player.visit(page, f"/?game={game['id']}")
    player.play(page, last)

    player.press_under_more(page, "Share result")
    assert page.evaluate("shared[0].text").splitlines()[-1].count("/daily/?date=")
    press(page, "Challenge a friend")
    page.fill("#invite-name", "Ann")
    press(page, "Make the link")
    page.locator("text=Go to the challenge").click()
    page.wait_for_url("**/c/*/")
    press(page, "Standings")

    expect(page.locator("#ranking .own")).to_contain_text(re.compile("Won in .* Used hints"))


def test_a_vegas_player_makes_an_ordinary_challenge(page):
    player.set_preferences(page, vegas=True, redeals=3)
    player.visit(page)
    player.play(page, "D")
    vegas = player.data(page, "game")
    player.button(page, "Menu").click()
    press(page, "Challenge a friend")
    page.fill("#invite-name", "Ann")
    press(page, "Make the link")
    page.locator("text=Go to the challenge").click()
    page.wait_for_url("**/c/*/")
    player.wait_table(page)
    player.play(page, "D")

    stored = player.stored_game(page)
    assert (stored["redeals"], stored["meta"]["scoring"]) == (3, "standard")
    assert "challenge" not in player.stored_game(page, vegas)["meta"]


def test_a_second_device_finds_the_table_and_a_replay_is_a_later_try(site, new_page):
    code, phone = add_friend(site.url, "Ann"), new_page()
    join(phone, code, "Bob")
    player.play(phone, ONE_HOME)
    first = player.stored_game(phone)["id"]

    laptop = second_device(new_page, phone)
    player.visit(laptop, f"/c/{code}/")
    player.expect_data(laptop, "game", first)
    player.button(laptop, "New deal").click()
    press(laptop, "Replay this deal")
    player.expect_data(laptop, "moves", 0)
    player.play(laptop, "D")
    open_standings(laptop)

    expect(laptop.locator("#ranking .own")).to_contain_text("1 card home · 1 later try")
    press(laptop, "Back to your first game")
    player.expect_data(laptop, "game", first)
    laptop.goto(f"/?game={first}")
    laptop.wait_for_url(f"**/c/{code}/")


def test_the_table_reopens_offline_and_the_first_game_arrives_first(new_page, own_site):
    code, page = (
        add_friend(own_site.url, "Ann", ONE_HOME),
        new_page(own_site, service_workers="allow"),
    )
    first_visit(page, f"/c/{code}/")
    expect(chip(page, "Ann")).to_have_text("1")
    own_site.kill()

    player.reload(page)
    expect(chip(page, "Ann")).to_have_text("1")
    page.locator("#friends .join").click()
    page.fill("#join-name", "Bob")
    press(page, "Join")
    expect(page.locator("#standings-panel")).to_contain_text("when you are back online")
    press(page, "Close")
    player.play(page, ONE_HOME)
    first = player.data(page, "game")
    player.button(page, "New deal").click()
    press(page, "Replay this deal")
    player.expect_data(page, "moves", 0)
    player.play(page, "D")
    own_site.start()
    player.reload(page)

    wait_until(lambda: [each["tries"] for each in standings(page, code)["players"]] == [1, 2])
    assert standings(page, code)["game"] == first


def test_the_creator_closes_it_and_removes_a_player_who_is_told(site, new_page):
    code, ann, bob = add_friend(site.url, "First"), new_page(), new_page()
    join(ann, code, "Ann")
    join(bob, code, "Bob")
    site.python(FIRST_LEAVES % code)
    open_standings(ann)
    ann.locator("#standings-panel summary").click()
    ann.check("#standings-panel [name=closed]")
    wait_until(lambda: standings(ann, code)["closed"])
    press(ann, "Remove")
    confirm(ann)

    expect(bob.locator("#strip")).to_contain_text("You were removed")
    expect(ann.locator("#ranking li")).to_have_count(1)

    # A closed challenge is not handed out again.
    press(ann, "Close")
    player.play(ann, "D")
    player.button(ann, "Menu").click()
    press(ann, "Challenge a friend")
    expect(ann.locator("#invite-panel")).to_contain_text("challenge is closed")
    press(ann, "Make the link")
    expect(ann.locator("#challenge-link")).to_have_text(re.compile(f"/c/(?!{code})"))
    assert player.stored_game(ann)["meta"]["challenge"] == code


def test_a_crowded_strip_never_covers_or_shifts_the_table(site, page):
    code = add_friend(site.url, "Grandma Wilhelmina-Josephine", WIN["log"], ms=247_000)
    for number, name in enumerate(["Tom", "سارة", "Priya", *(f"Player {n}" for n in range(12))]):
        add_friend(site.url, name, log_with_home(47 - number), code, hints=number % 2)

    def tables():
        for width, height in [(844, 390), (320, 568)]:
            player.resize(page, width, height)
            box, strip = player.table(page).bounding_box(), page.locator("#friends").bounding_box()
            assert box["y"] + box["height"] <= strip["y"] <= height - strip["height"]
            assert page.evaluate("document.documentElement.scrollWidth") == width
            yield box

    player.visit(page, f"/c/{code}/")
    before = list(tables())

    join(page, code, "Bob")
    expect(chip(page, "Grandma")).to_have_text("52")
    assert list(tables()) == before
    assert page.locator("#friends").aria_snapshot() == '- button "Standings"'

    open_standings(page)
    page.locator("#standings-panel summary").press("Enter")
    page.check("[name=hideFriends]")
    press(page, "Close")
    expect(page.locator("#friends .chip")).to_have_count(0)
    assert list(tables()) == before
