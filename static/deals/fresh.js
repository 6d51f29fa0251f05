/** Checked deals that nobody has played: random deals for which the solver finds a line. */
import { randomDeal } from "../rules/deals.js";
import { dealPosition } from "../rules/position.js";
import { settingsKey } from "../rules/variants.js";
import { findLine, PROVEN_REDEALS } from "../solver/find.js";
import { poolDeal } from "./pool.js";

/** @import { Settings } from "../rules/position.js" */
/** @typedef {{deal: number, fresh: boolean, line: string[] | null}} CheckedDeal */
/** @typedef {{draw: number, redeals?: number | null}} Wanted */

// Most lines are found early or not at all, so trying another deal beats searching on.
const NODES_A_DEAL = 1000;
const DEALS_A_SEARCH = 200;
const DEALS_IN_HAND = 3;
// Drawing the table takes the rest of 150 ms on a slow phone.
const PATIENCE_MS = 50;
// The cards of the last deal have landed by then.
const REFILL_AFTER_MS = 700;

/** By the settings of their proofs. @type {Record<string, Promise<CheckedDeal | null>[]>} */
const inHand = {};

/** A line within one redeal serves every limit but none. @type {(wanted: Wanted) => Settings} */
const proofFor = ({ draw, redeals }) => ({ draw, redeals: redeals === 0 ? 0 : PROVEN_REDEALS });

/** The searches whose deals come next. @param {Wanted} wanted */
function searchesFor(wanted) {
  const key = settingsKey(proofFor(wanted));
  inHand[key] ??= [];
  return inHand[key];
}

/** @param {Wanted} wanted */
async function search(wanted) {
  for (let tried = 0; tried < DEALS_A_SEARCH; tried++) {
    const deal = randomDeal();
    const opening = dealPosition(deal, proofFor(wanted));
    const { line } = await findLine(opening, { nodes: NODES_A_DEAL, idly: true });
    if (line) return { deal, fresh: true, line };
  }
  return null;
}

/**
 * Finds the next few deals ahead of time, one after another, so that each comes at once.
 * @param {Wanted} wanted
 */
export function prepare(wanted, count = DEALS_IN_HAND) {
  const searches = searchesFor(wanted);
  while (searches.length < count) {
    const next = Promise.resolve(searches.at(-1)).then(() => search(wanted));
    // A solver that fails leaves the pool to deal.
    searches.push(next.catch(() => null));
  }
}

/** @type {(wanted: Wanted) => Promise<CheckedDeal | null>} */
async function fromPool({ draw, redeals }) {
  const deal = await poolDeal(draw, null, redeals);
  return deal ? { deal, fresh: false, line: null } : null;
}

/**
 * A deal with a line at this draw within these redeals. A fresh one comes with its line.
 * @param {Wanted} wanted
 * @returns {Promise<CheckedDeal | null>} Null when neither the search nor the pool has one.
 */
export async function checkedDeal(wanted) {
  prepare(wanted, 1);
  const searches = searchesFor(wanted);
  const [searching] = searches.splice(0, 1);
  /** @type {Promise<null>} */
  const patience = new Promise((giveUp) => setTimeout(giveUp, PATIENCE_MS, null));
  const found =
    (await Promise.race([searching, patience])) ?? (await fromPool(wanted)) ?? (await searching);
  // A search that was too slow goes on, and supplies the deal after this one.
  if (found && !found.fresh) searching.then((late) => late && searches.unshift(searching));
  setTimeout(prepare, REFILL_AFTER_MS, wanted);
  return found;
}
