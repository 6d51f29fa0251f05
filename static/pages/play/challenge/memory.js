/** The challenges that this device has seen, so that their tables open with no network. */

import { inLanguage } from "../../../lib/addresses.js";
import { deviceStorage } from "../../../lib/web-storage.js";
import { seatAddress } from "../../../store/seats.js";

/** @typedef {{code: string, deal: number, draw: number, redeals: number | null}} Cards */
/**
 * A row of the standings. docs/challenges.md explains each field.
 * @typedef {object} Player
 * @property {string} id
 * @property {string} name
 * @property {boolean} creator
 * @property {boolean} won
 * @property {boolean} gave_up
 * @property {number} home
 * @property {number} moves
 * @property {number} length
 * @property {number | null} ms
 * @property {boolean} hinted
 * @property {number} tries
 * @property {boolean} won_later
 * @property {boolean} [own]
 * @property {{won: number, first: number}} [tally]
 */
/**
 * @typedef {object} Details
 * @property {Player[]} players
 * @property {number} number
 * @property {number} deals
 * @property {boolean} closed
 * @property {boolean} removed
 * @property {string | null} previous
 * @property {string | null} next
 * @property {string | null} game The id of the player's own game that counts.
 */
/** @typedef {Cards & Partial<Details>} View */
/** @typedef {Cards & {number: number, name: string, others: string[], changed: number}} Listed */

const KEY = "challenge.";
const MOST_KEPT = 20;

/** @type {(code: string) => string} */
export const challengeSeat = (code) => `challenge:${code}`;

/** @type {(code: string) => string} */
export const challengePath = (code) => inLanguage(seatAddress(challengeSeat(code), ""));

/** The player's own, as last fetched. @type {() => Listed[]} */
export const keptList = () => deviceStorage.get("challenge-list") ?? [];

/** @type {(code: string) => View | null} */
export const recall = (code) => deviceStorage.get(KEY + code)?.view ?? null;

/** @type {(code: string) => void} */
export const forget = (code) => deviceStorage.set(KEY + code, null);

/** @param {View} view */
export function remember(view) {
  deviceStorage.set(KEY + view.code, { view, at: Date.now() });
  const keptAt = (/** @type {string} */ key) => deviceStorage.get(key)?.at ?? 0;
  const keys = deviceStorage.keys(KEY);
  if (keys.length <= MOST_KEPT) return;
  keys.sort((a, b) => keptAt(b) - keptAt(a));
  for (const key of keys.slice(MOST_KEPT)) deviceStorage.set(key, null);
}
