/** A puzzle's theme and level, from its solution and its traps. */
import { applyMove, sourceOf } from "../../rules/moves.js";
import { FOUNDATION, TURN, WASTE } from "../../rules/notation.js";
import { areRivals } from "../themes.js";
import { isWin } from "./goals.js";
import { ordinaryPlay } from "./ordinary.js";
import { findWay } from "./search.js";
import { stepsFrom } from "./steps.js";

/** @import { Goal } from "../../rules/goals.js" */
/** @import { Move } from "../../rules/notation.js" */
/** @import { Position } from "../../rules/position.js" */
/** @import { Theme } from "../themes.js" */

const TRAP_BOUND = 150;
const MOST_TRAPS = 2;
/** For each level. */
const LEAST_POINTS = [0, 3, 4, 6, 8];

/** @type {(before: Position, trap: Move, way: Move[]) => Theme} */
function themeOfTrap(before, trap, way) {
  const hasRival = way.some(({ card, to }) => to < FOUNDATION && areRivals(card, trap.card));
  if (trap.to !== FOUNDATION && hasRival) return "twin";
  if (sourceOf(before, trap.card) === WASTE && before.settings.draw > 1) return "stock-order";
  return trap.to === FOUNDATION ? "home" : "survey";
}

/**
 * That of the obvious move which puts the goal out of reach, or else of the solution.
 * @type {(start: Position, goal: Goal, solution: Move[]) => Generator<void, Theme>}
 */
export function* puzzleTheme(start, goal, solution) {
  let [before, way] = [start, solution];
  for (const [move, after] of ordinaryPlay(start)) {
    if (move !== TURN) {
      const found = yield* findWay(after, goal, TRAP_BOUND);
      if (found.isOutOfReach) return themeOfTrap(before, move, way);
      if (!found.way?.length) break;
      way = found.way;
    }
    before = after;
  }
  const sources = new Set();
  let position = start;
  for (const move of solution) {
    if (move !== TURN) sources.add(sourceOf(position, move.card));
    position = applyMove(position, move);
  }
  if (sources.has(FOUNDATION)) return "home";
  return sources.has(WASTE) ? "survey" : "turn-over";
}

/**
 * A point for each card to move, and for up to two first moves that lose.
 * @type {(start: Position, goal: Goal, solution: Move[]) => Generator<void, number>}
 */
export function* puzzleLevel(start, goal, solution) {
  const moves = solution.filter((move) => move !== TURN);
  // Most of a win only sends cards home.
  const points = isWin(goal)
    ? 3 + moves.filter(({ to }) => to !== FOUNDATION).length
    : moves.length;
  let traps = 0;
  for (const { after } of stepsFrom(start)) {
    if ((yield* findWay(after, goal, TRAP_BOUND)).isOutOfReach && ++traps === MOST_TRAPS) break;
  }
  return LEAST_POINTS.filter((least) => points + traps >= least).length;
}
