import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { dealPosition } from "../../static/rules/position.js";
import { findLine, HINT_NODES } from "../../static/solver/find.js";

function readShipped(name) {
  const text = readFileSync(new URL(`../../pool/data/${name}.csv`, import.meta.url), "utf8");
  const [header, ...rows] = text.trim().split("\n");
  assert.match(header, /^deal,draw,/);
  return rows.map((row) => row.split(",", 2).map(Number));
}

async function withoutLine(entries, settingsFor) {
  const missed = [];
  for (const [deal, draw] of entries) {
    for (const settings of settingsFor(draw)) {
      const { line } = await findLine(dealPosition(deal, settings), { nodes: HINT_NODES });
      if (!line) missed.push({ deal, ...settings });
    }
  }
  return missed;
}

const asProved = (draw) => [{ draw, redeals: 1 }];
const looser = (proved) =>
  [...new Set([1, proved])]
    .flatMap((draw) => [1, 3, null].map((redeals) => ({ draw, redeals })))
    .filter(({ draw, redeals }) => draw !== proved || redeals !== 1);

for (const [name, atLeast] of [
  ["pool", 3000],
  ["dailies", 3652],
]) {
  const entries = readShipped(name);

  test(`${name}: the page finds a line for every deal within the hint budget`, async () => {
    assert.ok(entries.length >= atLeast);
    assert.deepEqual(await withoutLine(entries, asProved), []);
  });

  test(`${name}: it does so in the looser settings too, on every 50th deal`, async () => {
    const sample = entries.filter((_, index) => index % 50 === 0);
    assert.deepEqual(await withoutLine(sample, looser), []);
  });
}
