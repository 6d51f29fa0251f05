/**
 * A seat is an address that holds one game. An unfinished game leaves its seat only when the player,
 * with that game before them, chose another. arrival-rule.js has the rest of the rule.
 */
import { MODES, modeOf } from "../rules/modes.js";
import { splitLog } from "../rules/notation.js";
import { isUnfinished } from "./record.js";

/** @import { Meta, SavedGame } from "./record.js" */

/** @typedef {Pick<SavedGame, "deal" | "draw" | "redeals" | "meta"> & {id?: string}} Start */

/**
 * A page opens at a seat's address. With `keepWon`, a game that is over stays on show.
 * @typedef {{kind: "visit", seat: string, keepWon?: boolean}} Visit
 */

/**
 * The player asks for a game: a new one, the same deal again, or a saved one. `at` is their seat,
 * and `leaving` the id of the game that they are giving up for it.
 * @typedef {{kind: "deal" | "replay" | "resume", game: Start, at?: string, leaving?: string}} Ask
 */

/** @typedef {Visit | Ask} Action */
/** @typedef {Record<string, SavedGame | null | undefined>} Seats */

/**
 * @typedef {object} Outcome
 * @property {string} seat
 * @property {SavedGame | null} [game] What the seat is to hold. A visit that gets none deals.
 */

// The names are stored, in `current.<seat>`. The others are `<mode>:<key>`.
export const MAIN = "game";
export const TURN_3 = "turn-3";
/** No shared seat at all: the game is at its own address, `/?game=ID`. */
export const OWN = "own";

/** The mode that a seat belongs to, if any. @type {(seat: string) => string | undefined} */
export const modeAt = (seat) => seat.match(/^(\w+):/)?.[1];

/** Its games name it in their `meta`. @type {(seat: string) => boolean} */
export const hasOneDeal = (seat) => !!MODES[String(modeAt(seat))]?.address;

/**
 * The seat that a game's `meta` names for a mode. A game from a file is in nobody's challenge.
 * @type {(meta: Record<string, any>, mode?: string) => string | undefined}
 */
export const namedSeat = (meta, mode = modeOf(meta)) =>
  MODES[mode].address &&
  !(MODES[mode].adopts && meta.imported) &&
  meta[mode] &&
  `${mode}:${meta[mode]}`;

/** The address that comes back to a seat, without a language. @type {(seat: string, id: string) => string} */
export function seatAddress(seat, id) {
  const mode = modeAt(seat);
  if (mode) return (MODES[mode].address ?? "%").replace("%", seat.slice(mode.length + 1));
  return { [MAIN]: "/", [TURN_3]: "/turn-3/" }[seat] ?? `/?game=${id}`;
}

/** What a first move there writes in `meta.table`. @type {(seat: string) => Meta} */
export function playedAt(seat) {
  if (seat === MAIN || seat === TURN_3) return { table: seat };
  return hasOneDeal(seat) ? {} : { table: "other" };
}

/**
 * What tells other devices that the player left this game. An untouched deal is never sent, so it
 * passes on the game that it replaced.
 * @type {(game?: SavedGame | null) => Meta}
 */
export function replacing(game) {
  if (game?.log) return { replaced: game.id, replaced_length: splitLog(game.log).length };
  const { replaced, replaced_length } = game?.meta ?? {};
  return replaced ? { replaced, replaced_length } : {};
}

/** @type {(action: Action) => string} */
export function wantedSeat(action) {
  if ("seat" in action) return action.seat;
  const { kind, game, at } = action;
  // A replay stays where it is, but it begins from the deal, and a link's seat is its address.
  if (kind === "replay" && at && at !== OWN) return at.replace(/[&#]log=.*/, "");
  const usual = (at ?? game.meta.table) === TURN_3 && game.draw === 3 ? TURN_3 : MAIN;
  return namedSeat(game.meta) || usual;
}

/**
 * @param {Action} action
 * @param {Seats} seats What the wanted seat holds, and the main one.
 * @returns {Outcome}
 */
export function decide(action, seats) {
  const seat = wantedSeat(action);
  const held = seats[seat];
  if (action.kind === "visit") {
    if (held && (action.keepWon || !held.log || isUnfinished(held))) return { seat, game: held };
    // Version 1 of the save has the game of /turn-3/ at the main seat, with no `meta.table`.
    const main = seats[MAIN];
    const isThere = seat === TURN_3 && isUnfinished(main) && main.draw === 3 && !main.meta.table;
    return { seat, game: isThere ? main : null };
  }
  const isChosen = seat === action.at || [action.game.id, action.leaving].includes(held?.id ?? "");
  return { seat: isChosen || !isUnfinished(held) ? seat : OWN };
}
