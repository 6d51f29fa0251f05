import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { openPage, useSite } from "./page.js";

const EASY = [10, 12, 15];
const ALL = [10, 11, 12, 15, 20];
const POOL = { 1: { easy: EASY, medium: [11, 20], hard: [] }, 3: { easy: [500] } };

let site;
beforeEach(() => {
  site = useSite(POOL);
});

async function dealMany(page, count, difficulty) {
  const deals = [];
  while (deals.length < count) deals.push(await page.poolDeal(1, difficulty));
  return deals;
}
const sorted = (deals) => deals.toSorted((a, b) => a - b);

test("no deal comes twice before all are seen, across reloads and in every round", async () => {
  for (let round = 0; round < 3; round++) {
    const deals = [];
    for (const _ of ALL) deals.push(await (await openPage("pool")).poolDeal(1));
    assert.deepEqual(sorted(deals), ALL);
  }
});

test("two tabs share what has been seen", async () => {
  const tabs = [await openPage("pool"), await openPage("pool")];
  const deals = [];
  for (const turn of [0, 1, 0, 1, 0]) deals.push(await tabs[turn].poolDeal(1));

  assert.deepEqual(sorted(deals), ALL);
});

test("going round one difficulty twice does not forget the rest", async () => {
  const page = await openPage("pool");

  assert.deepEqual(sorted(await dealMany(page, 3, "easy")), EASY);
  assert.deepEqual(sorted(await dealMany(page, 3, "easy")), EASY);
  assert.deepEqual(sorted(await dealMany(page, 2)), [11, 20]);
});

test("after a top-up and a retirement, the new deal comes first and the retired one never", async () => {
  await dealMany(await openPage("pool"), 5);
  site.pool = { 1: { easy: [10, 99] } };

  assert.deepEqual(await dealMany(await openPage("pool"), 3), [99, 10, 99]);
});

test("deals played elsewhere count as seen", async () => {
  const page = await openPage("pool");
  await page.markSeen([10, 11, 12, 12, 20, 777]);

  assert.equal(await page.poolDeal(1), 15);
  assert.deepEqual(JSON.parse(site.storage.get("solitaire.seen")), [10, 11, 12, 20, 15]);
});

for (const damage of ["blocked", "full", "[1,", "7"]) {
  test(`dealing goes on without repeats when storage is ${damage}`, async () => {
    site.storage.set("solitaire.seen", damage);
    site.storageFault = damage;
    const page = await openPage("pool");

    assert.deepEqual(sorted(await dealMany(page, 5)), ALL);
    assert.deepEqual(sorted(await dealMany(page, 5)), ALL);
  });
}

test("an empty difficulty gives no deal", async () => {
  assert.equal(await (await openPage("pool")).poolDeal(1, "hard"), null);
});

test("a failed fetch gives no deal, and is tried again", async () => {
  const page = await openPage("pool");
  site.pool = null;
  assert.equal(await page.poolDeal(3), null);

  site.pool = POOL;
  assert.equal(await page.poolDeal(3), 500);
});

test("a turn-3 entry counts at turn 1, and not the other way", async () => {
  const { inPool } = await openPage("pool");
  const asked = [inPool(10, 1), inPool(500, 1), inPool(10, 3), inPool(13, 1)];

  assert.deepEqual(await Promise.all(asked), [true, true, false, false]);
});

test("a page that is open stops dealing a deal once it is retired", async () => {
  const page = await openPage("pool");
  await page.markSeen([10]);
  site.pool = { 1: { easy: [10] } };

  assert.deepEqual(await dealMany(page, 2, "easy"), [10, 10]);
});

test("the last list deals when the network fails or never answers", async () => {
  const page = await openPage("pool");
  await page.poolDeal(1);

  site.pool = null;
  assert.equal(await page.poolDeal(3), 500);
  globalThis.fetch = () => new Promise(() => {});
  assert.equal(await page.poolDeal(3), 500);
});

test("an opening deal comes from the sample until all of that has been met", async () => {
  useSite({ 1: { easy: [10, 11] } });
  const whole = globalThis.fetch;
  globalThis.fetch = (url) =>
    url.endsWith("sample") ? Response.json({ gaps: { 1: { easy: [11] } } }) : whole(url);
  const { openingDeal } = await openPage("pool");

  assert.deepEqual([await openingDeal(1, "easy"), await openingDeal(1, "easy")], [11, 10]);
});
