import re

from playwright.sync_api import expect

from game.rules.position import describe
from tests.browser.player import (
    CLIPBOARD,
    OPENING,
    WIN,
    button,
    expect_data,
    play,
    resize,
    stored_game,
    wait_table,
)
from tests.browser.stats.device import (
    GIVEN_UP,
    expect_fields,
    keep_games,
    on_server,
    open_page,
    open_review,
    show_advice,
)
from tests.stats.histories import saved_game
from tests.support.server import wait_until
from tests.support.vectors import game_vector, replayed

WIN_MOVES = WIN["position"]["moves"]
VERDICTS_NEVER_GIVEN = re.compile("unwinnable|impossible|cannot be won|can’t be won|lost", re.I)


def face_up(page):
    return page.evaluate(
        """() => [...document.querySelectorAll(".table [data-card]")].map(
          (card) => `${card.dataset.card} ${card.closest("[data-pile]").dataset.pile}`).sort()"""
    )


def expect_place(page, index, length):
    expect(page.locator("#place")).to_have_text(f"Move {index:,} of {length:,}")


def copied_link(page):
    button(page, "Copy a link to this replay").click()
    expect(page.get_by_text("Copied.")).to_be_in_viewport()
    return page.evaluate("navigator.clipboard.readText()")


def test_a_win_is_stepped_through_played_back_and_compared_with_a_line_that_wins(page):
    page.clock.install()
    open_review(page, saved_game(WIN | {"log": "D U D U " + WIN["log"]}))
    expect(button(page, "Back")).to_be_disabled()

    for name in ("Next", "Next", "Next", "Back"):
        button(page, name).click()
    expect_place(page, 2, WIN_MOVES)
    for key in ("ArrowRight", "ArrowRight", "ArrowLeft"):
        page.keyboard.press(key)
    expect_place(page, 3, WIN_MOVES)
    page.get_by_role("slider").fill("39")
    page.get_by_role("slider").press("ArrowRight")
    expect_place(page, 40, WIN_MOVES)
    columns = enumerate(describe(replayed(WIN, 40).position)["columns"], start=1)
    played = {f"{card} {at}" for at, cards in columns for card in cards.split() if card.isupper()}
    assert {card for card in face_up(page) if card[-1].isdigit()} == played

    button(page, "End").click()
    assert "KS S" in face_up(page)
    button(page, "Start").click()
    expect_place(page, 0, WIN_MOVES)

    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    page.get_by_label("Replay speed").select_option(label="Slow")
    button(page, "Play").click()
    page.clock.run_for(3 * 1800 + 100)
    button(page, "Pause").click()
    page.clock.run_for(10_000)
    expect_place(page, 3, WIN_MOVES)
    page.get_by_role("slider").fill(str(WIN_MOVES - 2))
    page.get_by_role("slider").press("Space")
    page.clock.run_for(10_000)
    expect_place(page, WIN_MOVES, WIN_MOVES)
    expect(button(page, "Play")).to_be_visible()

    expect_fields(page, "#own-length", length=f"{WIN_MOVES} moves")
    expect(page.get_by_text("leaves out 2 moves that you took back")).to_be_visible()
    solver = int(page.inner_text("#solver-length dd").split()[0])
    gap = solver - WIN_MOVES
    verdict = (
        f"{abs(gap)} moves? {'shorter' if gap > 0 else 'longer'} than" if gap else "as short as"
    )
    expect(page.locator("#verdict h2")).to_have_text(re.compile(verdict))
    page.get_by_label("The computer’s").check()
    expect(page.get_by_role("slider")).to_be_focused()
    button(page, "End").click()
    expect_place(page, solver, solver)
    assert {"KS S", "KH H", "KD D", "KC C"} <= set(face_up(page))


def test_a_given_up_game_marks_its_last_line_and_plays_on_from_there(page):
    game = saved_game(GIVEN_UP, ms=90_000, started_at=1)
    line = game["log"].split()
    open_review(page, game)

    index = int(page.get_attribute("#mark", "data-index"))
    assert 0 < index < len(line)
    expect(page.locator("#verdict h2")).to_have_text(
        f"The computer can still win after move {index}"
    )
    expect_place(page, index, len(line))
    assert page.get_attribute("#own-move", "data-move") == line[index]
    better = page.get_attribute("#solver-move", "data-move")
    assert better != line[index]
    assert not VERDICTS_NEVER_GIVEN.search(page.inner_text("main"))
    marked = face_up(page)
    # A lesson on the same move keeps the computer's out of sight until it is asked for.
    for reveal in page.locator("#mistakes .reveal").all():
        reveal.click()
    for size in [(320, 568), (390, 844), (844, 390), (1280, 800)]:
        resize(page, *size)
        page.locator("#solver-move").click()
        for part in (page.locator("#replay-table"), button(page, "Play"), button(page, "End")):
            expect(part).to_be_in_viewport(ratio=0.99)
    button(page, "End").click()
    assert {"KS S", "KH H", "KD D", "KC C"} <= set(face_up(page))

    button(page, "Play on from here").click()
    wait_table(page)
    assert face_up(page) == marked
    play(page, [better])
    fork = stored_game(page)
    assert fork["log"].split() == [*line, *["U"] * (len(line) - index), better]
    assert (fork["meta"]["forked_from"], fork["meta"]["hints"]) == (game["id"], 1)
    assert fork["meta"]["ms"] >= 90_000
    assert stored_game(page, game["id"])["log"] == game["log"]
    assert on_server(page)["statistics"]["all"]["played"] == 1


