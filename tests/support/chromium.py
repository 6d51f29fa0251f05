"""Starting Chromium, for tests and benchmarks."""

from contextlib import contextmanager

from playwright.sync_api import sync_playwright

from scripts.chromium import MISSING, find_chromium

FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    # With no graphics card, an emulated one costs far more than drawing in software.
    "--disable-gpu",
]


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        path = find_chromium(playwright)
        if not path:
            raise RuntimeError(MISSING)
        browser = playwright.chromium.launch(executable_path=path, args=FLAGS)
        try:
            yield browser
        finally:
            browser.close()
