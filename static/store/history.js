/** Reading all of a device's games, in pieces, so that saves get in between. */

import { splitLog } from "../rules/notation.js";
import { answer, LONG_PATIENCE_SECONDS, summaryKey } from "./database.js";
import { isSavedGame, META_KEYS, VERSION } from "./record.js";

/** @import { Change } from "./database.js" */
/** @import { Library } from "./library.js" */
/** @import { SavedGame } from "./record.js" */

/** @typedef {SavedGame & {length: number}} Summarised */

const PIECE_GAMES = 500;
const FIELDS = Object.keys(META_KEYS);
// Objects of one shape are several times quicker to sort and sum.
const NO_META = Object.fromEntries(FIELDS.map((key) => [key, undefined]));
// A later release may have other keys, and must not misread these rows.
const HEADING = `${FIELDS}\n`;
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

/** As a row, which is half the size of an object. @type {(game: SavedGame) => unknown[]} */
function pack(game) {
  const { id, deal, draw, redeals, log, length, updated, unsent, refused, result } =
    summarised(game);
  const meta = FIELDS.map((key) => /** @type {Record<string, unknown>} */ (game.meta)[key]);
  return [id, deal, draw, redeals, log, length, updated, unsent ?? 0, refused ?? 0, result, meta];
}

/** @type {(row: any[]) => Summarised} */
function unpack(row) {
  /** @type {Record<string, unknown>} */
  const meta = { ...NO_META };
  for (let at = 0; at < FIELDS.length; at++)
    if (row[10][at] !== null) meta[FIELDS[at]] = row[10][at];
  return {
    version: VERSION,
    player: null,
    id: row[0],
    deal: row[1],
    draw: row[2],
    redeals: row[3],
    log: row[4],
    length: row[5],
    updated: row[6],
    unsent: row[7] || undefined,
    refused: row[8] || undefined,
    result: row[9],
    meta,
  };
}

/**
 * Thousands of records are slow to read, and a few texts quick. Writing a game deletes the text
 * that holds it, and it is made again here.
 * @type {(change: Change, start: string) => Promise<string>}
 */
async function summaryText(change, start) {
  const games = (await stored(change, startingWith(start))).filter(isSavedGame);
  const text = HEADING + JSON.stringify(games.map(pack));
  // It is only a cache, so a full disk may refuse it without a word.
  change.transaction?.objectStore("notes").put(text, summaryKey(start));
  return text;
}

/** Undefined if the history is short. @type {(change: Change) => Promise<Map<string, string> | undefined>} */
async function keptTexts({ transaction }) {
  if (!transaction) return;
  const [notes, range] = [transaction.objectStore("notes"), startingWith(summaryKey(""))];
  const few = transaction.objectStore("games").getAllKeys(null, PIECE_GAMES);
  const requests = [few, notes.getAllKeys(range), notes.getAll(range)];
  const [ids, keys, texts] = await Promise.all(
    requests.map((each) => answer(each, LONG_PATIENCE_SECONDS)),
  );
  if (ids.length < PIECE_GAMES) return;
  return new Map(
    keys.map((/** @type {string} */ key, /** @type {number} */ at) => [key, texts[at]]),
  );
}

/** Every game, `summarised`. @type {(library: Library) => Promise<Summarised[]>} */
export async function summaries(library) {
  const kept = await library.read(keptTexts);
  if (!kept) return (await allGames(library)).map(summarised);
  /** @type {Summarised[]} */
  const games = [];
  for (const digit of DIGITS) {
    const starts = DIGITS.map((second) => digit + second);
    const texts = starts.map((start) => kept.get(summaryKey(start)) ?? "");
    const isSound = (/** @type {string} */ text) => text.startsWith(HEADING);
    const mend = (/** @type {Change} */ change) =>
      Promise.all(
        texts.map((text, at) => (isSound(text) ? text : summaryText(change, starts[at]))),
      );
    for (const text of texts.every(isSound) ? texts : await library.change(mend)) {
      for (const row of JSON.parse(text.slice(HEADING.length))) games.push(unpack(row));
    }
  }
  return withUnwritten(library, games, summarised);
}
