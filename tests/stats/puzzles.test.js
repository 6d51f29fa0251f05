import assert from "node:assert/strict";
import { test } from "node:test";
import SEEDS from "../../static/deals/puzzle-seeds.json" with { type: "json" };
import { newPuzzle } from "../../static/deals/puzzles.js";
import { duePuzzles, playerLevel, solvedByTheme } from "../../static/stats/puzzles.js";

let clock = 0;

function tryAt(deal, met, facts = {}) {
  const meta = { from_link: true, puzzle: true, start: 9, theme: "twin", level: 1 };
  const when = { started_at: ++clock, started_on: "2026-03-10" };
  return { deal, draw: 3, result: { met }, meta: { ...meta, ...when, ...facts } };
}

test("a puzzle is solved once, at whichever try, and the day's count too", () => {
  const tries = [
    tryAt(1, false, { missed: true }),
    tryAt(1, true),
    tryAt(1, true),
    tryAt(2, false),
    tryAt(3, true, { puzzle: undefined, day_puzzle: "2026-03-10", theme: "home" }),
  ];
  const none = { "turn-over": 0, "stock-order": 0, survey: 0 };
  assert.deepEqual(solvedByTheme(tries), { ...none, twin: 1, home: 1 });
});

test("a miss returns after three days, until a day's first try solves it unaided", () => {
  const due = (tries, today) => duePuzzles(tries, today).map(({ deal }) => deal);
  const tries = [
    tryAt(1, false, { missed: true }),
    tryAt(1, true),
    tryAt(2, true, { hints: 1 }),
    tryAt(3, true),
    tryAt(4, false, { started_at: undefined }),
  ];
  assert.deepEqual(due(tries, "2026-03-12"), []);
  assert.deepEqual(due(tries, "2026-03-13"), [1, 2]);

  const later = { started_on: "2026-03-13" };
  tries.push(tryAt(1, true, later), tryAt(2, true, { ...later, missed: true }));
  assert.deepEqual(due(tries, "2026-03-15"), []);
  assert.deepEqual(due(tries.reverse(), "2026-03-16"), [2]);
});

test("the level rises with first tries at it, and falls with misses", () => {
  const solved = (level, count) =>
    Array.from({ length: count }, () => tryAt(1000 + clock, true, { level }));
  const miss = (level) => tryAt(1000 + clock, false, { level, missed: true });
  const start = solved(1, 3);

  assert.deepEqual([[], start.slice(1), start, solved(1, 30)].map(playerLevel), [1, 1, 2, 2]);
  assert.deepEqual(
    [miss(2), miss(3)].map((each) => playerLevel([...start, each])),
    [1, 2],
  );
  assert.equal(playerLevel(solved(5, 40)), 5);
});

test("a player who has met every known deal still gets a puzzle of their theme", async () => {
  const wish = { draw: 3, level: 2, theme: "home", isNew: () => true };
  const known = await newPuzzle(wish);
  const fresh = await newPuzzle({ ...wish, isNew: (deal) => deal > 5000 });

  assert.ok(SEEDS["3 home 2"].includes(known.deal));
  assert.deepEqual([fresh.theme, fresh.draw, fresh.deal > 5000], ["home", 3, true]);
});
