/** What the page asks of the solver. Searches run in a worker, and reject if they are aborted. */
import { dealPosition, redealsLeft } from "../rules/position.js";
import { settingsKey, VARIANTS } from "../rules/variants.js";
import { runJob } from "./client.js";

/** @import { Position, Settings } from "../rules/position.js" */
/** @import { Solution } from "./search.js" */

/** What a hint may spend. Every pool deal and daily is solved within it. */
export const HINT_NODES = 125_000;
/** Keeps a search within 64 MB, whatever budget is asked for. */
export const MAX_NODES = 500_000;
/** A checked deal has a line within this many redeals. */
export const PROVEN_REDEALS = 1;
const GLANCE_NODES = 1000;
const MOST_GLANCES = 250;

/**
 * The stricter settings under which this deal may have been proved, if the game has not begun.
 * @type {(position: Position) => Settings[]}
 */
function provingSettings(position) {
  if (position.moves || redealsLeft(position) < PROVEN_REDEALS) return [];
  return VARIANTS.draw
    .filter((draw) => draw >= position.settings.draw)
    .map((draw) => ({ draw, redeals: PROVEN_REDEALS }))
    .filter((proof) => settingsKey(proof) !== settingsKey(position.settings));
}

/**
 * A line that rules/ has replayed to a win, or null if none was found. With a hint's budget or more,
 * an opening is also tried as the pool and the dailies prove it, so theirs always get a line.
 * @param {Position} position
 * @param {{nodes?: number, signal?: AbortSignal, idly?: boolean}} [options] With `idly`, any other
 *   search goes first.
 * @returns {Promise<Solution>}
 */
export async function findLine(position, { nodes = HINT_NODES, signal, idly } = {}) {
  const budget = Math.min(nodes, MAX_NODES);
  const fallbacks = nodes >= HINT_NODES ? provingSettings(position) : [];
  let spent = 0;
  for (const settings of [position.settings, ...fallbacks]) {
    /** @type {Solution} */
    const solution = await runJob({ position, nodes: budget, settings, idly }, signal);
    spent += solution.nodes;
    if (solution.line) return { line: solution.line, nodes: spent };
  }
  return { line: null, nodes: spent };
}

/**
 * The latest of a game's positions from which a line is found.
 * @param {readonly Position[]} positions In the order played.
 * @param {{signal?: AbortSignal}} [options]
 * @returns {Promise<{index: number, line: string[]} | null>}
 */
export async function lastWinnable(positions, { signal } = {}) {
  /** @type {{index: number, line: string[]} | null} */
  let found = null;
  let low = -1;
  let high = positions.length;
  let ranDryAt = high;
  // A line from one position is a line from all before it, so halving finds the boundary.
  for (let index = high - 1; index > low; index = (low + high) >> 1) {
    const { line, nodes } = await findLine(positions[index], { signal });
    if (line) {
      found = { index, line };
      low = index;
    } else {
      high = index;
      if (nodes < HINT_NODES) ranDryAt = index;
    }
  }
  // A search that only ran out of budget says nothing of later positions, which may be simpler.
  for (let index = Math.min(ranDryAt - 1, high + MOST_GLANCES); index > high; index--) {
    const { line } = await findLine(positions[index], { nodes: GLANCE_NODES, signal });
    if (line) {
      found = { index, line };
      break;
    }
  }
  return found;
}

/** @type {Promise<void> | undefined} */
let warming;

/**
 * Starts the worker and solves a few deals, so that the search is compiled before a player waits on
 * it. Never rejects: a failure is reported when a search is asked for.
 */
export function warmUp() {
  warming ??= (async () => {
    for (const draw of VARIANTS.draw) {
      for (const deal of [2, 5, 6]) {
        await findLine(dealPosition(deal, { draw, redeals: PROVEN_REDEALS }), {
          nodes: 4 * GLANCE_NODES,
          idly: true,
        });
      }
    }
  })().catch(() => {
    warming = undefined;
  });
  return warming;
}
