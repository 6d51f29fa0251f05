/** Reading all of a device's games, in pieces, so that saves get in between. */

import { splitLog } from "../rules/notation.js";
import { answer, LONG_PATIENCE_SECONDS, summaryKey } from "./database.js";
import { isSavedGame } from "./record.js";

/** @import { Change } from "./database.js" */
/** @import { Library } from "./library.js" */
/** @import { SavedGame } from "./record.js" */

/** @typedef {SavedGame & {length: number}} Summarised */

const PIECE_GAMES = 500;
const DIGITS = [..."0123456789abcdef"];

/** @type {(change: Change, range?: IDBKeyRange, count?: number) => Promise<any[]>} */
async function stored({ transaction }, range, count) {
  const request = transaction?.objectStore("games").getAll(range, count);
  return request ? answer(request, LONG_PATIENCE_SECONDS) : [];
}

/** @type {(start: string) => IDBKeyRange} */
const startingWith = (start) => IDBKeyRange.bound(start, `${start}\uffff`);

/**
 * Adds what the disk would not take.
 * @type {<T extends SavedGame>(library: Library, games: T[], shape: (game: SavedGame) => T) => Promise<T[]>}
 */
async function withUnwritten(library, games, shape) {
  const unwritten = await library.read((change) => new Map(change.unwritten.games));
  if (!unwritten.size) return games;
  const added = [...unwritten.values()].filter(isSavedGame).map(shape);
  return [...games.filter(({ id }) => !unwritten.has(id)), ...added];
}

/** @type {(library: Library) => Promise<SavedGame[]>} */
export async function allGames(library) {
  const games = [];
  for (let range, isFull = true; isFull; ) {
    /** @type {IDBKeyRange | undefined} */
    const after = range;
    const [keys, piece] = await library.read(async (change) => {
      const request = change.transaction?.objectStore("games").getAllKeys(after, PIECE_GAMES);
      return [request ? await answer(request) : [], await stored(change, after, PIECE_GAMES)];
    });
    games.push(...piece.filter(isSavedGame));
    isFull = keys.length === PIECE_GAMES;
    if (isFull) range = IDBKeyRange.lowerBound(keys.at(-1), true);
  }
  return withUnwritten(library, games, (game) => game);
}

/** Its log is cut to one letter, which tells a played game from a deal. @type {(game: SavedGame) => Summarised} */
export const summarised = (game) => ({
  ...game,
  ...{ player: null, log: game.log.charAt(0), length: splitLog(game.log).length },
});

/**
 * Thousands of records are slow to read, and a few texts quick. Writing a game deletes the text
 * that holds it, and it is made again here.
 * @type {(change: Change, digit: string) => Promise<string[]>}
 */
function summaryTexts(change, digit) {
  const texts = DIGITS.map(async (second) => {
    const key = summaryKey(digit + second);
    const kept = await change.get(key, "notes");
    if (kept) return kept;
    const games = (await stored(change, startingWith(digit + second))).filter(isSavedGame);
    const text = JSON.stringify(games.map(summarised));
    // It is only a cache, so a full disk may refuse it without a word.
    if (!change.unwritten.games.size) change.transaction?.objectStore("notes").put(text, key);
    return text;
  });
  return Promise.all(texts);
}

/** Every game, `summarised`. @type {(library: Library) => Promise<Summarised[]>} */
export async function summaries(library) {
  const isLong = await library.read(async ({ transaction }) => {
    const request = transaction?.objectStore("games").getAllKeys(null, PIECE_GAMES);
    return request && (await answer(request)).length === PIECE_GAMES;
  });
  if (!isLong) return (await allGames(library)).map(summarised);
  const pieces = DIGITS.map((digit) => library.change((change) => summaryTexts(change, digit)));
  const texts = (await Promise.all(pieces)).flat();
  return withUnwritten(library, JSON.parse(`[${texts.join()}]`).flat(), summarised);
}
