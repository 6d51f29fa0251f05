/** The shortest way to a goal, breadth first, with turns of the stock free. */
import { faceDown, meetsGoal } from "../../rules/goals.js";
import { applyMove, fitsFoundation } from "../../rules/moves.js";
import { FOUNDATION } from "../../rules/notation.js";
import { isWon } from "../../rules/position.js";
import { isWin } from "./goals.js";
import { essence, stepsFrom, stockSteps } from "./steps.js";

/** @import { Goal } from "../../rules/goals.js" */
/** @import { Move } from "../../rules/notation.js" */
/** @import { Position } from "../../rules/position.js" */
/** @import { Step } from "./steps.js" */
/** With neither, the search gave up at its bound. @typedef {{way: Move[] | null, isOutOfReach: boolean}} Finding */
/** @typedef {Step & {parent?: Node}} Node */

/** @type {(node?: Node) => Move[]} */
export const wayTo = (node) => (node ? [...wayTo(node.parent), ...node.moves] : []);

/** The win that takes nothing but sending cards home, if there is one. @param {Position} start */
export function sendingHome(start) {
  /** @type {Move[]} */
  const moves = [];
  for (let position = start; !isWon(position); ) {
    const { columns, foundations } = position;
    const isDue = (/** @type {number} */ card) => fitsFoundation(card, foundations);
    const card = columns.flatMap((column) => column.slice(-1)).find(isDue);
    if (card !== undefined) {
      moves.push({ card, to: FOUNDATION });
      position = applyMove(position, { card, to: FOUNDATION });
      continue;
    }
    const [step] = stockSteps(position, (each) => (isDue(each) ? [FOUNDATION] : []));
    if (!step) return null;
    moves.push(...step.moves);
    position = step.after;
  }
  return moves;
}

/** @type {(position: Position, goal: Goal) => Move[] | null} */
function ending(position, goal) {
  if (isWin(goal) && !faceDown(position)) return sendingHome(position);
  return meetsGoal(position, goal) ? [] : null;
}

/**
 * For a goal with no limit on moves. It looks at `bound` positions or so.
 * @type {(start: Position, goal: Goal, bound: number) => Generator<void, Finding>}
 */
export function* findWay(start, goal, bound) {
  const atOnce = ending(start, goal);
  if (atOnce) return { way: atOnce, isOutOfReach: false };
  /** @type {Node[]} */
  const queue = [{ moves: [], after: start }];
  const seen = new Set([essence(start)]);
  for (const parent of queue) {
    if (seen.size > bound) return { way: null, isOutOfReach: false };
    for (const { moves, after } of stepsFrom(parent.after)) {
      const key = essence(after);
      if (seen.has(key)) continue;
      const rest = ending(after, goal);
      if (rest) return { way: [...wayTo(parent), ...moves, ...rest], isOutOfReach: false };
      seen.add(key);
      queue.push({ moves, after, parent });
    }
    yield;
  }
  return { way: null, isOutOfReach: true };
}
