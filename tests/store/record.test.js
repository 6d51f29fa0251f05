import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Store } from "../../static/store/database.js";
import { combine, forkOf, keep, newGameId, sameLine } from "../../static/store/record.js";
import { game, ID } from "./games.js";

/** Node has no IndexedDB, so this is the store of a browser that blocks it. */
async function stored(...games) {
  const store = new Store();
  for (const each of games) await store.run((change) => keep(change, each));
  return store.run((change) => change.list());
}
const logs = async (...games) => (await stored(...games)).map(({ log }) => log);

test("a longer copy catches a game up, and a shorter one takes nothing away", async () => {
  assert.deepEqual(await logs(game("D"), game("D D U"), game("D D")), ["D D U"]);
});

test("another line becomes a fork, once, however often and however long it comes", async () => {
  const games = await stored(game("D D"), game("D AS-F"), game("D AS-F D"), game("D AS-F"));
  assert.deepEqual(
    games.map(({ log, meta }) => [log, meta.forked_from]),
    [
      ["D D", undefined],
      ["D AS-F D", ID],
    ],
  );
});

test("two lines that part from a third at one place, and later from each other, all survive", async () => {
  const lines = ["D D", "D AS-F D", "D AS-F U"];
  assert.deepEqual(await logs(...[...lines, ...lines].map((log) => game(log))), lines);
});

test("another deal under the same id is not mistaken for the same game", async () => {
  assert.deepEqual(await logs(game("D"), game("D D", { deal: 7 })), ["D", "D D"]);
});

test("fork ids are the pinned ones, which the server makes too", () => {
  const pinned = JSON.parse(readFileSync(new URL("forks.json", import.meta.url), "utf8"));
  for (const { stored, offered, fork } of pinned) {
    assert.equal(forkOf(game("", offered), game("", stored)).id, fork);
  }
  assert.equal(new Set(pinned.map(({ fork }) => fork)).size, 3);
});

test("the clock and hints only rise, and other facts are written once", () => {
  const known = game("D", { meta: { ms: 900, hints: 1, source: "checked" } });
  const other = game("D", { meta: { ms: 500, hints: 3, source: "link", started_at: 5 } });
  assert.deepEqual(combine(known, other).meta, {
    ms: 900,
    hints: 3,
    source: "checked",
    started_at: 5,
  });
});

test("a clock left running in another tab adds nothing to the time of a win", () => {
  const won = game("D D", { result: { won: true }, meta: { ms: 900 } });
  assert.equal(combine(won, game("D", { meta: { ms: 99_000 } })).meta.ms, 900);
});

test("an untouched deal is not sent, and a played one is", async () => {
  assert.equal((await stored(game("")))[0].unsent, undefined);
  assert.equal((await stored(game(""), game("D")))[0].unsent, 1);
});

test("new ids are distinct version 4 UUIDs", () => {
  const ids = new Set(Array.from({ length: 2000 }, newGameId));
  assert.equal(ids.size, 2000);
  for (const id of ids)
    assert.match(id, /^[\da-f]{8}-[\da-f]{4}-4[\da-f]{3}-8[\da-f]{3}-[\da-f]{12}$/);
});

test("a clock never goes back as a game goes on, and stands once it has ended", () => {
  const [first, second] = [
    game("D", { meta: { ms: 23_000 } }),
    game("D D", { meta: { ms: 2000 } }),
  ];
  const ended = game("D", { meta: { ms: 2000, ended_at: 5 } });
  const times = (a, b) => [combine(a, b).meta.ms, combine(b, a).meta.ms];

  assert.deepEqual(times(first, second), [23_000, 23_000]);
  assert.deepEqual(times(first, ended), [2000, 2000]);
});

test("a game that is here already is never marked as imported, or as a later try", () => {
  const marked = game("D D", { meta: { imported: true, later_try: true } });
  assert.deepEqual(combine(game("D"), marked).meta, {});
});

test("no redeals and unlimited redeals are different games", () => {
  assert.equal(sameLine(game("D", { redeals: 0 }), game("D")), false);
});
