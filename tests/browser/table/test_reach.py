"""Each control is the top element at its own centre, whatever the window, text size and layout."""

from itertools import product

import pytest

from tests.browser import player
from tests.support.vectors import game_vector

SIZES = [(320, 568), (390, 720), (412, 400), (568, 320), (844, 390), (820, 1180), (1280, 800)]

# The tools must be in reach at any scroll, and the rest once scrolled to.
COVERED = """() => {
  const isOnTop = (control) => {
    const { x, y, width, height } = control.getBoundingClientRect();
    return control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  };
  const shown = (selector) => [...document.querySelectorAll(selector)].filter((each) =>
    each.checkVisibility({ visibilityProperty: true }));
  const panel = document.querySelector("dialog[open]");
  const faults = [];
  const check = (control) => isOnTop(control) || faults.push(control.outerHTML.slice(0, 60));
  for (const top of panel ? [] : [document.body.offsetHeight, 0]) {
    scrollTo(0, top);
    shown(".tools button").forEach(check);
  }
  const controls = panel
    ? "dialog[open] :is(a, button, input, summary)"
    : "header :is(a, button), #strip :is(a, button), #table [tabindex='0']:not(.slot)";
  for (const control of shown(controls)) {
    control.scrollIntoView({ block: "center" });
    check(control);
  }
  scrollTo(0, 0);
  for (const tool of panel ? shown(".tools button") : []) {
    const { x, y, width, height } = tool.getBoundingClientRect();
    const over = document.elementFromPoint(x + width / 2, y + height / 2);
    if (over !== panel && panel.contains(over)) faults.push(`the panel is over ${tool.innerText}`);
  }
  const isTall = document.documentElement.scrollHeight > innerHeight + 1;
  const pans = getComputedStyle(document.querySelector("#table")).touchAction.includes("pan-y");
  return isTall === pans ? faults : [...faults, `tall: ${isTall}, but the felt pans: ${pans}`];
}"""


@pytest.mark.parametrize("text", [16, 28])
def test_no_control_is_covered_or_out_of_reach(page, text):
    page.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": {"standard": text}})
    player.open_vector(page, game_vector("stuck", draw=3))
    player.wait_deferred(page)
    found = {}

    for is_left, size in product([False, True], SIZES):
        player.choose(page, leftHanded=is_left, leftTools=is_left, lowStock=is_left)
        player.resize(page, *size)
        found[is_left, size, "table"] = page.evaluate(COVERED)
        for command, panel in [("newDeal", "deal"), ("menu", "menu")]:
            page.dispatch_event(f".tools [data-command={command}]", "click")
            page.wait_for_selector(f"#{panel}-panel[open]")
            found[is_left, size, panel] = page.evaluate(COVERED)
        page.keyboard.press("Escape")

    assert {where: faults for where, faults in found.items() if faults} == {}


def test_an_arrow_enters_the_table_on_a_fresh_page_and_after_a_pause(page):
    def focused_pile():
        return page.evaluate("document.activeElement.closest('[data-pile]')?.dataset.pile")

    player.visit(page)
    page.keyboard.press("ArrowDown")
    assert focused_pile() == "stock"
    page.keyboard.press("ArrowDown")
    page.wait_for_selector("[data-pile='7'] :focus")

    for key in ("p", "p", "ArrowLeft"):
        page.keyboard.press(key)
    assert focused_pile() == "7"
