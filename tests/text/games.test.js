import assert from "node:assert/strict";
import test from "node:test";
import { SETTINGS } from "../../static/rules/variants.js";
import { formatDate, formatDay } from "../../static/text/dates.js";
import * as games from "../../static/text/games.js";

test("English figures and dates read as they always have", () => {
  assert.deepEqual([0, 1, 2000].map(games.movesText), ["0 moves", "1 move", "2,000 moves"]);
  assert.deepEqual(
    [formatDate("2026-03-04"), formatDay("2026-03-04")],
    ["4 March 2026", "4 March"],
  );
  assert.equal(games.dealName({ deal: 38398589, meta: {} }), "Deal 38398589");
  assert.equal(games.shareWon({ played: 1000, won: 999 }), "99%");
});

test("every setting has a name of its own, and zero redeals are not unlimited", () => {
  assert.equal(new Set(SETTINGS.map(games.settingsName)).size, SETTINGS.length);
  assert.equal(games.settingsName({ draw: 3, redeals: 0 }), "Turn 3, 0 redeals");
  assert.match(games.dealPath({ deal: 1, draw: 3, redeals: 0, meta: {} }), /&redeals=0$/);
});

test("a daily is played again by its player, and shared without that", () => {
  const daily = { deal: 1, draw: 1, redeals: null, meta: { daily: "2026-03-14" } };
  assert.equal(games.dealPath(daily), "/daily/?date=2026-03-14&again=1");
  assert.equal(games.sharedPath(daily), "/daily/?date=2026-03-14");
});
