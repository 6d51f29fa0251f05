from contextlib import suppress

import pytest
from playwright.sync_api import Error, Locator, Page

from tests.browser.player import unhurried
from tests.support.chromium import PATIENCE_MS, chromium, watch_faults
from tests.support.server import wait_until

PANEL_IS_CLOSING = "!!history.state?.panel && !document.querySelector('dialog[open]')"


def once_panels_close(navigate):
    """A closing panel steps back in history, which would abort a navigation begun at once."""

    def patient(page, *arguments, **options):
        # A reload leaves a panel's entry behind for good, and the page may already be leaving.
        with suppress(TimeoutError, Error):
            wait_until(lambda: not page.evaluate(PANEL_IS_CLOSING), seconds=3)
        return navigate(page, *arguments, **options)

    return patient


Page.goto, Page.reload = once_panels_close(Page.goto), once_panels_close(Page.reload)
Locator.click, Locator.tap = unhurried(Locator.click), unhurried(Locator.tap)
Locator.check = unhurried(Locator.check)
Page.click = lambda page, selector, **options: page.locator(selector).first.click(**options)
Page.check = lambda page, selector, **options: page.locator(selector).first.check(**options)

# A page spends its spare time on warming the solver, finding deals and making bitmaps of the cards.
# That costs more than most tests do, and the page must work as well on a device with none to spare.
NEVER_IDLE = """{
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (message) {
    if (message.job?.idly) this.onmessage({ data: { id: message.id, fault: "never idle" } });
    else postMessage.call(this, message);
  };
  const { postTask } = Scheduler.prototype;
  Scheduler.prototype.postTask = (task, how) =>
    how?.priority === "background" ? new Promise(() => {}) : postTask.call(scheduler, task, how);
}"""


# Playwright keeps an event loop running in this thread, under which Django refuses the database.
# The browser therefore lasts for this package only, and its tests reach the site from outside.
@pytest.fixture(scope="package")
def browser():
    with chromium() as started:
        yield started


@pytest.fixture
def new_page(browser, request):
    """Opens a page on a device of its own. Any uncaught error or CSP violation fails the test."""
    contexts, faults = [], []

    def open_page(site=None, idle=False, **options):
        defaults = {
            "base_url": (site or request.getfixturevalue("site")).url,
            "viewport": {"width": 1280, "height": 800},
            "service_workers": "block",
            # Drawing frames in software is most of a test's cost; pass player.MOTION to have them.
            "reduced_motion": "reduce",
        }
        context = browser.new_context(**defaults | options)
        context.set_default_timeout(PATIENCE_MS)
        if not idle:
            context.add_init_script(NEVER_IDLE)
        context.on("page", lambda page: watch_faults(page, faults))
        contexts.append(context)
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def page(new_page):
    return new_page()
