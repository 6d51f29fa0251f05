import "fake-indexeddb/auto";
import assert from "node:assert/strict";
import { test } from "node:test";
import { deviceStorage } from "../../static/lib/web-storage.js";
import { answer, Store } from "../../static/store/database.js";
import { game } from "./games.js";

const vegas = (id, player, facts) =>
  game("D", { id, player, redeals: 0, meta: { scoring: "vegas" }, ...facts });

/** Opens what version 1 of the database held. Gives each game's `unsent`, and each note. */
async function migrated(games, notes) {
  globalThis.indexedDB = new IDBFactory();
  const request = indexedDB.open("solitaire", 1);
  request.onupgradeneeded = () => {
    const store = request.result.createObjectStore("games");
    store.createIndex("unsent", "unsent");
    for (const each of games) store.put(each, each.id);
    const noted = request.result.createObjectStore("notes");
    for (const [key, value] of notes) noted.put(value, key);
  };
  (await answer(request)).close();
  return new Store().run(async (change) => {
    const noted = change.transaction.objectStore("notes");
    const [keys, values] = [await answer(noted.getAllKeys()), await answer(noted.getAll())];
    return {
      games: Object.fromEntries((await change.list()).map(({ id, unsent }) => [id, !!unsent])),
      notes: Object.fromEntries(keys.map((key, at) => [key, values[at]])),
    };
  });
}

test("every game comes into one store, unsent and hidden ones included", async () => {
  const device = { player: "me", epoch: "e", era: 2, waiting: ["ann"] };
  const [hidden, hiddenVegas] = [game("D", { id: "a1" }), vegas("a2", "ann", { unsent: 1 })];
  deviceStorage.set("current.game", "dealt over it");
  deviceStorage.set("current.vegas:game", "unsent");

  const { games, notes } = await migrated(
    [game("D", { id: "plain" })],
    [
      ["device", { ...device, vegasOwner: "me e" }],
      ["waiting ann", [hidden]],
      [[2, "sent"], vegas("sent", "me")],
      [[2, "unsent"], vegas("unsent", "me", { unsent: 1 })],
      [[1, "a2"], hiddenVegas],
      [[0, "back"], vegas("back", "me")],
      [[0, "cleared"], vegas("cleared", "someone who signed out")],
    ],
  );

  assert.deepEqual(games, { plain: false, sent: false, unsent: true, back: true });
  assert.deepEqual(notes, { device, "waiting ann": [hidden, hiddenVegas] });
  assert.deepEqual(
    deviceStorage
      .keys("current.")
      .map((key) => deviceStorage.get(key))
      .filter(Boolean),
    ["unsent"],
  );
});

test("Vegas games that a new player or a restored server never got are sent", async () => {
  const device = { player: "me", epoch: "restored", era: 0, vegasOwner: "me e" };

  const { games } = await migrated(
    [],
    [
      ["device", device],
      [[0, "sent"], vegas("sent", "me")],
    ],
  );

  assert.deepEqual(games, { sent: true });
});