def test_playing_on_twice_makes_one_game_and_from_a_shared_replay_counts_for_nothing(new_page):
    page, stranger = new_page(**CLIPBOARD), new_page()
    open_review(page, saved_game(GIVEN_UP))
    open_page(stranger, copied_link(page))
    show_advice(stranger)
    expect(stranger.locator("#own-move b")).to_have_text("Played")

    button(stranger, "Play on from here").click()
    wait_table(stranger)
    expect_data(stranger, "moves", page.get_attribute("#mark", "data-index"))
    play(stranger, [page.get_attribute("#solver-move", "data-move")])
    assert stored_game(stranger)["meta"]["from_link"]
    assert on_server(stranger)["statistics"]["all"]["played"] == 0

    opened = []
    # The browser stays where it is after a 204, as it does while a slow page loads.
    page.route(re.compile(r":\d+/\?"), lambda to: (opened.append(to), to.fulfill(status=204)))
    page.locator("#play-on").dblclick()
    wait_until(lambda: page.title() and opened, "the table to be asked for")
    page.locator("#play-on").click(force=True)
    open_page(page, "/statistics/")
    assert len(opened) == 1
    expect(page.locator("#history li")).to_have_count(1)


def test_it_says_when_a_game_can_still_be_won_and_when_no_line_was_found(page):
    open_review(page, saved_game(WIN | {"log": " ".join(WIN["log"].split()[:-9])}))
    expect(page.locator("#verdict h2")).to_have_text("This game can still be won")
    expect(page.locator("#own-move")).to_be_hidden()
    expect(button(page, "Play on from here")).to_be_visible()

    open_review(page, saved_game({"deal": 20, "draw": 3, "redeals": 1, "log": "D D"}))
    expect(page.locator("#verdict h2")).to_have_text("No way to win was found")
    expect(button(page, "Play on from here")).to_be_hidden()
    assert not VERDICTS_NEVER_GIVEN.search(page.inner_text("main"))


def test_a_share_link_opens_for_anyone_and_holds_nothing_of_its_player(new_page):
    page, stranger = new_page(**CLIPBOARD), new_page()
    hesitant = OPENING | {"log": "D U " + OPENING["log"]}
    open_review(page, saved_game(hesitant, ms=83_000, hints=3, started_on="2026-03-14"))
    link = copied_link(page)

    assert link.endswith("/review/#v=1&deal=38398589&draw=1&redeals=unlimited&n=4&line=A0M1Y1x1")
    open_page(stranger, link)
    stranger.get_by_role("link", name="Skip to the content").press("Enter")
    expect(stranger).to_have_url(link)
    button(stranger, "End").click()
    assert face_up(stranger) == face_up(page)
    expect_fields(stranger, "#review", facts="Deal 38398589 · Turn 1, unlimited redeals")


def test_a_log_of_20000_entries_is_reviewed_and_shared(new_page):
    page = new_page(**CLIPBOARD)
    # A king that shuttles between two columns leaves nothing for the link to shorten.
    stuck = game_vector("stuck", deal=18)
    game = saved_game(stuck | {"log": stuck["log"] + " KC-4 KC-2" * (10_000 - 36)})
    open_review(page, game)

    open_page(page, copied_link(page))
    button(page, "End").click()
    expect_place(page, 20_000, 20_000)


def test_only_its_player_can_review_a_game_and_an_address_that_opens_none_says_why(new_page):
    page, stranger, game = new_page(), new_page(), saved_game(WIN)
    keep_games(page, [game])
    open_page(page, "/statistics/")
    wait_until(lambda: on_server(page)["statistics"]["all"]["won"], "the game to arrive")

    empty_device = new_page(storage_state={"cookies": page.context.cookies(), "origins": []})
    empty_device.goto(f"/review/?game={game['id']}")
    expect(empty_device.get_by_role("heading", level=1)).to_have_text(f"Won in {WIN_MOVES} moves")

    for address, cause in [
        ("", "Choose a game"),
        (f"?game={game['id']}", "not one of yours"),
        ("#v=1&deal=38398589&draw=1&redeals=1&n=2&line=A0M2", "Move 2 cannot be played"),
    ]:
        stranger.goto("/review/" + address)
        expect(stranger.get_by_role("alert")).to_contain_text(cause)
