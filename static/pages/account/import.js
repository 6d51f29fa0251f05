/**
 * Importing happens on the device, by the rule that joins any two copies of a game. The outbox
 * then takes the games to the server one by one, so no upload limit applies.
 */

import { paysDollars } from "../../rules/variants.js";
import { seatArrivals } from "../../store/arrivals.js";
import { summaries } from "../../store/history.js";
import { keep } from "../../store/record.js";
import {
  FIGURE_SETTINGS,
  readPreferences,
  writePreferences,
} from "../../store/stored-preferences.js";
import { gettext } from "../../text/catalogue.js";
import { ArchiveError, MAX_FILE_BYTES, parseArchive, parseGame } from "./archive.js";

/** @import { Library } from "../../store/library.js" */
/** @import { SavedGame } from "../../store/record.js" */
/** @typedef {{changed: number, unchanged: number, rejected: string[]}} Imported */

const BATCH = 200;

/**
 * @param {Library} library
 * @param {SavedGame[]} games
 * @returns {Promise<SavedGame[]>} Those that were new, or added something.
 */
const keepAll = (library, games) =>
  library.change(async (change) => {
    for (const game of games) await keep(change, game);
    return [...change.writes.games.values()];
  });

/** FileReader heeds a byte-order mark; Blob's `text` takes UTF-8 only. @type {(file: Blob) => Promise<string>} */
const readText = (file) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(new ArchiveError(gettext("That file could not be opened.")));
    reader.readAsText(file);
  });

/**
 * A bad game is reported and the rest go in. Rejects with ArchiveError if the file itself is bad.
 * @param {Library} library
 * @param {Blob} file
 * @param {(fraction: number) => void} [onProgress]
 * @returns {Promise<Imported>}
 */
export async function importArchive(library, file, onProgress) {
  if (file.size > MAX_FILE_BYTES) {
    const size = MAX_FILE_BYTES / 2 ** 20;
    throw new ArchiveError(gettext("That file is over %(size)s MB: too big to import.", { size }));
  }
  const { games, preferences, name } = parseArchive(await readText(file));
  // A game that may be someone else's takes no place on a board, unless the player has it already.
  const mark = name && name === library.name ? {} : { imported: true };
  const hasFigures = (await summaries(library)).some(({ log, meta }) => log && paysDollars(meta));
  /** @type {SavedGame[]} */
  const changed = [];
  /** @type {string[]} */
  const rejected = [];
  for (let start = 0; start < games.length; start += BATCH) {
    const batch = games.slice(start, start + BATCH).flatMap((game, index) => {
      try {
        const parsed = parseGame(game);
        return { ...parsed, meta: { ...parsed.meta, ...mark } };
      } catch (error) {
        if (!(error instanceof ArchiveError)) throw error;
        const values = { number: start + index + 1, fault: error.message };
        rejected.push(gettext("Game %(number)s: %(fault)s", values));
        return [];
      }
    });
    changed.push(...(await keepAll(library, batch)));
    onProgress?.(start / games.length);
  }
  await seatArrivals(library, changed, { offer: false });
  // Settings already chosen here stay as they are, and so does a running total.
  const chosen = readPreferences();
  const missing = Object.entries(preferences).filter(
    ([key]) => !(key in chosen || (hasFigures && FIGURE_SETTINGS.includes(key))),
  );
  if (missing.length) writePreferences(Object.fromEntries(missing));
  const unchanged = games.length - rejected.length - changed.length;
  return { changed: changed.length, unchanged, rejected };
}
