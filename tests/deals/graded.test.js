import assert from "node:assert/strict";
import { test } from "node:test";
import { gradedDeal } from "../../static/deals/graded.js";
import { dealPosition } from "../../static/rules/position.js";
import { grade } from "../../static/solver/difficulty.js";
import { findLine } from "../../static/solver/find.js";
import { useSite } from "./page.js";

const RELAXED = { draw: 3, redeals: null };
const STRICT = { draw: 3, redeals: 1 };
// Both are in the pool's easy band at turn 3.
const [FICKLE, STEADY] = [30000020, 30000256];

test("the same cards are easy with many redeals and hard with one", async () => {
  assert.deepEqual([await grade(FICKLE, RELAXED), await grade(FICKLE, STRICT)], ["easy", "hard"]);
});

test("a band only says where to look: the deal has the grade under the player's rules", async () => {
  useSite({ 3: { easy: [FICKLE, STEADY], hard: [] } });

  assert.equal(await gradedDeal(STRICT, "easy"), STEADY);
  assert.equal(await gradedDeal(STRICT, "hard"), FICKLE);
});

test("once the pool's have been met, a fresh deal of that grade is proved", async () => {
  useSite({ 3: { easy: [FICKLE] } });
  assert.equal(await gradedDeal(RELAXED, "easy"), FICKLE);

  for (const wanted of ["easy", "hard"]) {
    const deal = await gradedDeal(RELAXED, wanted);
    assert.notEqual(deal, FICKLE);
    assert.equal(await grade(deal, RELAXED), wanted);
    assert.ok((await findLine(dealPosition(deal, RELAXED))).line);
  }
});
