"""Upgrading a copy of the site under a device that has the earlier version."""

import shutil
import sys

import pytest

from tests.browser.offline.device import cache_names, first_visit, unplug
from tests.browser.player import data, expect_data, play, reload, visit
from tests.support.server import QUICK, ROOT, Site, wait_until

SOURCES = ["game", "pool", "solver", "solitaire_site", "static", "templates"]
# A module that no page imports until the test asks, and that says which release it is from.
LATE = "static/late.js"

UPDATE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  const found = new Promise((resolve) => registration.onupdatefound = resolve);
  document.dispatchEvent(new Event("visibilitychange"));
  await found;
  const worker = registration.installing;
  while (!["activated", "redundant"].includes(worker.state)) {
    await new Promise((resolve) => worker.onstatechange = resolve);
  }
  return worker.state;
}"""

IS_HANDED_OVER = """async () => {
  const { installing, waiting, active } = await navigator.serviceWorker.ready;
  return !installing && !waiting && active.state === "activated";
}"""


@pytest.fixture
def site(tmp_path):
    source = tmp_path / "source"
    for name in SOURCES:
        shutil.copytree(ROOT / name, source / name)
    shutil.copy(ROOT / "manage.py", source)
    (source / LATE).write_text("export default 'old';")
    env = QUICK | {"PYTHONPATH": str(ROOT)}
    with Site(tmp_path / "data", env, command=[sys.executable, "manage.py"], cwd=source) as running:
        yield running


@pytest.fixture
def page(new_page, site):
    page = new_page(site, service_workers="allow")
    first_visit(page)
    return page


def upgrade(site, name=LATE, old="old", new="new"):
    """Like a new container, the upgraded site has none of the earlier release's files."""
    site.kill()
    shutil.rmtree(site.data_dir / "static")
    file = site.cwd / name
    file.write_text(file.read_text().replace(old, new))
    site.start()


def return_to(page):
    """The player comes back to an open page, which looks for an update. Gives how that ends."""
    return page.evaluate(UPDATE)


def release_of(page):
    return page.evaluate(
        """async () => (await import(
          new URL("late.js", document.querySelector("script[src$='theme.js']").src))).default"""
    )


def test_an_open_game_keeps_its_version_and_the_next_page_gets_the_new_one(site, page):
    play(page, "D")
    game = data(page, "game")
    page.evaluate("window.neverReloaded = true")

    upgrade(site)
    assert return_to(page) == "activated"
    unplug(site, page)
    other_tab = page.context.new_page()
    other_tab.goto("/rules/")

    assert release_of(other_tab) == "new"
    play(page, "D")
    assert release_of(page) == "old"
    assert page.evaluate("window.neverReloaded")

    other_tab.close()
    reload(page)

    assert release_of(page) == "new"
    expect_data(page, "game", game)
    expect_data(page, "moves", 2)
    wait_until(lambda: len(cache_names(page)) == 1, "the earlier version to be dropped")


def test_an_update_is_used_only_once_it_is_whole_and_all_of_one_release(site, page):
    before, old_rules = cache_names(page), page.request.get("/rules/").text()
    upgrade(site)
    [folder] = (site.data_dir / "static").iterdir()
    (folder / "pages/review").rename(folder / "mislaid")

    assert return_to(page) == "redundant"
    assert cache_names(page) == before
    assert release_of(page) == "old"

    (folder / "mislaid").rename(folder / "pages/review")
    page.context.route("/rules/", lambda route: route.fulfill(body=old_rules))
    assert return_to(page) == "redundant"
    page.context.unroute("/rules/")

    assert return_to(page) == "activated"
    # A page that is revived from history reloads if its version is gone.
    page.evaluate("(name) => caches.delete(name)", before[0])
    with page.expect_navigation():
        page.evaluate("dispatchEvent(new PageTransitionEvent('pageshow', {persisted: true}))")
    assert release_of(page) == "new"


def test_a_change_to_a_pages_words_alone_arrives_and_a_cleared_cache_is_filled_again(site, page):
    upgrade(site, "templates/pages/tactics.html", "Five tactics", "Six tactics")

    def heading():
        page.goto("/tactics/")
        return page.locator("h1").inner_text()

    assert heading() == "Five tactics"
    wait_until(lambda: len(cache_names(page)) == 2, "the browser to look for an update")
    # Chromium can lose a page load that starts in the instant when one worker replaces another.
    wait_until(lambda: page.evaluate(IS_HANDED_OVER), "the new worker")
    assert heading() == "Six tactics"

    for name in cache_names(page):
        page.evaluate("(name) => caches.delete(name)", name)
    visit(page)
    wait_until(lambda: page.evaluate("caches.match('/offline/whole').then(Boolean)"), "the cache")
    unplug(site, page)
    assert heading() == "Six tactics"
