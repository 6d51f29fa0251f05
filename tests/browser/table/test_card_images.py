"""The cards' bitmaps, and the drawings that stand in when there are none."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser import player
from tests.browser.player import MOTION, OPENING, PHONE, card, play
from tests.support.server import wait_until

# Each card's image beside the whole sprite's symbol, both drawn with the page's variables.
SAME_AS_DECK = """async (file) => {
  const url = new URL(`art/${file}`, document.querySelector('script[src$="main.js"]').src);
  const sprite = await (await fetch(url)).text();
  const style = getComputedStyle(document.body);
  const names = [...new Set(sprite.match(/--[a-z-]+/g))];
  const colours = names.map((name) => `${name}:${style.getPropertyValue(name)}`).join(";");
  const { naturalWidth: width, naturalHeight: height } = document.querySelector(".card img");
  const pixels = (image) => {
    const context = new OffscreenCanvas(width, height).getContext("2d");
    context.drawImage(image, 0, 0, width, height);
    return context.getImageData(0, 0, width, height).data;
  };
  const [w, h] = document.querySelector("#table").style.getPropertyValue("--shape").split("/");
  const results = [];
  const back = document.querySelector(".card:not([data-card])");
  for (const card of [back, ...document.querySelectorAll("[data-card]")]) {
    const name = card.dataset.card ?? "back";
    const whole = `<svg xmlns="http://www.w3.org/2000/svg" preserveAspectRatio="none"
      viewBox="0 0 100 ${(100 * h) / w}" style="${colours}">
      <defs>${sprite}</defs><use href="#${name}"/></svg>`;
    const image = new Image();
    image.src = URL.createObjectURL(new Blob([whole], { type: "image/svg+xml" }));
    await image.decode();
    const [expected, shown] = [pixels(image), pixels(card.querySelector("img"))];
    const differing = expected.filter((value, at) => Math.abs(value - shown[at]) > 40).length;
    // An edge may be smoothed differently here and there. A pip covers far more.
    results.push([name, differing < expected.length / 1000]);
  }
  return results;
}"""

NOISY_CANVAS = """
  CanvasRenderingContext2D.prototype.getImageData = () => {
    window.wasProbed = true;
    return new ImageData(new Uint8ClampedArray([255, 255, 255, 255]), 1);
  };
  HTMLCanvasElement.prototype.toDataURL = () => (window.wasRead = true);
"""


def pixels_to_a_point(page):
    player.wait_card_images(page)
    return card(page, "AS").locator("img").evaluate("(image) => image.naturalWidth / image.width")


@pytest.mark.parametrize(
    ("device", "deck", "pixels"),
    [
        (MOTION, "deck.svg", 1),
        (PHONE, "deck-small.svg", 1),
        (PHONE | {"device_scale_factor": 3}, "deck-large.svg", 3),
    ],
    ids=["desktop", "phone", "large print"],
)
def test_each_bitmap_is_the_chosen_decks_drawing_as_fine_as_the_screen(
    new_page, device, deck, pixels
):
    page, fetched, large_print = new_page(idle=True, **device), set(), "large" in deck
    page.on("request", lambda request: fetched.update(re.findall(r"deck.*\.svg", request.url)))
    player.set_preferences(page, largePrint=large_print, fourColour=True, back="plum")
    player.open_deal(page, OPENING["deal"], log="D " * 6)
    assert pixels_to_a_point(page) == pytest.approx(pixels, abs=0.02)
    play(page, OPENING["log"] + " D")
    player.settle(page)

    drawings = page.evaluate(SAME_AS_DECK, deck)

    # The page preloads its screen's deck before it can know of large print.
    assert fetched == ({deck, "deck-small.svg"} if large_print else {deck})
    assert len(drawings) == 18
    assert [name for name, is_same in drawings if not is_same] == []


def test_bitmaps_follow_the_window_and_a_pinched_table_is_drawn_in_curves(new_page):
    page = new_page(idle=True, **PHONE, device_scale_factor=1.25)
    player.open_deal(page, OPENING["deal"])
    player.wait_card_images(page)
    devtools = page.context.new_cdp_session(page)

    devtools.send("Emulation.setPageScaleFactor", {"pageScaleFactor": 2})
    expect(page.locator(".face svg")).to_have_count(52)
    devtools.send("Emulation.setPageScaleFactor", {"pageScaleFactor": 1})
    expect(page.locator(".face img")).to_have_count(52)

    player.resize(page, 1280, 900)
    wait_until(lambda: card(page, "AS").bounding_box()["width"] > 100, "the cards to grow")
    assert pixels_to_a_point(page) == pytest.approx(2.5, abs=0.02)


def test_a_browser_that_hides_its_canvas_keeps_the_drawings(new_page):
    page = new_page(idle=True)
    page.add_init_script(NOISY_CANVAS)
    player.open_deal(page, OPENING["deal"])
    wait_until(lambda: page.evaluate("window.wasProbed"), "the canvas to be tried")

    play(page, OPENING["log"])
    player.wait_saved(page)

    assert page.evaluate("window.wasRead") is None
    expect(card(page, "AS").locator("svg")).to_be_visible()
