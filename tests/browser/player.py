"""What a player does at the table, through the page's stable attributes and button names."""

import json
from functools import partial
from pathlib import Path
from urllib.parse import urlencode
from weakref import WeakKeyDictionary

from playwright.sync_api import expect

from tests.support.finger import Finger
from tests.support.server import wait_until
from tests.support.vectors import game_vector

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
MOTION = {"reduced_motion": "no-preference"}
SMALL = {"viewport": {"width": 320, "height": 568}}
CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}

OPENING = game_vector("worked opening")
WIN = game_vector("win at turn 3 with one redeal")

# Nothing for an element that must first appear or be scrolled to, and so may turn up anywhere.
_POINT_IN_VIEW = """([element]) => {
  if (!element) return null;
  const { x, y, width, height } = element.getBoundingClientRect();
  const point = [x + width / 2, y + height / 2];
  return element.contains(document.elementFromPoint(...point)) ? point : null;
}"""

_POINT_AND_PANEL = f"""(all) => [
  ({_POINT_IN_VIEW})(all),
  document.querySelector("dialog[open]")?.id ?? (all[0] ? null : "yet to open"),
]"""

_fingers = WeakKeyDictionary()


def table(page):
    return page.locator("#table")


def data(page, name):
    return page.evaluate("(name) => document.querySelector('#table').dataset[name] ?? null", name)


def expect_data(page, name, value):
    expect(table(page)).to_have_attribute(f"data-{name}", str(value))


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def card(page, name):
    return page.locator(f'#table [data-card="{name}"]')


def pile(page, name):
    return page.locator(f'#table [data-pile="{name}"]')


def wait_table(page):
    page.wait_for_selector("#table[data-game][data-outlook]", state="attached")


def visit(page, url="/"):
    page.goto(url)
    wait_table(page)


def reload(page):
    page.reload()
    wait_table(page)


def open_deal(page, deal, draw=1, redeals=None, log=""):
    query = {"deal": deal, "draw": draw, "redeals": "unlimited" if redeals is None else redeals}
    visit(page, "/?" + urlencode(query | ({"log": log} if log else {})))


def open_vector(page, vector, leave=0):
    """Opens a vector's position, short of its last `leave` entries, and returns those."""
    entries = vector["log"].split()
    kept = len(entries) - leave
    open_deal(page, vector["deal"], vector["draw"], vector["redeals"], " ".join(entries[:kept]))
    return entries[kept:]


def set_preferences(page, **chosen):
    """Before the first visit: what the player had chosen on this device."""
    page.context.add_init_script(
        "if (origin !== 'null') localStorage['solitaire.preferences'] ??= "
        + json.dumps(json.dumps(chosen))
    )


def choose(page, **changes):
    """Changes settings on an open page, as its panels would."""
    page.evaluate(
        """async (changes) => {
          const root = document.querySelector('script[src$="theme.js"]').src;
          (await import(new URL("store/preferences.js", root))).choose(changes);
        }""",
        changes,
    )
    _wait_drawn(page)


def resize(page, width, height):
    page.set_viewport_size({"width": width, "height": height})
    _wait_drawn(page)


def _wait_drawn(page):
    page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")


def press(page, *names):
    for name in names:
        button(page, name).click()


def press_under_more(page, *names):
    """Presses buttons that the open panel keeps folded."""
    page.click("dialog[open] details:not([open]) summary")
    press(page, *names)


def expect_message(page, text):
    expect(page.locator("#strip")).to_contain_text(text)


def landing_of(entry):
    return entry[1] if entry.endswith("F") else entry[-1]


def resting_box(page, selector):
    """Where an element is once it has landed, without waiting for it to land."""
    return page.evaluate(
        """(selector) => {
          const element = document.querySelector(`#table ${selector}`);
          for (const flight of element.getAnimations()) flight.finish();
          return element.getBoundingClientRect().toJSON();
        }""",
        selector,
    )


def centre(box):
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def card_point(page, name):
    return centre(resting_box(page, f'[data-card="{name}"]'))


def pile_point(page, name):
    return centre(resting_box(page, f'[data-pile="{name}"]'))


def finger(page):
    return _fingers.setdefault(page, Finger())


def tap(page, name, *, touch=False):
    """Taps a card or a pile by its name. `page.mouse.click` does not wait for a tap to count."""
    point = card_point(page, name) if len(name) == 2 else pile_point(page, name)
    hit = page.touchscreen.tap if touch else page.mouse.click
    finger(page).tap(point, name, partial(hit, *point))


