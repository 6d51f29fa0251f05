/** Which mode a game is in, and what it counts for. The server reads modes.json too. */
import table from "./modes.json" with { type: "json" };

/**
 * @typedef {object} ModeFacts
 * @property {Record<string, unknown>} when What its games have in `meta`. True is any value.
 * @property {string[]} counts
 * @property {string} [address] For a mode with a seat for each value of the `meta` key that bears
 *   its name. That value takes the place of "%".
 * @property {boolean} [adopts] It may take in a game that began in another mode.
 */

/** @type {Record<string, ModeFacts>} */
export const MODES = table;

const NAMES = Object.keys(MODES);

/** @type {(meta: Record<string, unknown>, when: Record<string, unknown>) => boolean} */
function fits(meta, when) {
  for (const key in when)
    if (when[key] === true ? !meta[key] : meta[key] !== when[key]) return false;
  return true;
}

/** The first that fits. The last fits every game. @param {Record<string, unknown>} meta */
export const modeOf = (meta) =>
  /** @type {string} */ (NAMES.find((name) => fits(meta, MODES[name].when)));

/**
 * @param {Record<string, unknown>} meta
 * @param {"statistics" | "streak" | "board" | "total" | "standings"} what
 */
export const countsFor = (meta, what) => MODES[modeOf(meta)].counts.includes(what);
