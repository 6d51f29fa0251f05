"""A player's device in WebKit or Firefox, used through real pointer and key events."""

import re
import tempfile
from contextlib import ExitStack, contextmanager
from pathlib import Path
from urllib.parse import urlencode

from selenium.common.exceptions import JavascriptException
from selenium.webdriver import ActionChains
from selenium.webdriver.common.actions.action_builder import ActionBuilder

from tests.engines.launch import ENGINES, FAULT
from tests.support.finger import Finger
from tests.support.server import wait_until

PHONE = (390, 844)
DESKTOP = (1280, 800)
PATIENCE = 30

# Firefox tells an injected listener of no error, but logs each one itself.
_FAULT = re.compile(rf"(?:{FAULT}|^JavaScript error: (?=http))(.*)", re.MULTILINE)
_POINT = """async (selector, name) => {
  const label = (element) => (element.getAttribute("aria-label") ?? element.textContent).trim();
  for (const element of document.querySelectorAll(selector)) {
    if (element.disabled || !element.getClientRects().length) continue;
    if (name !== null && label(element) !== name) continue;
    const onTable = element.closest("#table");
    if (onTable) for (const flight of element.getAnimations()) flight.finish();
    else element.scrollIntoView({ block: "nearest", behavior: "instant" });
    const box = element.getClientRects()[0];
    if (!onTable) {
      // A panel may still be scrolling to what the last tap unfolded.
      await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
      if (element.getClientRects()[0]?.y !== box.y) return;
    }
    const point = [Math.round(box.x + box.width / 2), Math.round(box.y + box.height / 2)];
    if ((onTable ?? element).contains(document.elementFromPoint(...point))) return point;
  }
}"""


def card(name):
    return f'#table [data-card="{name}"]'


def pile(name):
    return f'#table [data-pile="{name}"]'


def link_to(vector, entries=()):
    """The address of a vector's deal, after those of its entries."""
    query = {"deal": vector["deal"], "draw": vector["draw"]}
    query["redeals"] = "unlimited" if vector["redeals"] is None else vector["redeals"]
    return "/?" + urlencode(query | ({"log": " ".join(entries)} if entries else {}))


@contextmanager
def open_device(engine, url, home=None, size=PHONE, motion=False):
    """A browser at the site `url`. Opened again with the same `home`, it has what it stored."""
    with ExitStack() as stack:
        home = Path(home or stack.enter_context(tempfile.TemporaryDirectory()))
        home.mkdir(parents=True, exist_ok=True)
        log = stack.enter_context((home / "browser.log").open("a"))
        driver, screenshot = stack.enter_context(ENGINES[engine](home, log, size, motion))
        driver.set_page_load_timeout(PATIENCE)
        yield Device(driver, screenshot, url, home)


