import assert from "node:assert/strict";
import { test } from "node:test";
import { isColumn, PILE_NAMES } from "../../static/rules/piles.js";
import { SMALL } from "../../static/table/decks.js";
import { layOutTable, spread } from "../../static/table/layout.js";
import { everyLayout } from "./layouts.js";

test("a table with no room, as in a hidden frame, still gives each card a place", () => {
  for (const [width, height] of [
    [0, 0],
    [390, 0],
    [0, 600],
    [40, 20],
  ]) {
    const layout = layOutTable(width, height);
    for (let hidden = 0; hidden < 7; hidden++) {
      const cards = Array.from({ length: hidden + 1 }, (_, card) => card);
      const lengths = spread(layout, "7", { cards, hidden }, 1).flatMap(({ x, y }) => [x, y]);
      assert.ok(lengths.every(Number.isFinite), `${width} by ${height}, ${hidden} face down`);
    }
  }
});

const pile = (length, hidden = 0) => ({ cards: Array.from({ length }, (_, card) => card), hidden });

test("under every mix of settings, the fullest piles stay on the table and off each other", () => {
  for (const [what, layout, { width, height }] of everyLayout()) {
    const boxes = PILE_NAMES.map((name) => {
      const places = spread(layout, name, isColumn(name) ? pile(19, 6) : pile(13), 3);
      const { x, y } = places.at(-1);
      return { name, ...places[0], right: x + layout.w, bottom: y + layout.h };
    });
    for (const a of boxes) {
      assert.ok(a.x >= 0 && a.y >= 0 && a.right <= width && a.bottom <= height, what);
      const under = boxes.filter(
        (b) => a.x < b.right && b.x < a.right && a.y < b.bottom && b.y < a.bottom,
      );
      assert.deepEqual(under, [a], what);
    }
  }
});

test("the tallest column leaves each classic card's rank and suit in view", () => {
  for (const [what, layout, { width }] of everyLayout()) {
    if (layout.index || width < 600) continue;
    const [covered, next] = spread(layout, "7", pile(19, 6), 1).slice(6);
    assert.ok(next.y - covered.y >= 0.26 * layout.w, what);
  }
});

test("a tall phone has taller cards than a short one, and strips a finger can hit", () => {
  const [short, tall] = [456, 636].map((height) => layOutTable(390, height, SMALL));
  const [first, second] = spread(tall, "1", pile(8), 1);

  assert.equal(tall.w, short.w);
  assert.ok(tall.h >= 1.55 * tall.w && short.h < 1.45 * short.w);
  assert.ok(second.y - first.y >= 44);
});
