import assert from "node:assert/strict";
import { test } from "node:test";
import { isWon } from "../../static/rules/position.js";
import { replay } from "../../static/rules/replay.js";
import { findLine } from "../../static/solver/find.js";
import { openPage, useSite } from "./page.js";

const POOL = { 1: { easy: [10], hard: [11] }, 3: { easy: [500] } };

/** Time stands still unless the test moves it, so the machine's speed plays no part. */
async function open(context, pool = POOL) {
  context.mock.timers.enable({ apis: ["setTimeout"] });
  useSite(pool);
  return openPage("fresh");
}

/** Asks for a deal on a device so slow that the budget is spent before the search begins. */
function onSlowDevice(context, page, wanted) {
  const dealt = page.checkedDeal(wanted);
  context.mock.timers.tick(150);
  return dealt;
}

for (const draw of [1, 3]) {
  test(`turn ${draw}: each fresh deal is new, wins within one redeal and gets hints`, async (t) => {
    const page = await open(t);
    const deals = new Set();
    for (let i = 0; i < 10; i++) {
      const { deal, fresh, line } = await page.checkedDeal({ draw });
      const { position, positions } = replay(deal, { draw, redeals: 1 }, line.join(" "));
      assert.ok(fresh && isWon(position));
      assert.deepEqual((await findLine(positions[0])).line, line);
      deals.add(deal);
    }
    assert.equal(deals.size, 10);
  });
}

test("each fresh deal for a single pass wins in one, whatever else is in hand", async (t) => {
  const page = await open(t);
  const vegas = { draw: 1, redeals: 0 };
  page.prepare({ draw: 1, redeals: null });
  for (let i = 0; i < 10; i++) {
    const { deal, line } = await page.checkedDeal(vegas);
    assert.ok(isWon(replay(deal, vegas, line.join(" ")).position));
  }
});

test("when the budget is spent the pool deals, and the search supplies the next deal", async (t) => {
  const page = await open(t);
  // Every slice is over at once, so the search cannot finish before the timer.
  let now = performance.now();
  const slow = t.mock.method(performance, "now", () => (now += 10));

  assert.deepEqual(await onSlowDevice(t, page, { draw: 3 }), {
    deal: 500,
    fresh: false,
    line: null,
  });
  slow.mock.restore();
  assert.ok((await page.checkedDeal({ draw: 3 })).fresh);
});

test("a deal found ahead needs no search when it is asked for", async (t) => {
  const page = await open(t);
  page.prepare({ draw: 3 });
  // Each deal tried takes a random number, so the searches are over when no more are taken.
  const tries = t.mock.method(crypto, "getRandomValues");
  for (let before = -1; before < tries.mock.callCount(); ) {
    before = tries.mock.callCount();
    for (let turn = 0; turn < 500; turn++) await new Promise(setImmediate);
  }
  tries.mock.resetCalls();

  for (let i = 0; i < 3; i++) assert.ok((await page.checkedDeal({ draw: 3 })).fresh);
  assert.equal(tries.mock.callCount(), 0);
});
