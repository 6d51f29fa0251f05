"""What a phone really shows of each card, measured in screenshots."""

import base64
from functools import cache

import pytest

from game.rules.cards import format_card
from tests.browser import player
from tests.browser.player import PHONE, WIN
from tests.support.vectors import GAMES, game_vector, positions

SCALE = 3
TALLEST = game_vector("tallest column")

# The part of each covered card that the next one leaves in view.
STRIPS = """() => [...document.querySelectorAll("[data-card][aria-label]:not(:last-child)")].map(
  (card) => {
    const [own, next] = [card, card.nextElementSibling].map((c) => c.getBoundingClientRect());
    const width = next.x - own.x || own.width;
    return { name: card.dataset.card, x: own.x, y: own.y, width, height: own.height };
  })"""

# Leaves nothing but ink on each card.
NO_EDGES = """() => {
  for (const { style } of document.querySelectorAll(".face")) {
    Object.assign(style, { boxShadow: "none", outline: "none", borderRadius: "0" });
  }
}"""

LOOK = """async ([png, boxes, scale]) => {
  const text = atob(png);
  const bytes = new Uint8Array(text.length).map((_, at) => text.charCodeAt(at));
  const picture = await createImageBitmap(new Blob([bytes]));
  const canvas = new OffscreenCanvas(picture.width, picture.height)
    .getContext("2d", { willReadFrequently: true });
  canvas.drawImage(picture, 0, 0);
  return boxes.map((box) => {
    const sides = [box.x, box.y, box.width, box.height].map((side) => Math.round(side * scale));
    const { data, width } = canvas.getImageData(...sides);
    let greys = "";
    for (let at = 0; at < data.length; at += 4) {
      const grey = 0.21 * data[at] + 0.72 * data[at + 1] + 0.07 * data[at + 2];
      greys += String.fromCharCode(Math.round(grey));
    }
    return [width, btoa(greys)];
  });
}"""


def greys(page, boxes):
    """Each box of the screen as rows of grey levels."""
    clip = {"x": 0, "y": 0, "width": page.viewport_size["width"]}
    clip["height"] = max(box["y"] + box["height"] for box in boxes) + 1
    png = base64.b64encode(page.screenshot(clip=clip)).decode()
    pictures = page.evaluate(LOOK, [png, boxes, SCALE])
    flat = [(width, base64.b64decode(text)) for width, text in pictures]
    return [[each[at : at + width] for at in range(0, len(each), width)] for width, each in flat]


def blots(rows):
    """Each connected patch of ink: its height in CSS pixels, and whether an edge cuts it."""
    ink = {(x, y) for y, row in enumerate(rows) for x, grey in enumerate(row) if grey < 150}
    found = []
    while ink:
        patch = [ink.pop()]
        for x, y in patch:
            touching = ink & {(x + dx, y + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)}
            ink -= touching
            patch += touching
        xs, ys = zip(*patch, strict=True)
        is_cut = 0 in xs + ys or len(rows[0]) - 1 in xs or len(rows) - 1 in ys
        found.append(((max(ys) - min(ys) + 1) / SCALE, is_cut))
    return found


def glyph_heights(page):
    """By covered card, having checked that it shows a whole rank and suit, and nothing else."""
    player.settle(page)
    page.evaluate(NO_EDGES)
    strips, heights = page.evaluate(STRIPS), {}
    for strip, rows in zip(strips, greys(page, strips), strict=True):
        name, found = strip["name"], blots(rows)
        assert [is_cut for _, is_cut in found] == [False] * (3 if name[0] == "T" else 2), strip
        heights[name] = min(height for height, _ in found)
    return heights


@cache
def with_a_fanned(rank):
    """A turn-3 game, cut short where that rank lies under the top of the waste."""
    for game in (game for game in GAMES if game["draw"] == 3 and game["refused_at"] is None):
        entries = game["log"].split()
        for count, position in enumerate(positions(game)[:30]):
            if any(format_card(card)[0] == rank for card in position.waste[-3:-1]):
                return game | {"log": " ".join(entries[:count])}
    raise LookupError(rank)


def assert_red_is_plain_in_greyscale(page, is_tinted):
    player.settle(page)
    strips = [strip for strip in page.evaluate(STRIPS) if strip["height"] < strip["width"]]
    rims, grounds = {False: set(), True: set()}, {False: set(), True: set()}
    for strip, rows in zip(strips, greys(page, strips), strict=True):
        is_red = strip["name"][1] in "HD"
        rims[is_red].add(rows[1][len(rows[1]) // 2])
        grounds[is_red].add(max(map(max, rows[6:])))

    assert min(rims[False]) - max(rims[True]) >= 100
    assert grounds[False] == {255}
    assert max(grounds[True]) <= 230 if is_tinted else grounds[True] == {255}


@pytest.mark.parametrize(("large_print", "least"), [(False, 20), (True, 26)])
def test_a_covered_card_shows_a_tall_rank_and_suit_and_nothing_else(new_page, large_print, least):
    page, seen = new_page(**PHONE, device_scale_factor=SCALE), {}
    player.set_preferences(page, largePrint=large_print)

    for game, leave in [(with_a_fanned("T"), 0), (with_a_fanned("A"), 0), (WIN, 60), (TALLEST, 0)]:
        player.open_vector(page, game, leave)
        if game is WIN:
            assert_red_is_plain_in_greyscale(page, is_tinted=large_print)
        heights = glyph_heights(page)
        assert min(heights.values()) >= least, heights
        seen |= heights
    assert {name[0] for name in seen} == set("A23456789TJQK")
    assert {name[1] for name in seen} == set("SHDC")

    # A squeezed strip shows them whole, and as large as fits.
    for size in [(320, 568), (844, 390)]:
        player.resize(page, *size)
        heights = glyph_heights(page)
        assert len(heights) == 12
        for strip in page.evaluate(STRIPS):
            assert heights[strip["name"]] >= 0.7 * strip["height"]


def test_a_card_is_cropped_once_covered_and_whole_while_its_cover_is_dragged(new_page):
    page = new_page(**PHONE, **player.MOTION)
    player.open_deal(page, player.OPENING["deal"], log="AS-F KS-1")

    def shown():
        player.settle(page)
        box = player.card(page, "KS").locator(".face > *").bounding_box()
        return "whole" if box["height"] > box["width"] else "index"

    player.play(page, "QH-1")
    assert shown() == "index"
    page.mouse.move(*player.card_point(page, "QH"))
    page.mouse.down()
    page.mouse.move(200, 650)
    assert shown() == "whole"
    page.mouse.up()
    assert shown() == "index"
    player.play(page, "U")
    assert shown() == "whole"
