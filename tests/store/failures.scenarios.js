/** Damaged records, and storage that is full, blocked or goes away. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { IDBDatabase, IDBObjectStore } from "fake-indexeddb";
import { webStorage } from "../support/browser-tab.js";
import { Device, eventually, playing, playingSignedIn } from "../support/device.js";

const LOG = "AS-F KS-1 QH-1 JC-1";

function refuse() {
  throw new DOMException("no", "InvalidStateError");
}

/** Damages the table's game, and gives the next page. */
async function damaged(tab, damage) {
  const { id } = tab.game;
  await eventually(() => Object.keys(tab.device.local).some((key) => /unsaved/.test(key)), false);
  tab.close();
  const other = await tab.device.open({ localStorage: webStorage({}), fetch: async () => null });
  await other.library.change(async (change) => {
    change.writes.games.set(id, damage(await change.get(id)));
  });
  other.close();
  return tab.device.open();
}

for (const [what, damage] of Object.entries({
  "log cut": (game) => ({ ...game, log: game.log.slice(0, -2) }),
  "record cut": (game) => JSON.stringify(game).slice(0, 80),
  "fields lost": ({ id, log }) => ({ id, version: 1, log }),
})) {
  test(`a record with its ${what} is set aside, and other games survive`, async () => {
    const device = new Device();
    device.setOnline(false);
    const before = await device.open();
    before.play("D D");
    before.deal();
    const id = before.play(LOG);

    const tab = await damaged(before, damage);

    await tab.expectNotice("damaged");
    await tab.expectLogs("D D");
    assert.ok(await tab.library.read((change) => change.get(`damaged ${id}`, "notes")));
  });
}

for (const [what, damage] of Object.entries({
  unreadable: () => "{",
  "cut between entries": (game) => ({ ...game, log: "AS-F" }),
})) {
  test(`a game that is ${what} comes back from the server`, async () => {
    const { tab: before, id } = await playing(LOG);

    const tab = await damaged(before, damage);

    await tab.expectNotice("damaged");
    await tab.expectGame(id, LOG);
  });
}

test("with storage full the player is told, and nothing is lost once there is room", async (t) => {
  const { device, tab: first } = await playing("D D");
  first.close();
  let isFull = false;
  const tab = await device.open({
    localStorage: webStorage(device.local, () => isFull && refuse()),
  });
  await tab.connected();
  isFull = true;
  const put = t.mock.method(IDBObjectStore.prototype, "put", function () {
    this.transaction.abort();
  });

  tab.deal();
  tab.play("AS-F KS-1");
  await tab.expectNotice("storage is full or blocked");
  await device.expectOnServer("AS-F KS-1", "D D");

  isFull = false;
  put.mock.restore();
  await tab.playAndSend("QH-1");
  tab.close();
  device.setOnline(false);
  await (await device.open()).expectLogs("AS-F KS-1 QH-1", "D D");
});

for (const [what, lose] of Object.entries({
  breaks: ({ indexedDB }, { mock }) => {
    mock.method(IDBDatabase.prototype, "transaction", refuse);
    mock.method(indexedDB, "open", refuse);
  },
  "is purged": ({ indexedDB }) =>
    new Promise((onsuccess) => Object.assign(indexedDB.deleteDatabase("solitaire"), { onsuccess })),
})) {
  test(`after a sign-out, no move is dropped when the database ${what}`, async (t) => {
    const { device, tab: account } = await playingSignedIn();
    await account.leave("/accounts/logout/");
    account.close();
    const { tab, id } = await playing("D D", device);

    await lose(device, t);
    await tab.playAndSend("D D D");

    await device.expectOnServer("D D D D D");
    tab.close();
    device.setOnline(false);
    await (await device.open()).expectGame(id, "D D D D D");
  });
}

test("persistent storage is asked for once, when there is something to keep", async () => {
  const device = new Device();
  let asked = 0;
  const navigator = { storage: { persist: async () => asked++ } };
  const tab = await (await device.open({ navigator })).connected();
  assert.equal(asked, 0);

  await tab.playAndSend("D");
  await (await device.open({ navigator })).playAndSend("D");

  assert.equal(asked, 1);
});
