/** Winnable deals of a chosen difficulty, under the very rules that they will be played by. */
import { nextTask } from "../lib/schedule.js";
import { deviceStorage } from "../lib/web-storage.js";
import { randomDeal } from "../rules/deals.js";
import { dealPosition } from "../rules/position.js";
import { grade, mayBe } from "../solver/difficulty.js";
import { findLine } from "../solver/find.js";
import { addressFor, loadPool, readSeen } from "./pool.js";

/** @import { Settings } from "../rules/position.js" */

const LOOKS_A_SLICE = 40;
const MOST_SHUFFLES = 20_000;
const NODES_A_DEAL = 2000;

/** @type {(deals: number[]) => number[]} */
const inAnyOrder = (deals) =>
  deals
    .map((deal) => [Math.random(), deal])
    .sort(([a], [b]) => a - b)
    .map(([, deal]) => deal);

/** @type {(deals: Iterable<number>, rules: Settings, wanted: string) => AsyncGenerator<number>} */
async function* thoseOfGrade(deals, rules, wanted) {
  let looks = 0;
  for (const deal of deals) {
    if (++looks % LOOKS_A_SLICE === 0) await nextTask();
    if (mayBe(deal, rules, wanted) && (await grade(deal, rules)) === wanted) yield deal;
  }
}

/**
 * A listed deal of that grade that the player has not met. A list's bands were measured with other
 * redeals, so they only say where to look first.
 * @param {string} address The list's.
 * @param {number | string} key The part of the list.
 * @param {Settings} rules
 * @param {string} wanted
 * @param {{orMet?: boolean}} [options] Failing that, the one met longest ago.
 * @returns {Promise<number | null>}
 */
export async function listedOfGrade(address, key, rules, wanted, { orMet } = {}) {
  const { [wanted]: likely = [], ...others } = (await loadPool(address))?.[key] ?? {};
  const unseen = new Set([likely, ...Object.values(others)].flatMap(inAnyOrder));
  const met = readSeen().filter((deal) => unseen.delete(deal));
  for await (const deal of thoseOfGrade([...unseen, ...(orMet ? met : [])], rules, wanted)) {
    deviceStorage.set("seen", [...readSeen().filter((other) => other !== deal), deal]);
    return deal;
  }
  return null;
}

function* shuffles() {
  for (let count = 0; count < MOST_SHUFFLES; count++) yield randomDeal();
}

/** @type {(rules: Settings, wanted: string) => Promise<number | null>} */
async function freshOfGrade(rules, wanted) {
  try {
    for await (const deal of thoseOfGrade(shuffles(), rules, wanted))
      if ((await findLine(dealPosition(deal, rules), { nodes: NODES_A_DEAL })).line) return deal;
  } catch {
    // A solver that fails leaves the pool to deal.
  }
  return null;
}

/** A fresh deal can take a second to find, so the next is sought meanwhile. @type {Record<string, Promise<number | null>>} */
const inHand = {};

/** From the pool or, once that has no more, a fresh one. @type {(rules: Settings, wanted: string) => Promise<number | null>} */
export async function gradedDeal({ draw, redeals }, wanted) {
  const [rules, key] = [{ draw, redeals }, `${draw} ${redeals} ${wanted}`];
  const fromPool = (/** @type {boolean} */ orMet) =>
    listedOfGrade(addressFor(redeals), draw, rules, wanted, { orMet });
  const listed = key in inHand ? null : await fromPool(false);
  if (listed) return listed;
  const fresh = await (inHand[key] ?? freshOfGrade(rules, wanted));
  if (fresh) inHand[key] = nextTask().then(() => freshOfGrade(rules, wanted));
  else delete inHand[key];
  return fresh ?? fromPool(true);
}
