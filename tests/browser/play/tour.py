"""The table in each of its states. Each part yields a name at each stop.

`words` turns an English label into the page's language.
"""

from datetime import UTC, datetime
from urllib.parse import urljoin

from playwright.sync_api import expect

from tests.browser import player
from tests.browser.play.vegas import open_vegas
from tests.browser.player import OPENING, WIN
from tests.browser.stats.device import keep_games, nearly_won
from tests.browser.tasks.samples import SPLIT, TRAP, link_to, obvious_line
from tests.stats.dailies import daily
from tests.support.vectors import game_vector


def _press(page, words, *labels):
    for label in labels:
        player.button(page, words(label)).click()


def _expect_message(page, text):
    expect(page.locator("#strip")).to_contain_text(text)


def each_panel(page, words=str):
    for name, *path in [
        ("deal", "New deal"),
        ("collections", "New deal", "Play from a collection"),
        ("menu", "Menu"),
        ("settings", "Menu", "Settings"),
        ("keys", "Menu", "Keyboard keys"),
    ]:
        _press(page, words, *path)
        page.wait_for_selector(f"#{name}-panel[open]")
        if name == "deal":
            page.click("#deal-panel summary")
            _press(page, words, "Copy link to position")
        if name == "collections":
            page.wait_for_selector("[data-collection]")
        yield path[-1]
        _press(page, words, "Close")


def tightest_places(page, words):
    player.open_vector(page, game_vector("stuck", draw=3))
    player.wait_deferred(page)
    yield "a stuck game's banner"
    yield from each_panel(page, words)
    player.open_vector(page, WIN)
    expect(page.locator("#result-coach")).not_to_be_empty()
    yield "a win"


def playing(page, words):
    player.visit(page)
    player.wait_deferred(page)
    yield "a first visit"
    player.open_deal(page, OPENING["deal"])
    player.wait_deferred(page)
    player.tap(page, "JC")
    page.keyboard.press("Escape")
    player.play(page, OPENING["log"])
    yield "some moves"
    player.play(page, "D")
    _expect_message(page, words("Try it"))
    yield "the offer of the classic table"
    _press(page, words, "Try it")
    yield "the classic table"
    _press(page, words, "OK", "Menu")
    yield "the menu"
    _press(page, words, "Close")
    _press(page, words, "Undo", "Redo", "Pause", "Resume", "Hint")
    page.wait_for_selector("#table[data-hint]")
    player.wait_saved(page)
    yield "a hint"
    for vector in (game_vector("wander", outlook="turn"), game_vector("rearrange")):
        player.open_vector(page, vector)
        yield vector["name"]
    player.open_vector(page, game_vector("stuck", draw=3))
    yield "a stuck game's banner"
    _press(page, words, "Hint")
    _expect_message(page, words("No way to win was found from here."))
    _press(page, words, "Back to a winning line")
    expect(page.locator("#strip")).not_to_contain_text(words("No way to win was found from here."))
    expect(page.locator("#strip")).not_to_contain_text(words("No move leads on from here."))
    expect(page.locator("#strip .working")).to_have_count(0)
    yield "a stuck game"


def panels(page, words):
    player.open_vector(page, OPENING)
    for label in ("Settings", "Keyboard keys"):
        _press(page, words, "Menu", label)
        yield label
        _press(page, words, "Close")
    _press(page, words, "New deal")
    yield "the New deal sheet"
    page.click("#deal-panel summary")
    page.check('#deal-panel [name="coachWon"]')
    for name, value in (("difficulty", "hard"), ("source", "daily"), ("source", "shuffle")):
        page.check(f'#deal-panel [name="{name}"][value="{value}"]')
    page.check('#deal-panel [name="scoring"][value="off"]')
    page.fill("#deal-number", "0")
    page.press("#deal-number", "Enter")
    _press(page, words, "Copy link to position")
    yield "New deal"
    _press(page, words, "Deal")
    player.expect_data(page, "moves", 0)
    yield "a shuffle, with scoring off"


def winning(page, words):
    player.open_vector(page, WIN, leave=3)
    _press(page, words, "Auto-finish")
    player.press_under_more(page, words("Copy result"))
    expect(page.locator("#result-coach")).not_to_be_empty()
    yield "a win"
    page.clock.install(time=datetime(2026, 3, 14, 12, tzinfo=UTC))
    game, last = nearly_won(daily("2026-03-14"), daily="2026-03-14", started_on="2026-03-14")
    keep_games(page, [game])
    player.visit(page, f"/?game={game['id']}")
    player.play(page, last)
    player.press_under_more(page, words("Copy result"))
    yield "a daily win"
    _press(page, words, "Close")
    page.clock.fast_forward("24:00:00")
    _expect_message(page, words("A new deal of the day is ready. This one is kept."))
    yield "the next day"


