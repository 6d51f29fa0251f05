/** Curators' collections of deals, and how far a player is through each. */
import { countsFor } from "../rules/modes.js";
import { LANGUAGE } from "../text/format.js";

/** @import { SavedGame } from "../store/record.js" */
/** @typedef {{slug: string, draw: number, deals: number[], title: string, about: string}} Collection */

const PATIENCE_MS = 15_000;

/**
 * Offline, the service worker answers with the last list.
 * @param {RequestCache} [cache] With "no-cache" it waits for the site, however slow.
 * @returns {Promise<Collection[] | null>} Null if there is no list to be had.
 */
export async function fetchCollections(cache) {
  try {
    const signal = AbortSignal.timeout?.(PATIENCE_MS);
    const { collections } = await (await fetch("/api/collections", { cache, signal })).json();
    return collections.map((/** @type {any} */ { translations, ...own }) => ({
      ...own,
      ...translations[LANGUAGE],
    }));
  } catch {
    return null;
  }
}

/** A game's `meta.collection`. It names the deal, since a curator may change the order. @type {(slug: string, deal: number) => string} */
export const keyFor = (slug, deal) => `${slug}-${deal}`;

/** @param {string} [key] */
export function parseKey(key = "") {
  const [, slug, deal] = key.match(/^(.+)-(\d+)$/) ?? [];
  return { slug, deal: Number(deal) };
}

/**
 * For each of its deals. A win of the same cards at the same draw counts wherever it was played.
 * @type {(collection: Collection, games: SavedGame[]) => ("won" | "tried" | "new")[]}
 */
export function progressIn({ deals, draw }, games) {
  const tries = games.filter(
    (game) =>
      deals.includes(game.deal) &&
      game.draw === draw &&
      game.log &&
      countsFor(game.meta, "statistics"),
  );
  return deals.map((deal) => {
    const own = tries.filter((game) => game.deal === deal);
    if (!own.length) return "new";
    return own.some(({ result }) => result.won) ? "won" : "tried";
  });
}
