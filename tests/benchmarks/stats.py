"""Statistics at 2,000 and 20,000 games, on the device and on the server; and the board's cost.

Run as `python -m tests.benchmarks.stats`, with `--release` to time the last release's pages too.
"""

import argparse
import tempfile
import time
from pathlib import Path
from statistics import median

from tests.benchmarks.versions import add_release_option, sites_of
from tests.browser.stats.device import keep_games
from tests.stats.histories import random_history
from tests.support.chromium import chromium
from tests.support.server import Site

SIZES = (2_000, 20_000)
STORED_GAMES = (10_000, 100_000)
BOARD_PLAYERS = 500
RUNS = 3

WHEN_DRAWN = """window.drawnAt = new Promise((resolve) => new MutationObserver(
  () => requestAnimationFrame(() => setTimeout(() => resolve(performance.now())))
).observe(document, {subtree: true, attributeFilter: ["data-loading"]}))"""

SWITCH_SETTING = """async () => {
  const [select, start] = [document.querySelector("#setting"), performance.now()];
  select.selectedIndex = 1 - select.selectedIndex;
  select.dispatchEvent(new Event("change"));
  await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
  return performance.now() - start;
}"""

STORE_HISTORY = """
from tests.stats.histories import random_history
from tests.stats.rows import history_rows
player = Player.objects.create(id="{player}")
Game.objects.bulk_create(history_rows(player, random_history(1, {size}, 3650)), batch_size=500)
"""

STORE_DAILIES = """
from datetime import timedelta
from tests.stats.rows import DAY, account, daily_win_row
members = Player.objects.filter(user__isnull=False)
for n in range(members.count(), {players}):
    account(f"player{{n}}")
for day in range({first_day}, {last_day}):
    Game.objects.bulk_create(daily_win_row(player, DAY + timedelta(day)) for player in members)
"""


def page_ms(page, path):
    page.goto(path)
    return page.evaluate("window.drawnAt")


def request_ms(context, path):
    start = time.perf_counter()
    response = context.request.get(path)
    assert response.ok, response.status
    return (time.perf_counter() - start) * 1000


def typical(measure, *arguments, runs=RUNS):
    return f"{median(measure(*arguments) for _ in range(runs)):,.0f} ms"


def measure_history(site, browser, size):
    context = browser.new_context(base_url=site.url, service_workers="block")
    context.set_default_timeout(300_000)
    page = context.new_page()
    games = random_history(1, size, 3650)
    for first in range(0, size, 2000):
        keep_games(page, games[first : first + 2000], unsent=False)
    # With the site's API out of reach, nothing is synced while the pages are timed.
    context.add_init_script("fetch = () => Promise.reject(new TypeError());" + WHEN_DRAWN)
    device = context.new_cdp_session(page)
    # The first reading after an import also writes the summaries.
    print(f"{size:,} games, first /statistics/: {typical(page_ms, page, '/statistics/', runs=1)}")
    for slowdown in (1, 4):
        device.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
        calendar = typical(page_ms, page, "/calendar/")
        figures = typical(page_ms, page, "/statistics/")
        switch = typical(page.evaluate, SWITCH_SETTING)
        print(
            f"{size:,} games, CPU / {slowdown}: /statistics/ {figures}, "
            f"another setting {switch}, /calendar/ {calendar}"
        )
    player = context.request.get("/api/me").json()["player"]
    site.python(STORE_HISTORY.format(player=player, size=size))
    assert context.request.get("/api/statistics").json()["statistics"]["all"]["played"] > size / 2
    print(f"{size:,} games, server: {typical(request_ms, context, '/api/statistics')}")
    context.close()


def measure_board(site, browser):
    context = browser.new_context(base_url=site.url)
    path, first_day = "/api/board?date=2026-03-14&draw=1", 0
    for stored in STORED_GAMES:
        last_day = stored // BOARD_PLAYERS
        site.python(
            STORE_DAILIES.format(players=BOARD_PLAYERS, first_day=first_day, last_day=last_day)
        )
        first_day = last_day
        assert context.request.get(path).json()["total"] == BOARD_PLAYERS
        cost = typical(request_ms, context, path, runs=31)
        print(f"A board of {BOARD_PLAYERS} players among {stored:,} games: {cost}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    add_release_option(parser)
    with chromium() as browser, tempfile.TemporaryDirectory() as folder:
        for version, make_site in sites_of(parser.parse_args(), Path(folder)).items():
            print(version)
            with make_site(Path(folder, version)) as site:
                for size in SIZES:
                    measure_history(site, browser, size)
        with tempfile.TemporaryDirectory() as data, Site(data) as site:
            measure_board(site, browser)


if __name__ == "__main__":
    main()
