"""Putting a past on a device, and reading its pages."""

from playwright.sync_api import expect

from tests.stats.histories import saved_game
from tests.support.server import wait_until
from tests.support.vectors import game_vector

# Stuck at the end, on a deal with a known line.
GIVEN_UP = game_vector("stuck", deal=74)

_KEEP = """async (games) => {
  const theme = document.querySelector('script[src$="/theme.js"]').src;
  const { openLibrary } = await import(new URL("sync/library.js", theme));
  await (await openLibrary()).change((change) => {
    for (const game of games) change.put({ ...game, player: change.device.player });
  });
}"""


def keep_games(page, games, unsent=True):
    """As if they had been played here. The server hears of unsent ones on the next page."""
    page.goto("/privacy/")
    page.evaluate(
        _KEEP, [game | {"unsent": 1} if unsent and game["log"] else game for game in games]
    )


def open_page(page, path):
    page.goto(path)
    expect(page.locator("[data-loading]")).to_have_count(0)


def expect_fields(page, scope, **fields):
    for name, text in fields.items():
        expect(page.locator(f'{scope} [data-field="{name}"]')).to_have_text(str(text))


def on_server(page, today="2026-09-18"):
    return page.request.get(f"/api/statistics?today={today}").json()


def fits_width(page):
    return page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]


def nearly_won(win, leave=2, **meta):
    """A game of the player's own, and the moves that finish it."""
    entries = win["log"].split()
    played = win | {"log": " ".join(entries[:-leave])}
    return saved_game(played, **{"ms": 60_000, "started_at": 1} | meta), entries[-leave:]


def show_advice(page):
    """A review asks first while a game of its deal is unfinished."""
    wait_until(lambda: page.is_visible("#show-advice") or page.is_hidden("#lead progress"))
    if page.is_visible("#show-advice"):
        page.click("#show-advice")


def open_review(page, game):
    """Stays until the findings are in."""
    keep_games(page, [game])
    open_page(page, f"/review/?game={game['id']}")
    show_advice(page)
    expect(page.get_by_role("progressbar")).to_be_hidden(timeout=120_000)