class Device:
    def __init__(self, driver, screenshot, url, home):
        self.driver = driver
        self.screenshot = screenshot
        self.url = url
        self.home = home
        self._finger = Finger()

    @property
    def log(self):
        """The console of every page so far, among the browser's own output."""
        return (self.home / "browser.log").read_text(errors="replace")

    @property
    def faults(self):
        """Uncaught errors and violations of the content security policy, on any page so far."""
        return _FAULT.findall(self.log)

    def evaluate(self, function, *arguments):
        """Calls a JavaScript function, given as text, and awaits its result."""
        return self.driver.execute_script(f"return ({function})(...arguments)", *arguments)

    def wait_until(self, condition, what):
        return wait_until(condition, what, PATIENCE)

    def wait_for(self, function, *arguments, what=None):
        """The function's first true result. The page may be replaced meanwhile."""

        def result():
            try:
                return self.evaluate(function, *arguments)
            except JavascriptException as error:
                if "unload" not in error.msg.lower():
                    raise

        return self.wait_until(result, what or f"{function} with {arguments}")

    def wait_element(self, selector):
        self.wait_for("(s) => !!document.querySelector(s)", selector, what=selector)

    def wait_text(self, selector, text):
        shows = "(s, text) => document.querySelector(s)?.innerText.includes(text)"
        self.wait_for(shows, selector, text, what=f"{text!r} in {selector}")

    def point(self, selector, name=None):
        """The middle of the first match that a finger could reach, once there is one."""
        return self.wait_for(_POINT, selector, name, what=f"{name or selector} to be in reach")

    def tap(self, selector, name=None):
        point = self.point(selector, name)
        actions = ActionBuilder(self.driver, duration=0)
        actions.pointer_action.move_to_location(*point).click()
        panel = self.evaluate("() => document.querySelector('dialog[open]')?.id")
        self._finger.tap(point, (selector, name), actions.perform, panel=panel)

    def press(self, name):
        """Taps a button by its name."""
        self.tap("button", name)

    def drag(self, source, target):
        (x, y), (to_x, to_y) = self.point(source), self.point(target)
        actions = ActionBuilder(self.driver, duration=0)
        pointer = actions.pointer_action.move_to_location(x, y).pointer_down()
        pointer.move_to_location((x + to_x) // 2, (y + to_y) // 2)
        pointer.move_to_location(to_x, to_y).pointer_up()
        actions.perform()

    def keys(self, *keys, holding=None):
        """Types text, or members of Selenium's `Keys`."""
        actions = ActionChains(self.driver)
        if holding:
            actions.key_down(holding).send_keys(*keys).key_up(holding).perform()
        else:
            actions.send_keys(*keys).perform()

    def fill(self, selector, text):
        """Types into a field, or gives a file's path to a file chooser."""
        self.wait_element(f"{selector}:enabled")
        self.driver.find_element("css selector", selector).send_keys(text)

    def download(self):
        """The JSON file that the browser has saved, once it is whole."""

        def saved():
            return next((path for path in self.home.glob("*.json") if path.stat().st_size), None)

        return self.wait_until(saved, "a download")

    def goto(self, path):
        self.driver.get(self.url + path)

    @contextmanager
    def leaving(self):
        """Waits, after the block, for another page: a new one, or one that Back has revived."""
        born = self.evaluate("() => (window.leftBehind ??= String(Math.random()))")
        yield
        arrived = "(born) => window.leftBehind !== born && document.readyState === 'complete'"
        self.wait_for(arrived, born, what="the next page")

    def follow(self, path):
        """Taps a link, which lets the page enter the back-forward cache."""
        with self.leaving():
            self.tap(f'a[href="{path}"]')

    def back(self):
        with self.leaving():
            self.evaluate("() => { setTimeout(() => history.back()) }")

    def forward(self):
        with self.leaving():
            self.evaluate("() => { setTimeout(() => history.forward()) }")

    def reload(self):
        # Firefox's driver would bypass the service worker.
        with self.leaving():
            self.evaluate("() => { setTimeout(() => location.reload()) }")

    @property
    def tab(self):
        return self.driver.current_window_handle

    def new_tab(self):
        self.driver.switch_to.new_window("tab")
        return self.tab

    def switch_to(self, tab):
        self.driver.switch_to.window(tab)

    def data(self, name):
        return self.evaluate("(name) => document.querySelector('#table').dataset[name]", name)

    def wait_data(self, name, value):
        self.wait_element(f'#table[data-{name}="{value}"]')

    def wait_table(self):
        self.wait_element("#table[data-game][data-outlook]")

    def visit(self, path="/"):
        self.goto(path)
        self.wait_table()

    def wait_game(self, game, moves):
        self.wait_element(f'#table[data-game="{game}"][data-moves="{moves}"]')

    def stored(self, game):
        """The server's record of a game, or None."""
        fetch = "(id) => fetch(`/api/games/${id}`).then((found) => found.ok ? found.json() : null)"
        return self.evaluate(fetch, game)

    def wait_stored(self, game, log):
        wait_until(lambda: (self.stored(game) or {}).get("log") == log, f"the server to hold {log}")

    def play(self, log, *, drag=False):
        """Plays log entries (text or a list) by taps or drags."""
        for entry in log.split() if isinstance(log, str) else log:
            moves = int(self.data("moves"))
            landing = pile(entry[1] if entry.endswith("F") else entry[-1])
            if entry == "U":
                self.press("Undo")
            elif entry == "D":
                self.tap(pile("stock"))
            elif drag:
                self.drag(card(entry[:2]), landing)
            else:
                self.tap(card(entry[:2]))
                self.tap(landing)
            self.wait_data("moves", moves + (-1 if entry == "U" else 1))
