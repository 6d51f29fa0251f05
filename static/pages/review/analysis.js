/** What the solver finds in a game. Finding no line proves nothing, and is reported as just that. */
import { isWon } from "../../rules/position.js";
import { Replay } from "../../rules/replay.js";
import { findLine, lastWinnable } from "../../solver/find.js";

/**
 * @typedef {object} Analysis
 * @property {number} index How many of the player's moves the solver's line shares.
 * @property {Replay} solved The whole winning line, from the deal.
 */

/**
 * For a win, the solver's line from the deal; otherwise from the last position that yields one.
 * @param {Replay} played
 * @returns {Promise<Analysis | null>}
 */
export async function analyse(played) {
  const [opening] = played.positions;
  const won = isWon(played.position);
  const found = won
    ? { index: 0, ...(await findLine(opening)) }
    : await lastWinnable(played.positions);
  if (!found?.line) return null;
  const solved = new Replay(opening);
  for (const entry of [...played.line.slice(0, found.index), ...found.line]) solved.play(entry);
  // A move that the solver's own line also makes was no mistake, whatever a later search missed.
  let { index } = found;
  while (!won && played.line[index] === solved.line[index]) index++;
  return { index, solved };
}
