"""What the table makes of an old save, and of a damaged one."""

import json
from pathlib import Path

from tests.browser.player import (
    OPENING,
    WIN,
    button,
    cards_on_table,
    expect_data,
    play,
    visit,
    wait_saved,
)
from tests.browser.sync.devices import (
    expect_game,
    expect_notice,
    logs,
    server_games,
    start,
    wait_all_sent,
    with_library,
)

FIRST_SAVE = json.loads((Path(__file__).parent / "save-version-1.json").read_text())

WRITE_VERSION_1 = """(save) => new Promise((resolve) => {
  Object.assign(localStorage, save.localStorage);
  const request = indexedDB.open("solitaire", 1);
  request.onupgradeneeded = () => {
    for (const name of ["games", "notes"]) {
      const store = request.result.createObjectStore(name);
      if (name === "games") store.createIndex("unsent", "unsent");
      for (const [key, value] of Object.entries(save[name])) store.put(value, key);
    }
  };
  request.onsuccess = () => resolve(request.result.close());
})"""
CUT_SHORT = """(library, id) => library.change(async (change) => {
  change.put({ ...(await change.get(id)), log: "AS-F" });
})"""


def test_a_save_from_version_1_opens_and_syncs(page):
    page.goto("/privacy/")
    page.evaluate(WRITE_VERSION_1, FIRST_SAVE)

    visit(page)

    expect_data(page, "score", 25)
    assert cards_on_table(page)["1"] == ["KS", "QH", "JC"]
    assert page.locator("html").get_attribute("data-table") == "wine"
    button(page, "Redo").click()
    wait_saved(page)
    wait_all_sent(page)
    assert logs(server_games(page)) == sorted([OPENING["log"] + " D U D", WIN["log"]])


def test_a_damaged_game_comes_back_from_the_server(page):
    game = start(page)
    play(page, OPENING["log"])
    wait_saved(page)
    page.goto("/privacy/")
    with_library(page, CUT_SHORT, game)

    visit(page)

    expect_notice(page, "damaged")
    expect_game(page, game, 4)
