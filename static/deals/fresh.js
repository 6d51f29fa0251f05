/** Checked deals that nobody has played: random deals for which the solver finds a line. */
import { randomDeal } from "../rules/deals.js";
import { dealPosition } from "../rules/position.js";
import { findLine } from "../solver/find.js";
import { poolDeal } from "./pool.js";

/** @typedef {{deal: number, fresh: boolean, line: string[] | null}} CheckedDeal */

// Most lines are found early or not at all, so trying another deal beats searching on.
const NODES_A_DEAL = 1000;
const DEALS_A_SEARCH = 200;
// What is left of 150 ms on a slow phone once the table has been drawn.
const PATIENCE_MS = 90;
// The cards of the last deal have landed by then.
const SEARCH_AHEAD_AFTER_MS = 700;

/** For each draw, the search whose deal comes next. @type {Map<number, Promise<CheckedDeal | null>>} */
const searches = new Map();
let searchAhead = 0;

/** @param {number} draw */
async function search(draw) {
  for (let tried = 0; tried < DEALS_A_SEARCH; tried++) {
    const deal = randomDeal();
    const opening = dealPosition(deal, { draw, redeals: 1 });
    const { line } = await findLine(opening, { nodes: NODES_A_DEAL });
    if (line) return { deal, fresh: true, line };
  }
  return null;
}

/** A solver that fails leaves the pool to deal. @param {number} draw */
function nextSearch(draw) {
  const next = searches.get(draw) ?? search(draw).catch(() => null);
  searches.set(draw, next);
  return next;
}

/** Finds the next deal ahead of time, so that it comes at once. @param {number} draw */
export function prepare(draw) {
  clearTimeout(searchAhead);
  searchAhead = setTimeout(nextSearch, SEARCH_AHEAD_AFTER_MS, draw);
}

/** @type {(draw: number, difficulty?: string) => Promise<CheckedDeal | null>} */
async function fromPool(draw, difficulty) {
  const deal = await poolDeal(draw, difficulty);
  return deal ? { deal, fresh: false, line: null } : null;
}

/**
 * A deal with a line at this draw within one redeal. A fresh one comes with its line.
 * @param {{draw: number, difficulty?: string}} wanted Only the pool's deals have a difficulty.
 * @returns {Promise<CheckedDeal | null>} Null when neither the search nor the pool has one.
 */
export async function checkedDeal({ draw, difficulty }) {
  if (difficulty) return fromPool(draw, difficulty);
  const searching = nextSearch(draw);
  /** @type {Promise<null>} */
  const patience = new Promise((giveUp) => setTimeout(giveUp, PATIENCE_MS, null));
  const found =
    (await Promise.race([searching, patience])) ?? (await fromPool(draw)) ?? (await searching);
  // A search that was too slow goes on, and supplies the deal after this one.
  const spend = () => searches.get(draw) === searching && searches.delete(draw);
  if (found?.fresh) spend();
  else searching.then((late) => late || spend());
  prepare(draw);
  return found;
}
