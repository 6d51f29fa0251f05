/**
 * From version 1 of the database, which kept Vegas games in `notes` under `[era, id]`. Those of an
 * earlier era were cleared, or hidden for an account that had been signed out.
 */
import { deviceStorage, tabStorage } from "../lib/web-storage.js";

/** @import { Device } from "./database.js" */
/** @import { SavedGame } from "./record.js" */

/** An upgrade may end at any `await` that is not for its own requests. @type {(request: IDBRequest) => Promise<any>} */
const result = (request) =>
  new Promise((resolve) => {
    request.onsuccess = () => resolve(request.result);
  });

function moveKeys() {
  for (const key of deviceStorage.keys("current.vegas:")) {
    deviceStorage.set(key.replace("vegas:", ""), deviceStorage.get(key));
  }
  for (const start of ["current.vegas:", "moved."]) deviceStorage.clear(start);
  const paused = tabStorage.getText("paused");
  if (paused) deviceStorage.set("paused", [paused]);
}

/** @param {IDBTransaction} transaction */
export async function migrate(transaction) {
  transaction.addEventListener("complete", moveKeys);
  const [games, notes] = ["games", "notes"].map((name) => transaction.objectStore(name));
  const arrays = IDBKeyRange.lowerBound([]);
  /** @type {Device & {vegasOwner?: string}} */
  const { vegasOwner, ...device } = { era: 0, ...(await result(notes.get("device"))) };
  const { player, epoch, era, waiting = [] } = device;
  /** @type {[number, string][]} */
  const keys = await result(notes.getAllKeys(arrays));
  /** @type {SavedGame[]} */
  const stored = await result(notes.getAll(arrays));
  /** @type {Map<unknown, SavedGame[]>} */
  const hidden = new Map(waiting.map((account) => [account, []]));

  stored.forEach((game, at) => {
    const [gameEra, id] = keys[at];
    // The first release changed the player, or met a restored server, without seeing these games.
    const isKnown = gameEra === era && vegasOwner === `${player} ${epoch}`;
    if (isKnown) games.put(game, id);
    else if (gameEra === era || (player && game.player === player)) {
      games.put({ ...game, player, unsent: game.log ? 1 : undefined, refused: undefined }, id);
    } else hidden.get(game.player)?.push(game);
  });
  for (const [account, own] of hidden) {
    const key = `waiting ${account}`;
    notes.put([...((await result(notes.get(key))) ?? []), ...own], key);
  }
  notes.delete(arrays);
  notes.put(device, "device");
}
