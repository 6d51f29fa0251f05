/** The site's pool of checked deals, and which of them this player has met. */
import { deviceStorage } from "../lib/web-storage.js";
import { VARIANTS } from "../rules/variants.js";

/** @typedef {Record<string, Record<string, number[]>>} Pool Deals by draw or settings, then difficulty. */
/** @typedef {number | null | undefined} Redeals */

/** A few of the pool's deals. Once they have been met, the whole list is asked for. */
const SAMPLE = "/api/pool/sample";
const FIRST_WAIT_MS = 4000;
// Once there is a list, a slow network must not hold up a deal.
const REFRESH_WAIT_MS = 300;

/** By address. @type {Record<string, Pool | undefined>} */
const latest = {};
/** @type {Record<string, Promise<unknown> | null>} */
const loading = {};

/** No other line carries to a single pass, so that has a pool of its own. @param {Redeals} redeals */
export const addressFor = (redeals) => `/api/pool${redeals === 0 ? "/single-pass" : ""}`;

/** @type {(address: string, cache?: RequestCache) => Promise<void>} */
export async function fetchPool(address, cache) {
  /** @type {Pool} */
  const gaps = (await (await fetch(address, { cache })).json()).gaps;
  for (const bands of Object.values(gaps)) {
    for (const deals of Object.values(bands)) {
      for (let i = 1; i < deals.length; i++) deals[i] += deals[i - 1];
    }
  }
  latest[address] = gaps;
}

/** Fetches the list again, or gives the last one, if any, when that is slow. @param {string} address */
export async function loadPool(address) {
  loading[address] ??= fetchPool(address)
    .catch(() => {})
    .then(() => (loading[address] = null));
  const wait = latest[address] ? REFRESH_WAIT_MS : FIRST_WAIT_MS;
  await Promise.race([loading[address], new Promise((giveUp) => setTimeout(giveUp, wait))]);
  return latest[address];
}

/** @type {(redeals: Redeals) => Promise<Pool | undefined>} */
const knownPool = async (redeals) => latest[addressFor(redeals)] ?? loadPool(addressFor(redeals));

/** @type {(pool: Pool | undefined, key: number | string) => number[]} */
const dealsAt = (pool, key) => Object.values(pool?.[key] ?? {}).flat();

/** Longest ago first. Read every time, because another tab may have dealt. @returns {number[]} */
export function readSeen() {
  const seen = deviceStorage.get("seen");
  return Array.isArray(seen) ? seen : [];
}

/**
 * A deal that the player has not met or, once they have met them all, the one met longest ago.
 * @param {string} address The list's.
 * @param {number | string} key The part of the list.
 * @param {string | null} [difficulty] "easy", "medium" or "hard"; any when left out.
 * @returns {Promise<number | null>} Null when the list has none, or cannot be fetched.
 */
export async function listedDeal(address, key, difficulty) {
  // Asked afresh for each deal, since a curator may have retired one.
  const pool = await loadPool(address);
  const unseen = new Set(difficulty ? pool?.[key]?.[difficulty] : dealsAt(pool, key));
  const met = readSeen();
  const [oldest] = met.filter((deal) => unseen.delete(deal));
  const deal =
    [...unseen][Math.floor(Math.random() * unseen.size)] ?? (address === SAMPLE ? null : oldest);
  if (!deal) return null;
  deviceStorage.set("seen", [...met.filter((other) => other !== deal), deal]);
  return deal;
}

/** @type {(draw: number, difficulty?: string | null, redeals?: Redeals) => Promise<number | null>} */
export const poolDeal = (draw, difficulty, redeals) =>
  listedDeal(addressFor(redeals), draw, difficulty);

/** For a page that opens with no game, and has the sample preloaded. @type {typeof poolDeal} */
export const openingDeal = async (draw, difficulty, redeals) =>
  (redeals !== 0 && (await listedDeal(SAMPLE, draw, difficulty))) ||
  poolDeal(draw, difficulty, redeals);

/**
 * Counts deals played elsewhere (another device, an import, a link) as met.
 * @param {number[]} deals
 * @param {Redeals} [redeals] Chooses the pool.
 */
export async function markSeen(deals, redeals) {
  const pool = await knownPool(redeals);
  const unseen = new Set(VARIANTS.draw.flatMap((draw) => dealsAt(pool, draw)));
  const met = readSeen();
  for (const deal of met) unseen.delete(deal);
  const added = deals.filter((deal) => unseen.delete(deal));
  if (added.length) deviceStorage.set("seen", [...met, ...added]);
}

/**
 * Whether the pool holds a line for this deal and draw within the redeals. A turn-3 line also wins
 * at turn 1; nothing carries the other way.
 * @param {number} deal
 * @param {number} draw
 * @param {Redeals} [redeals]
 */
export async function inPool(deal, draw, redeals) {
  const pool = await knownPool(redeals);
  return dealsAt(pool, draw).includes(deal) || dealsAt(pool, 3).includes(deal);
}
