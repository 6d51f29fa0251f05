/** A way to a goal within its moves. Like a hint, it sees every card, and it may miss one. */
import { faceDown, meetsGoal } from "../../rules/goals.js";
import { isOutOfMoves, leftToSend, leftToTurn } from "./goals.js";
import { wayTo } from "./search.js";
import { essence, stepsFrom } from "./steps.js";

/** @import { Goal } from "../../rules/goals.js" */
/** @import { Move } from "../../rules/notation.js" */
/** @import { Position } from "../../rules/position.js" */
/** @import { Node } from "./search.js" */

/** @type {(position: Position, goal: Goal) => number} */
function workLeft(position, goal) {
  const { columns, hidden, stock, waste } = position;
  let work = 6 * leftToTurn(position, goal) + 2 * faceDown(position) + stock.length + waste.length;
  for (const card of leftToSend(position, goal)) {
    const at = columns.findIndex((column) => column.includes(card));
    work += 6 + (at < 0 ? 2 : 4 * Math.max(0, hidden[at] - columns[at].indexOf(card)));
  }
  return work;
}

/**
 * A beam search: of the positions that take equally many moves, only the best `width` go on.
 * @type {(start: Position, goal: Goal, width: number) => Generator<void, Move[] | null>}
 */
export function* findRoute(start, goal, width) {
  /** @type {(Node & {work: number})[][]} */
  const byMoves = [[{ moves: [], after: start, work: 0 }]];
  const seen = new Set();
  for (let spent = 0; spent < byMoves.length; spent++) {
    let room = width;
    for (const parent of byMoves[spent]?.sort((a, b) => a.work - b.work) ?? []) {
      if (meetsGoal(parent.after, goal)) return wayTo(parent);
      const key = `${parent.after.waste.length} ${essence(parent.after)}`;
      if (seen.has(key) || room-- <= 0) continue;
      seen.add(key);
      for (const { moves, after } of stepsFrom(parent.after)) {
        if (isOutOfMoves(after, goal)) continue;
        const later = spent + moves.length;
        byMoves[later] ??= [];
        byMoves[later].push({ moves, after, parent, work: workLeft(after, goal) });
      }
      yield;
    }
    byMoves[spent] = [];
  }
  return null;
}
