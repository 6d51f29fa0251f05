/** The goals that puzzles have, and what is left of any goal. */
import { RANKS, SUITS } from "../../rules/cards.js";
import { faceDown } from "../../rules/goals.js";

/** @import { Goal } from "../../rules/goals.js" */
/** @import { Position } from "../../rules/position.js" */

const KINGS = ["KS", "KH", "KD", "KC"];

/** @type {(goal: Goal) => boolean} */
export const isWin = ({ home, moves }) =>
  moves === undefined && KINGS.every((king) => home?.includes(king));

/** One more card, or with none left face down, the win. @type {(position: Position) => Goal} */
export const goalAt = (position) =>
  faceDown(position) ? { hidden: faceDown(position) - 1 } : { home: KINGS };

/** @type {(name: string) => number} */
export const cardNamed = (name) => SUITS.indexOf(name[1]) * 13 + RANKS.indexOf(name[0]);

/** @type {(position: Position, goal: Goal) => number} */
export const leftToTurn = (position, { hidden = Infinity }) =>
  Math.max(0, faceDown(position) - hidden);

/** The cards that have yet to go home, with those below them. @type {(position: Position, goal: Goal) => number[]} */
export function leftToSend({ foundations }, { home = [] }) {
  const cards = new Set();
  for (const top of home.map(cardNamed)) {
    const suit = Math.floor(top / 13);
    for (let card = suit * 13 + foundations[suit]; card <= top; card++) cards.add(card);
  }
  return [...cards];
}

/** A move turns over one card at most, and takes one home at most. @type {(position: Position, goal: Goal) => boolean} */
export const isOutOfMoves = (position, goal) =>
  position.moves + Math.max(leftToTurn(position, goal), leftToSend(position, goal).length) >
  (goal.moves ?? Infinity);
