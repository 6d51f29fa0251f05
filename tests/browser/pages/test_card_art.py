"""The deck as Chromium paints it, in the strips that stay in view when a card is covered."""

from itertools import combinations

import pytest

from game.rules.cards import RANKS, SUITS
from scripts.deck.files import ART

CARDS = [rank + suit for suit in SUITS for rank in RANKS]
WIDTH = 43
BOLD_STRIP = (0, 0, 43, 23)
TOP_STRIP = (0, 0, 43, 11)
LEFT_STRIP = (0, 0, 15, 60)
TOP_EDGE = (19, 0, 5, 1)

GREYS = """async ([sprite, names, width, [left, ...rest]]) => {
  const uses = names.map((name, at) =>
    `<use href="#${name}" x="${at * 100}" width="100" height="140"/>`);
  const image = new Image();
  image.src = "data:image/svg+xml," + encodeURIComponent(sprite
    .replace("<svg ", `<svg style="background:#fff" viewBox="0 0 ${names.length * 100} 140"
      width="${names.length * width}" height="${width * 1.4}" preserveAspectRatio="none" `)
    .replace(/<[/]svg>[^>]*$/, `${uses.join("")}</svg>`));
  await image.decode();
  const canvas = new OffscreenCanvas(names.length * width, width * 2).getContext("2d");
  canvas.filter = "grayscale(1)";
  canvas.drawImage(image, 0, 0);
  return Object.fromEntries(names.map((name, at) => [name, String.fromCharCode(
    ...canvas.getImageData(at * width + left, ...rest).data.filter((_, index) => index % 4 === 0),
  )]));
}"""


@pytest.fixture
def greys(browser):
    page = browser.new_page()

    def paint(deck, box):
        cards = page.evaluate(GREYS, [(ART / deck).read_text(), CARDS, WIDTH, box])
        return {name: levels.encode("latin-1") for name, levels in cards.items()}

    yield paint
    page.close()


def test_no_two_covered_cards_look_alike_even_in_greyscale(greys):
    for deck, strip in [
        ("deck.svg", TOP_STRIP),
        ("deck.svg", LEFT_STRIP),
        ("deck-small.svg", BOLD_STRIP),
        ("deck-large.svg", BOLD_STRIP),
    ]:
        seen = greys(deck, strip)

        alike = [
            (first, second)
            for first, second in combinations(CARDS, 2)
            if sum(abs(a - b) > 30 for a, b in zip(seen[first], seen[second], strict=True)) < 8
        ]
        assert alike == [], deck


def test_classic_red_suits_have_a_darker_rim_in_greyscale(greys):
    seen = greys("deck.svg", TOP_EDGE)

    lightest_red = max(max(seen[card]) for card in CARDS if card[1] in "HD")
    darkest_black = min(min(seen[card]) for card in CARDS if card[1] in "SC")
    assert darkest_black - lightest_red >= 25
