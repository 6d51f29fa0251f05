/** Narrowing the figures to a kind of game. */
import { firstTries, isClean } from "../../stats/first-tries.js";

/** @import { Summarised } from "../../store/history.js" */

/**
 * @param {Summarised[]} games
 * @param {{deals: string, isCleanOnly: boolean}} kind `deals` is a grade, "shuffle" or "any".
 */
export function gamesOfKind(games, { deals, isCleanOnly }) {
  const tries = isCleanOnly ? firstTries(games).filter(isClean) : games;
  if (deals === "any") return tries;
  return tries.filter(({ meta }) => (deals === "shuffle" ? meta.source : meta.grade) === deals);
}
