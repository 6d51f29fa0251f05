"""The last release, from git, gives way to today's code under a player whose page stays open."""

import json
import re
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.player import (
    WIN,
    button,
    data,
    expect_data,
    open_vector,
    play,
    visit,
    wait_saved,
)
from tests.support.chromium import PATIENCE_MS, chromium, watch_faults
from tests.support.released import released_site, unpack_release
from tests.support.server import CACHE, ON_SQLITE, QUICK, Site, template_database, wait_until
from tests.support.sockets import Client
from tests.upgrade.sample import PASSWORD, post

VEGAS = "/?deal=38398589&draw=3&redeals=2&scoring=vegas"


@pytest.fixture
def released(tmp_path):
    source = unpack_release(tmp_path / "source")
    env = ON_SQLITE | QUICK | {"SOLITAIRE_STATIC_CACHE": str(CACHE / "released-static")}
    site = released_site(source, tmp_path / "data", env)
    shutil.copyfile(template_database(source), site.database)
    with site:
        yield site


@pytest.fixture
def page(released):
    faults = []
    with chromium() as browser:
        context = browser.new_context(base_url=released.url, reduced_motion="reduce")
        context.set_default_timeout(PATIENCE_MS)
        context.on("page", lambda page: watch_faults(page, faults))
        yield context.new_page()
    assert faults == []


def static_folder(page):
    return re.search(r"/static/\w+/", page.content())[0]


def logs_of(client):
    return {game["id"]: game["log"] for game in client.all_games()}


def play_online(page, server):
    """A win, a daily, a Vegas game and a challenge's entry, in an account. Gives their ids."""
    visit(page)
    wait_until(lambda: page.evaluate("!!navigator.serviceWorker.controller"), "the worker")
    play(page, open_vector(page, WIN, leave=1))
    wait_saved(page)
    page.goto("/accounts/signup/")
    for name, value in {"username": "Zoë", "password1": PASSWORD, "password2": PASSWORD}.items():
        page.fill(f'[name="{name}"]', value)
    button(page, "Create account").click()
    page.wait_for_url(lambda url: "signup" not in url)
    code = post(server(), "/api/challenges", deal=7, draw=1, redeals=None, name="Zoë")["code"]
    games = {}
    for path in ("/daily/", f"/c/{code}/", VEGAS):
        visit(page, path)
        play(page, "D")
        wait_saved(page)
        games[path] = data(page, "game")
    return code, games


def test_a_stale_page_gives_way_and_all_that_the_release_stored_is_whole(released, page, tmp_path):
    def server(site=released):
        return Client(site.url, {c["name"]: c["value"] for c in page.context.cookies()})

    code, games = play_online(page, server)
    page.goto("/account/")
    with page.expect_download() as download:
        page.click("#export")
    export = Path(download.value.path())
    exported = {game["id"]: game["log"] for game in json.loads(export.read_text())["games"]}
    released.manage("backup", tmp_path / "backup")
    released.kill()
    for path in games:
        visit(page, path)
        play(page, "D U D")
    old_folder = static_folder(page)

    # As in a new container, no old file is served.
    shutil.rmtree(released.data_dir / "static")
    today = Site(released.data_dir, ON_SQLITE | QUICK)
    today.port = released.port
    with today:
        # The old page listens only once it has loaded whole, so the player returns more than once.
        with page.expect_navigation(timeout=120_000):
            page.evaluate("""void setInterval(
              () => document.dispatchEvent(new Event("visibilitychange")), 2000)""")
        expect_data(page, "moves", 2)
        assert (data(page, "game"), static_folder(page) == old_folder) == (games[VEGAS], False)
        for path, game in games.items():
            visit(page, path)
            assert (data(page, "game"), data(page, "moves")) == (game, "2")
        whole = exported | dict.fromkeys(games.values(), "D D U D")
        wait_until(lambda: logs_of(server()) == whole, "the server to hold every move")
        assert server().get(f"/api/challenges/{code}").json()["game"] == games[f"/c/{code}/"]

        stranger = page.context.browser.new_context(base_url=today.url).new_page()
        stranger.goto("/account/")
        expect(stranger.locator("#import")).to_be_enabled()
        stranger.set_input_files("#import", export)
        expect(stranger.locator("#imported")).to_have_text("Imported 4 games.")

    restored = Site(tmp_path / "restored", ON_SQLITE | QUICK, fresh=True)
    restored.manage("restore", tmp_path / "backup")
    with restored:
        owner = Client(restored.url)
        owner.submit("/accounts/login/", login="Zoë", password=PASSWORD)
        assert logs_of(owner) == exported
