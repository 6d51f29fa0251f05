/** A closing page may not live to finish a transaction, so each save goes to localStorage first. */
import { deviceStorage } from "../lib/web-storage.js";
import { isSavedGame } from "./record.js";

/** @import { SavedGame } from "./record.js" */

export const UNSAVED = "unsaved";

/** A page that could not read the disk knows no era. @type {(game: SavedGame, era: number | null) => void} */
export const noteUnsaved = (game, era) => deviceStorage.set(`${UNSAVED}.${game.id}`, { game, era });

/** Those of an earlier era were cleared. @type {(era: number) => SavedGame[]} */
export const unsavedGames = (era) =>
  deviceStorage.keys(UNSAVED).flatMap((key) => {
    const left = deviceStorage.get(key);
    if (isSavedGame(left?.game) && (left.era ?? era) >= era) return left.game;
    deviceStorage.set(key, null);
    return [];
  });

/** @type {(id: string, isDone: (game: SavedGame) => boolean) => void} */
export function dropUnsaved(id, isDone) {
  for (const key of deviceStorage.keys(UNSAVED)) {
    const game = key.endsWith(id) && deviceStorage.get(key)?.game;
    if (game && isDone(game)) deviceStorage.set(key, null);
  }
}
