/** A saved game, and how two copies of one are joined: the longer log wins, or they fork. */
import { isDeal } from "../rules/deals.js";
import { meetsGoal } from "../rules/goals.js";
import META from "../rules/meta.json" with { type: "json" };
import { splitLog } from "../rules/notation.js";
import { cardsHome, isWon } from "../rules/position.js";
import { replay } from "../rules/replay.js";
import { vegasDollars } from "../rules/score.js";
import { areSettings, paysDollars } from "../rules/variants.js";

/** docs/protocol.md explains each key. @typedef {{[Key in keyof typeof META]?: any}} Meta */

/** @type {Record<string, {type: string | string[], merge?: string}>} */
export const META_KEYS = META;
/** `vegas` is in dollars, and `met` is of `meta.goal`. @typedef {{score: number, moves: number, won: boolean, vegas?: number, met?: boolean}} Result */
/**
 * @typedef {object} SavedGame
 * @property {number} version
 * @property {string} id
 * @property {string | null} player Null until the server has named one.
 * @property {number} deal
 * @property {number} draw
 * @property {number | null} redeals
 * @property {string} log
 * @property {Result} result The score is the true one, without the win's points.
 * @property {Meta} meta
 * @property {number} updated When the log last grew, in epoch milliseconds.
 * @property {1} [unsent] The server lacks something. A number, so that it can be indexed.
 * @property {string} [refused] The server's final refusal code.
 */

export const VERSION = 1;

/**
 * @param {any} value
 * @returns {value is SavedGame}
 */
export const isSavedGame = (value) =>
  value?.version === VERSION &&
  typeof value.id === "string" &&
  typeof value.log === "string" &&
  isDeal(value.deal) &&
  areSettings(value.draw, value.redeals) &&
  !!value.result &&
  !!value.meta;

/** Won, at its goal, or ended by the player. @type {(game: SavedGame) => boolean} */
export const isOver = ({ result, meta }) => result.won || !!(result.met || meta.ended_at);

/**
 * @param {SavedGame | null | undefined} game
 * @returns {game is SavedGame & {result: {won: false}}}
 */
export const isUnfinished = (game) => !!game?.log && !isOver(game);

/** @type {(position: import("../rules/position.js").Position, meta?: Meta) => Result} */
export const resultOf = (position, meta) => ({
  score: position.score,
  moves: position.moves,
  won: isWon(position),
  ...(paysDollars(meta) && { vegas: vegasDollars(cardsHome(position)) }),
  ...(meta?.goal && { met: meetsGoal(position, meta.goal) }),
});

/** Throws RulesError. @type {(game: Pick<SavedGame, "deal" | "draw" | "redeals" | "log"> & {meta?: Meta}) => Result} */
export const replayedResult = (game) =>
  resultOf(replay(game.deal, game, game.log).position, game.meta);

/**
 * The record itself if it is sound, or a corrected copy if its log was cut between two entries.
 * @param {unknown} record
 * @returns {SavedGame | undefined}
 */
export function playable(record) {
  if (!isSavedGame(record)) return;
  try {
    const result = replayedResult(record);
    return result.moves === record.result.moves ? record : { ...record, result };
  } catch {}
}

/** @type {(bits: bigint, version: number) => string} */
const formatId = (bits, version) =>
  bits
    .toString(16)
    .padStart(32, "0")
    .replace(/(.{8})(.{4}).(.{3}).(.{3})/, `$1-$2-${version}$3-8$4-`);

/** crypto.randomUUID is missing on plain http. */
export function newGameId() {
  const [high, low] = crypto.getRandomValues(new BigUint64Array(2));
  return formatId((high << 64n) | low, 4);
}

/** Released fork ids spell unlimited as 0, so no redeals is "none". @type {(game: SavedGame) => string} */
const opening = ({ deal, draw, redeals }) =>
  `${deal} ${draw} ${redeals === null ? 0 : redeals === 0 ? "none" : redeals}`;

/** One copy is the other, or carries on from it. @type {(a: SavedGame, b: SavedGame) => boolean} */
export const sameLine = (a, b) =>
  opening(a) === opening(b) && (a.log.startsWith(b.log) || b.log.startsWith(a.log));

/**
 * `game` under an id of its own, because `other` went another way. The id is a hash (FNV-1a) of
 * where they part, so every tab, device and the server make the same one.
 * @param {SavedGame} game
 * @param {SavedGame} other
 * @returns {SavedGame}
 */
export function forkOf(game, other) {
  const theirs = splitLog(other.log);
  const entries = opening(game) === opening(other) ? splitLog(game.log) : [];
  const parting = entries.findIndex((entry, at) => entry !== theirs[at]);
  let hash = 0x6c62272e07bb014262b821756295c58dn;
  for (const letter of [...entries.slice(0, parting + 1), opening(game), game.id].join(" ")) {
    hash = BigInt.asUintN(128, (hash ^ BigInt(letter.charCodeAt(0))) * ((1n << 88n) + 0x13bn));
  }
  return { ...game, id: formatId(hash, 8), meta: { ...game.meta, forked_from: game.id } };
}

/**
 * The facts in `meta` that `known` lacks.
 * @type {(meta: Record<string, any>, known: Record<string, any>) => [string, unknown][]}
 */
const newFacts = (meta, known) =>
  Object.entries(meta).filter(([key, value]) => {
    const merge = META_KEYS[key]?.merge;
    return merge === "rises" ? value > (known[key] ?? 0) : !merge && value && !known[key];
  });

/** Of two copies on the same line. @type {(game: SavedGame, known: SavedGame) => boolean} */
export const isAhead = (game, known) =>
  game.log === known.log
    ? newFacts(game.meta, known.meta).some(([key]) => key !== "ms" || !isOver(known))
    : game.log.length > known.log.length;

/**
 * Two copies on the same line as one. Where both wrote a fact, `known` wrote it first.
 * @param {SavedGame} known
 * @param {SavedGame} game
 * @returns {SavedGame}
 */
export function combine(known, game) {
  const { log, result, updated } = game.log.length > known.log.length ? game : known;
  const meta = { ...known.meta, ...Object.fromEntries(newFacts(game.meta, known.meta)) };
  // A clock left running on an earlier position adds nothing to a game that is over.
  const over = [known, game].find((copy) => copy.log === log && isOver(copy));
  if (over?.meta.ms) meta.ms = over.meta.ms;
  return { ...known, log, result, updated, meta };
}

/**
 * Put a game played here among the stored ones, never overwriting another line.
 * @param {import("./database.js").Change} change
 * @param {SavedGame} game
 * @returns {Promise<SavedGame>} What is now stored: under another id, if it had to fork.
 */
export async function keep(change, game) {
  const stored = await change.get(game.id);
  let kept = game;
  if (isSavedGame(stored)) {
    if (!sameLine(game, stored)) return keep(change, forkOf(game, stored));
    if (!isAhead(game, stored)) return stored;
    kept = combine(stored, game);
  }
  const unsent = kept.log && !kept.refused ? 1 : undefined;
  return change.put({ ...kept, player: change.device.player, unsent });
}