def vegas(page, words):
    open_vegas(page, OPENING["deal"])
    player.play(page, OPENING["log"])
    _press(page, words, "New deal")
    page.check('#deal-panel [name="scoring"][value="vegas"]')
    yield "Vegas on the sheet"
    _press(page, words, "Replay this deal")
    player.expect_data(page, "moves", 0)
    player.play(page, "D")
    yield "Vegas, after another game"
    _press(page, words, "Menu", "End this game")
    page.wait_for_selector("#question-panel[open]")
    yield "a question"
    page.click("#question-panel .primary")
    page.check('#result-panel [name="vegasTotal"]')
    expect(page.locator("#result-panel .running-total [role=status]")).to_contain_text("99")
    expect(page.locator("#result-coach")).not_to_be_empty()
    player.press_under_more(page, words("Start afresh"), words("Copy result"))
    yield "a Vegas result"


def challenges(page, words):
    player.open_deal(page, OPENING["deal"])
    _press(page, words, "Menu", "Challenge a friend", "Make the link")
    expect(page.locator("#invite-panel .feedback")).not_to_be_empty()
    page.fill("#invite-name", "Аня")
    _press(page, words, "Make the link")
    page.wait_for_selector("#challenge-link")
    yield "a challenge's link"
    _press(page, words, "Close")
    _expect_message(page, words("This game is in a challenge."))
    yield "the sender's table"
    _press(page, words, "See your friends")
    page.wait_for_url("**/c/*/")
    player.wait_deferred(page)
    player.play(page, "D")
    _press(page, words, "Standings", "Give up")
    page.locator("#question-panel .primary").click()
    page.locator("#standings-panel summary").click()
    expect(page.locator("#ranking")).to_contain_text(words("Gave up"))
    yield "standings"
    _press(page, words, "Close", "Menu", "Your challenges")
    page.wait_for_selector("#recent-challenges a")
    yield "recent challenges"


def tasks(page, words):
    player.visit(page, link_to(SPLIT))
    _expect_message(page, words("Turn over one more card."))
    yield "a puzzle"
    player.play(page, TRAP)
    player.expect_data(page, "goal", "missed")
    yield "a missed puzzle"
    _press(page, words, "Watch the solution")
    _expect_message(page, words("Watch again"))
    yield "its solution"
    _press(page, words, "Try again")
    player.play(page, SPLIT.solution)
    yield "a solved puzzle"
    _press(page, words, "More")
    page.wait_for_selector("#puzzles-panel[open]")
    yield "the themes"
    player.open_deal(page, SPLIT.deal, 3, log=" ".join([SPLIT.log, *obvious_line(SPLIT)]))
    _expect_message(page, words("Find it?"))
    yield "a stuck game's puzzle"
    for date in ("2026-03-13", "2026-03-14"):
        player.visit(page, f"/daily/goal/?date={date}")
        player.wait_deferred(page)
        yield f"the goal of {date}"
    page.click("#daily")
    expect(page.locator('[data-task="day_puzzle"] small')).to_contain_text("·")
    yield "today's three"


def notices(page, words):
    queries = ("deal=0", "deal=1&draw=2", "deal=1&redeals=9", "deal=1&log=7", "deal=1&log=KS-F")
    dates = ("1", "1999-01-01", "2999-01-01")
    for path in (*(f"/?{q}" for q in (*queries, "game=1")), *(f"/daily/?date={d}" for d in dates)):
        player.visit(page, path)
        _expect_message(page, words("That link did not open."))
        yield path
    other = page.context.new_page()
    player.visit(other, urljoin(page.url, "./"))
    player.wait_deferred(other)
    player.play(other, "D")
    player.expect_data(page, "moves", 1)
    other.close()
    yield "a move in another tab"
    player.wait_deferred(page)
    page.context.set_offline(True)
    player.play(page, "D")
    player.expect_data(page, "sync", "offline")
    page.context.set_offline(False)
    yield "offline"
    for lost in ("**/api/pool{,/sample}", "**/deferred.js"):
        page.route(lost, lambda route: route.abort())
    player.visit(page, "/turn-3/")
    page.wait_for_selector("#strip button")
    yield "no pool"
    page.add_init_script("IDBFactory.prototype.open = () => { throw new DOMException() }")
    player.open_deal(page, OPENING["deal"])
    player.play(page, "D")
    yield "no storage"
    _press(page, words, "Hint")
    _expect_message(
        page, words("That part of the site did not load. Reconnect, then reload the page.")
    )
    yield "a part that did not load"


PARTS = (playing, panels, winning, vegas, challenges, tasks, notices)
