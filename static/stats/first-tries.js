/** A first try is a game played with no knowledge of its cards. */
import { countsFor } from "../rules/modes.js";
import { byStart } from "./families.js";

/** @import { Summarised } from "../store/history.js" */

/** In the order that they were started. @param {readonly Summarised[]} games */
export function firstTries(games) {
  const met = new Set();
  // A fork has its parent's start, and must not take its place.
  const played = games.filter(({ log, meta }) => log && !meta.forked_from).sort(byStart);
  return played.filter(({ deal, meta }) => {
    const isFirst = !met.has(deal);
    met.add(deal);
    return isFirst && !meta.later_try && countsFor(meta, "statistics");
  });
}

/** It had no undo and no hint. @param {Summarised} game */
export const isClean = ({ length, result, meta }) => length === result.moves && !meta.hints;
