/** Which games count. game/stats/families.py is its twin. */
import { countsFor } from "../rules/modes.js";

/** @import { SavedGame } from "../store/record.js" */

/** @type {(a: SavedGame, b: SavedGame) => number} */
const byId = (a, b) => (a.id < b.id ? -1 : 1);

/** @type {(a: SavedGame, b: SavedGame) => number} */
export const byStart = (a, b) => (a.meta.started_at ?? 0) - (b.meta.started_at ?? 0) || byId(a, b);

/** @type {(game: SavedGame) => number} */
const finishTime = ({ meta }) => meta.finished_at ?? Number.MAX_SAFE_INTEGER;

/** Wins before the rest, the first win first, then the most dollars. @type {(a: SavedGame, b: SavedGame) => number} */
const byClaim = (a, b) =>
  Number(b.result.won) - Number(a.result.won) ||
  finishTime(a) - finishTime(b) ||
  (b.result.vegas ?? 0) - (a.result.vegas ?? 0) ||
  byId(a, b);

/**
 * Joins each fork to its parent, which may be missing; an imported file may even hold a loop.
 * @param {readonly SavedGame[]} games
 * @returns {(id: string) => string} The family's name for any of its ids.
 */
function joinForks(games) {
  /** @type {Map<string, string>} */
  const parents = new Map();
  /** @param {string} id */
  const familyOf = (id) => {
    for (let parent = parents.get(id); parent; parent = parents.get(id)) {
      const next = parents.get(parent) ?? parent;
      parents.set(id, next);
      id = next;
    }
    return id;
  };
  for (const { id, meta } of games) {
    if (!meta.forked_from) continue;
    const [child, parent] = [familyOf(id), familyOf(meta.forked_from)];
    if (child !== parent) parents.set(child, parent);
  }
  return familyOf;
}

/**
 * One game for each family of forks (its first win, if it has one), in the order they were
 * started. Untouched deals and games whose mode does not count are left out.
 * @param {readonly SavedGame[]} games
 */
export function countedGames(games) {
  const familyOf = joinForks(games);
  /** @type {Map<string, SavedGame>} */
  const chosen = new Map();
  for (const game of games) {
    if (!game.log || !countsFor(game.meta, "statistics")) continue;
    const family = familyOf(game.id);
    const rival = chosen.get(family);
    if (!rival || byClaim(game, rival) < 0) chosen.set(family, game);
  }
  return [...chosen.values()].sort(byStart);
}
