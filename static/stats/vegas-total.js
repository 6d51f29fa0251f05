/** The running total. It is derived from the games, so every device that has them agrees on it. */

import { countsFor } from "../rules/modes.js";
import { paysDollars } from "../rules/variants.js";
import { readPreferences } from "../store/stored-preferences.js";
import { countedGames } from "./families.js";

/** @import { SavedGame } from "../store/record.js" */

/** When the total was last started afresh, in epoch milliseconds. */
export const totalSince = () => Number(readPreferences().vegasSince) || 0;

/**
 * Of the Vegas games whose first move was at `since` or later.
 * @param {readonly SavedGame[]} games
 * @param {number} since
 */
export function vegasTotal(games, since) {
  const counted = countedGames(
    games.filter(({ meta }) => paysDollars(meta) && countsFor(meta, "total")),
  );
  const results = counted.flatMap(({ meta, result }) =>
    (meta.started_at ?? 0) >= since ? (result.vegas ?? []) : [],
  );
  return { games: results.length, dollars: results.reduce((sum, each) => sum + each, 0) };
}
