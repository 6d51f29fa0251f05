"""Starting Chromium, for tests and benchmarks."""

from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

from scripts.chromium import MISSING, find_chromium

PATIENCE_MS = 30_000
FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
    # With no graphics card, an emulated one costs far more than drawing in software.
    "--disable-gpu",
    # Fewer processes and threads to hand each frame and request through.
    "--in-process-gpu",
    "--enable-features=NetworkServiceInProcess2",
    "--num-raster-threads=1",
]

expect.set_options(timeout=PATIENCE_MS)


def watch_faults(page, faults):
    """Lists the page's uncaught errors, and its violations of the content security policy."""
    page.on("pageerror", lambda error: faults.append(error.stack or error.message))
    page.on(
        "console", lambda line: "Content Security Policy" in line.text and faults.append(line.text)
    )


def launch_options(playwright):
    if not (path := find_chromium(playwright)):
        raise RuntimeError(MISSING)
    return {"executable_path": path, "args": FLAGS}


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(**launch_options(playwright))
        try:
            yield browser
        finally:
            browser.close()
