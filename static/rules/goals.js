/** Goals, such as `{home: ["AS", "AH"], hidden: 12, moves: 40}`. game/rules/goals.py is its twin. */
import { RANKS, SUITS } from "./cards.js";

/** @import { Position } from "./position.js" */
/**
 * @typedef {object} Goal
 * @property {string[]} [home] These cards are on their foundations.
 * @property {number} [hidden] At most so many are face down.
 * @property {number} [moves] At most so many moves stand since the deal.
 */

/** @type {(position: Position) => number} */
export const faceDown = ({ hidden }) => hidden.reduce((sum, count) => sum + count);

/** @type {(position: Position, card: string) => boolean} */
export const isHome = ({ foundations }, card) =>
  foundations[SUITS.indexOf(card[1])] > RANKS.indexOf(card[0]);

/** @type {(position: Position, goal: Goal) => boolean} */
export const meetsGoal = (position, { home = [], hidden = Infinity, moves = Infinity }) =>
  position.moves <= moves &&
  faceDown(position) <= hidden &&
  home.every((card) => isHome(position, card));