def unhurried(press):
    """Makes a locator's click, tap or check wait until the page would count it."""

    def press_in_time(locator, **options):
        point, panel = locator.evaluate_all(_POINT_AND_PANEL)
        touch = partial(press, locator, **options)
        finger(locator.page).tap(point, repr(locator), touch, panel=panel)

    return press_in_time


def play(page, log, *, drag=False, touch=False):
    """Plays log entries (text or a list) by real taps or drags."""
    moves = int(data(page, "moves"))
    for entry in log.split() if isinstance(log, str) else log:
        if entry == "U":
            button(page, "Undo").click()
        elif entry == "D":
            tap(page, "stock", touch=touch)
        elif drag:
            page.mouse.move(*card_point(page, entry[:2]))
            page.mouse.down()
            page.mouse.move(*pile_point(page, landing_of(entry)), steps=2)
            page.mouse.up()
        else:
            tap(page, entry[:2], touch=touch)
            tap(page, landing_of(entry), touch=touch)
        moves += -1 if entry == "U" else 1
        assert int(data(page, "moves")) == moves, entry


def wait_deferred(page):
    """Waits for the help and panels that load after the table."""
    page.wait_for_selector("body.complete", state="attached")


def wait_card_images(page):
    """Waits for the cards to become bitmaps, as they soon do on a device that may be `idle`."""
    page.wait_for_selector(".face img", state="attached")


def follow_hints(page, most=1000):
    """Asks for a hint and plays it, with clicks made inside the page. Says whether that won."""
    return page.evaluate(
        """async (most) => {
          const table = document.querySelector("#table");
          const hinted = () => new Promise((done) => {
            const watcher = new MutationObserver(() => done(watcher.disconnect()));
            watcher.observe(table, { attributeFilter: ["data-hint"] });
            setTimeout(done, 20_000);
            document.querySelector("#hint").click();
          });
          for (let n = 0; n < most && table.dataset.outlook !== "won"; n++) {
            await hinted();
            const { hint } = table.dataset;
            if (!hint) return false;
            if (hint !== "D") table.querySelector(`[data-card="${hint.slice(0, 2)}"]`).click();
            const pile = hint === "D" ? "stock" : hint[3] === "F" ? hint[1] : hint[3];
            table.querySelector(`[data-pile="${pile}"]`).click();
          }
          return table.dataset.outlook === "won";
        }""",
        most,
    )


def wait_saved(page):
    expect_data(page, "sync", "saved")


def stored_game(page, game=None):
    """The server's copy of a game; by default the one on the table, once it is saved."""
    if game is None:
        wait_saved(page)
    response = page.request.get(f"/api/games/{game or data(page, 'game')}")
    assert response.ok, response.status
    return response.json()


def wait_stored(page, game, condition):
    """The server's copy of a game, once it meets the condition."""

    def ready():
        response = page.request.get(f"/api/games/{game}")
        return response.ok and condition(response.json()) and response.json()

    return wait_until(ready, "the server to hold the game")


def cards_on_table(page):
    """Each pile's cards from the bottom up, None for one that is face down."""
    return page.evaluate(
        """() => Object.fromEntries([...document.querySelectorAll("#table [data-pile]")].map(
          (pile) => [pile.dataset.pile, [...pile.querySelectorAll(".card")].map(
            (card) => card.dataset.card ?? null)]))"""
    )


def settle(page):
    """Waits for the drawing that trails a move, then for every animation that has an end."""
    page.evaluate("scheduler.postTask(() => {}, { delay: 60 })")
    page.evaluate(
        """() => Promise.allSettled(document.getAnimations()
          .filter((a) => a.effect.getComputedTiming().endTime < Infinity).map((a) => a.finished))"""
    )


def axe_violations(page):
    """WCAG 2.2 A and AA violations, each as its rule and the elements that break it."""
    settle(page)
    if not page.evaluate("!!window.axe"):
        page.evaluate(AXE.read_text() + ";0")
    options = {"runOnly": WCAG_22_AA, "resultTypes": ["violations"]}
    found = page.evaluate("async (options) => (await axe.run(options)).violations", options)
    return [(rule["id"], [node["html"][:160] for node in rule["nodes"]]) for rule in found]
