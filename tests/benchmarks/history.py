"""Moves a long history to a new device: import, send, sign in, pull and export.

python -m tests.benchmarks.history [--games 20000]
"""

import argparse
import json
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.accounts.actions import archive, export, sign_in, sign_up
from tests.browser.player import visit
from tests.browser.sync.devices import past_wins, with_library
from tests.support.chromium import chromium
from tests.support.server import Site

PATIENCE_MS = 3_600_000

MEDIAN_MS = """async (library) => {
  const median = async (runs, work) => {
    const times = [];
    for (let run = 0; run < runs; run++) {
      const start = performance.now();
      await work();
      times.push(performance.now() - start);
    }
    return times.sort((a, b) => a - b)[runs >> 1];
  };
  const game = library.create({deal: 1, draw: 1, redeals: null, meta: {}});
  const saved = () => new Promise((resolve) => {
    game.log = `${game.log} D`.trim();
    game.result.moves++;
    library.save(game);
    library.addEventListener("sync", () => library.syncState(game.id) === "saved" && resolve());
  });
  return {move: await median(41, saved), all: await median(5, () => library.all())};
}"""


@contextmanager
def timed(step):
    start = time.perf_counter()
    yield
    print(f"{step:<44}{time.perf_counter() - start:8.1f} s", flush=True)


def measure_table(page, label):
    visit(page)
    times = with_library(page, MEDIAN_MS)
    print(f"{label}: a move is confirmed in {times['move']:.0f} ms; all() {times['all']:.0f} ms")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=20_000)
    count = parser.parse_args().games
    expect.set_options(timeout=PATIENCE_MS)
    with tempfile.TemporaryDirectory() as folder, Site(folder) as site, chromium() as browser:

        def device():
            context = browser.new_context(base_url=site.url, service_workers="block")
            context.set_default_timeout(PATIENCE_MS)
            return context.new_page()

        file = Path(folder) / "export.json"
        file.write_bytes(archive(past_wins(count)))
        print(f"{count:,} won games, {file.stat().st_size / 1e6:.1f} MB")
        first, second = device(), device()
        measure_table(first, "No history")
        first.goto("/account/")
        expect(first.get_by_label("Import a file")).to_be_enabled()
        with timed("Import: replayed and on the device"):
            first.get_by_label("Import a file").set_input_files(file)
            first.get_by_text(f"Imported {count:,} games").wait_for()
        with timed("Then sent, at the server's default limits"):
            first.get_by_text("Nothing is waiting").wait_for()
        with timed("Signing up: adopted, and checked by a pull"):
            name = sign_up(first)
            first.get_by_text("Nothing is waiting").wait_for()
        with timed("A second device signs in, pulls and exports"):
            sign_in(second, name)
            exported = export(second)
        assert sum(game["won"] for game in json.loads(exported)["games"]) == count
        first.context.close()
        measure_table(second, "With history")


if __name__ == "__main__":
    main()
