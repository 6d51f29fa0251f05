import re

from playwright.sync_api import expect

from game.rules.position import deal_position
from game.rules.replay import replay
from game.rules.settings import Settings
from solver.coach.play import Coach
from tests.browser import player
from tests.browser.pages.test_review import VERDICTS_NEVER_GIVEN, expect_place, face_up
from tests.browser.play.vegas import end_game, open_vegas
from tests.browser.player import OPENING, WIN, button, play, stored_game, wait_table
from tests.browser.stats.device import GIVEN_UP, keep_games, open_page, open_review, show_advice
from tests.stats.histories import saved_game
from tests.support import coached


def open_coached(page, vector):
    game = saved_game(vector, ended_at=1)
    open_review(page, game)
    page.wait_for_selector("#review[data-verdict]")
    return game


def test_a_mistake_comes_with_the_better_move_and_can_be_tried_again(page):
    vector, index, better = coached.blunder()
    game = open_coached(page, vector)
    line = game["log"].split()

    account = page.locator("#review").evaluate("({dataset}) => ({...dataset})")
    start, choices, cards, end = (int(account[key]) for key in ("start", "choices", "cards", "end"))
    assert (account["verdict"], start - choices + cards, end) == ("choices", 0, 0)
    expect(page.locator("#counted")).to_be_hidden()
    mistake = page.locator(f'[data-mistake="{index + 1}"][data-theme]')
    expect(mistake.locator(".advised")).to_be_hidden()
    mistake.get_by_text("Show the better move").click()
    expect(mistake.locator(".played")).to_have_attribute("data-move", line[index])
    expect(mistake.locator(".advised")).to_have_attribute("data-move", better)
    expect(mistake.locator('[data-field="reason"]')).to_have_text(re.compile(r"Better: .+\. .+\."))
    expect(page.locator("#chart .mistake")).to_have_count(1)
    page.get_by_text("The chart in words").click()
    before, after = re.search(
        r"from (.+) to (.+)\.", mistake.locator("p").first.inner_text()
    ).groups()
    expect(page.locator("#chart-words")).to_contain_text(
        f"After move {index}: {before}.After move {index + 1}, a mistake: {after}."
    )
    assert not re.search(r"\b0%", page.inner_text("main"))
    assert not VERDICTS_NEVER_GIVEN.search(page.inner_text("main"))

    button(page, "Start").click()
    mistake.locator(".advised").click()
    expect_place(page, index, len(line))
    expect(page.locator("#next")).to_contain_text("Better")
    cards = face_up(page)
    page.reload()
    expect_place(page, index, len(line))
    mistake.get_by_role("link", name="Try again from here").click()
    wait_table(page)
    assert face_up(page) == cards
    play(page, [better])
    assert stored_game(page)["meta"]["hints"] == 1


def test_the_coachs_own_loss_is_bad_luck_and_its_game_can_be_watched_and_charted(new_page):
    page = new_page(has_touch=True)
    game = open_coached(page, coached.bad_luck())

    expect(page.locator("#lead h2")).to_contain_text("Bad luck")
    expect(page.locator("#account")).to_be_in_viewport(ratio=1)
    expect(page.locator("#mistakes")).to_be_hidden()
    moves, plot = len(game["log"].split()), page.locator("#chart .plot")
    plot.scroll_into_view_if_needed()
    box = plot.bounding_box()
    x, y = box["x"], box["y"] + 10
    page.touchscreen.tap(x + box["width"] * 10 / moves, y)
    expect_place(page, 10, moves)
    page.keyboard.press("ArrowRight")
    expect_place(page, 11, moves)
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + box["width"] + 5, y + 200)
    page.mouse.up()
    expect_place(page, moves, moves)
    spoken = re.compile(f"{moves} of {moves}, chance of winning .*%")
    expect(page.get_by_role("slider")).to_have_attribute("aria-valuetext", spoken)

    cards = face_up(page)
    button(page, "Watch the coach’s game").click()
    expect(page.locator("#caption")).to_contain_text("Coach’s game", use_inner_text=True)
    button(page, "End").click()
    expect_place(page, moves, moves)
    assert face_up(page) == cards


def test_a_review_is_one_hint_in_each_unfinished_game_of_its_deal(page):
    playing, other = saved_game(OPENING, hints=2), saved_game(OPENING | {"deal": 5, "log": "D"})
    keep_games(page, [playing, other])

    for _ in range(2):
        page.goto("/privacy/")
        open_page(page, f"/review/#v=1&deal={OPENING['deal']}&draw=3&redeals=1&n=1&line=1")
        show_advice(page)
        page.wait_for_selector("#review[data-verdict]")

    assert stored_game(page, playing["id"])["meta"]["hints"] == 3
    assert stored_game(page, other["id"])["meta"]["hints"] == 0
    expect(page.locator("#counted")).to_be_visible()


def test_a_stuck_game_can_be_ended_from_its_review_at_no_cost(page):
    game = saved_game(GIVEN_UP)
    keep_games(page, [game])
    open_page(page, f"/review/?game={game['id']}")

    button(page, "End this game").click()

    page.wait_for_selector("#review[data-verdict]")
    meta = stored_game(page, game["id"])["meta"]
    assert (meta["hints"], bool(meta["ended_at"])) == (0, True)


def test_without_the_coachs_weights_the_solver_still_reviews(new_page):
    page = new_page(service_workers="block")
    page.context.route("**/weights.bin", lambda route: route.abort())

    open_review(page, saved_game(WIN))

    expect(page.locator("#lead")).to_contain_text("The coach could not run")
    expect(page.locator("#lengths")).to_be_visible()


def test_the_result_card_says_how_the_coach_did_and_in_vegas_counts_cards_home(page):
    game = Coach().play(deal_position(WIN["deal"], Settings(WIN["draw"], WIN["redeals"])))
    play(page, player.open_vector(page, WIN, leave=1))
    outcome = f"won this one in {len(game.line)} moves" if game.won else "lost this one"
    expect(page.locator("#result-coach")).to_have_text(f"The coach {outcome}.")

    settings = Settings(1, 0)
    games = ((deal, Coach().play(deal_position(deal, settings))) for deal in range(1, 99))
    ends = ((deal, replay(deal, settings, " ".join(game.line)).position) for deal, game in games)
    deal, end = next((deal, end) for deal, end in ends if 1 < sum(end.foundations) < 52)
    outcome = f"The coach got {sum(end.foundations)} cards home."
    open_vegas(page, deal)
    play(page, "D")

    end_game(page)
    expect(page.locator("#result-coach")).to_have_text(outcome)
    page.click("#result-review")

    expect(page.locator("#coach-game")).to_contain_text(outcome)
    expect(page.locator("#for-the-win")).to_be_visible()
    expect(page.locator("#counted")).to_be_hidden()
