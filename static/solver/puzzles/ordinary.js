/** The obvious moves: turn a card over, else go home, else play the waste, else empty a column. */
import { KING, rankOf } from "../../rules/cards.js";
import { meetsGoal } from "../../rules/goals.js";
import { applyMove, canTurn, fitsColumn, fitsFoundation } from "../../rules/moves.js";
import { FOUNDATION, TURN } from "../../rules/notation.js";

/** @import { Goal } from "../../rules/goals.js" */
/** @import { Move } from "../../rules/notation.js" */
/** @import { Position } from "../../rules/position.js" */

/** All of the first kind that the position has. @param {Position} position */
function obviousMoves(position) {
  const { columns, hidden, waste, foundations } = position;
  /** @type {Move[][]} */
  const [turning, home, played, emptying] = [[], [], [], []];
  /** @type {(card: number, kind: Move[]) => void} */
  function build(card, kind) {
    for (const [to, column] of columns.entries())
      if (fitsColumn(card, column)) kind.push({ card, to });
  }
  columns.forEach((column, at) => {
    const [card, down] = [column.at(-1), hidden[at]];
    if (card === undefined) return;
    if (fitsFoundation(card, foundations))
      (down && column.length === down + 1 ? turning : home).push({ card, to: FOUNDATION });
    if (down || rankOf(column[0]) !== KING) build(column[down], down ? turning : emptying);
  });
  for (const card of waste.slice(-1)) {
    if (fitsFoundation(card, foundations)) home.push({ card, to: FOUNDATION });
    build(card, played);
  }
  const kinds = [turning, home, played, emptying];
  return kinds.find(({ length }) => length) ?? (canTurn(position) ? [TURN] : []);
}

/**
 * Each move and where it leads, until a whole pass of the stock brings nothing.
 * @type {(start: Position) => Generator<[Move, Position]>}
 */
export function* ordinaryPlay(start) {
  for (let position = start, idleRedeals = 0; ; ) {
    const [move] = obviousMoves(position);
    idleRedeals = move === TURN ? idleRedeals + Number(!position.stock.length) : 0;
    if (!move || idleRedeals > 1) return;
    position = applyMove(position, move);
    yield [move, position];
  }
}

/** Whether the obvious moves meet the goal, whichever are chosen among equals. @type {(start: Position, goal: Goal) => boolean} */
export function isObvious(start, goal) {
  const [stack, seen] = [[start], new Set()];
  for (let position = stack.pop(); position; position = stack.pop()) {
    if (meetsGoal(position, goal)) return true;
    const key = [...position.columns.map(String).sort(), position.stock, position.waste].join("|");
    if (seen.has(key)) continue;
    seen.add(key);
    for (const move of obviousMoves(position)) stack.push(applyMove(position, move));
  }
  return false;
}
