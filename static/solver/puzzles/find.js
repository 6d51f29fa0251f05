/** The puzzle search's answers. Each is a generator, which yields where it can be paused. */
import { faceDown, meetsGoal } from "../../rules/goals.js";
import { applyMove } from "../../rules/moves.js";
import { formatMove, TURN } from "../../rules/notation.js";
import { searchOutlook } from "../../rules/outlook.js";
import { dealPosition, isWon } from "../../rules/position.js";
import { replay } from "../../rules/replay.js";
import { goalAt, isOutOfMoves, isWin } from "./goals.js";
import { puzzleLevel, puzzleTheme } from "./grading.js";
import { isObvious, ordinaryPlay } from "./ordinary.js";
import { findRoute } from "./route.js";
import { findWay, sendingHome } from "./search.js";
import { hasSeenStock } from "./steps.js";

/** @import { Goal } from "../../rules/goals.js" */
/** @import { Move } from "../../rules/notation.js" */
/** @import { Position } from "../../rules/position.js" */
/** @import { Played, Prospect, Task } from "./ask.js" */
/** @typedef {Generator<void, Task | null>} Looking */

/** Past this many positions, a way is too hard to find to be fair. solver/puzzles/find.py has the same. */
const BOUND = 600;
const OWN_GAME_BOUND = 4000;
const LONGEST_BOUND = 30_000;
const ROUTE_WIDTHS = [20, 200];

/** A solution may use no card that has yet to show. @type {(position: Position) => Position} */
const inSight = (position) =>
  hasSeenStock(position)
    ? position
    : { ...position, stock: [], settings: { ...position.settings, redeals: 0 } };

/** @type {(played: Played, start: Position, way: Move[]) => Looking} */
function* graded({ deal, draw, redeals, log }, start, way) {
  const goal = goalAt(start);
  const solution = way.map(formatMove).join(" ");
  if (!meetsGoal(way.reduce(applyMove, start), goal)) {
    throw new Error(`Deal ${deal}: the rules do not bear out ${solution}`);
  }
  const theme = yield* puzzleTheme(inSight(start), goal, way);
  const level = yield* puzzleLevel(inSight(start), goal, way);
  return { deal, draw, redeals, log, goal, solution, theme, level };
}

/** Once the last card has been turned over, and the whole stock has been seen; or -1. @param {Position[]} positions */
function startOf(positions) {
  const end = positions[positions.length - 1];
  if (isWon(end)) return -1;
  return positions.findIndex((each) => faceDown(each) === faceDown(end) && hasSeenStock(each));
}

/** @type {(deal: number, draw: number) => Looking} */
function* inDeal(deal, draw) {
  const played = [...ordinaryPlay(dealPosition(deal, { draw, redeals: null }))];
  const at = startOf(played.map(([, position]) => position));
  if (at < 0) return null;
  const [, start] = played[at];
  const { way } = yield* findWay(start, goalAt(start), BOUND);
  if (!way?.length || isObvious(start, goalAt(start))) return null;
  const log = played.slice(0, at + 1).map(([move]) => formatMove(move));
  return yield* graded({ deal, draw, redeals: null, log: log.join(" ") }, start, way);
}

/** @type {(game: Played, isGivenUp: boolean) => Looking} */
function* inLoss(game, isGivenUp) {
  const { positions, position, line } = replay(game.deal, game, game.log);
  const at = startOf(positions);
  if (at < 0) return null;
  const [start, goal] = [positions[at], goalAt(positions[at])];
  const isStuck = (yield* searchOutlook(position)).name === "stuck";
  // Where the player tried and got stuck, even the obvious moves were not obvious.
  if (!isStuck && (!isGivenUp || isObvious(start, goal))) return null;
  if (isWin(goal) && sendingHome(start)) return null;
  const { way } = yield* findWay(start, goal, OWN_GAME_BOUND);
  if (!way || way.filter((move) => move !== TURN).length < 2) return null;
  return yield* graded({ ...game, log: line.slice(0, at).join(" ") }, start, way);
}

/** @type {(played: Played) => Looking} */
function* atPosition(played) {
  const { position, line } = replay(played.deal, played, played.log);
  const { way } = yield* findWay(inSight(position), goalAt(position), LONGEST_BOUND);
  return way?.length ? yield* graded({ ...played, log: line.join(" ") }, position, way) : null;
}

/** @type {(position: Position, goal: Goal) => Generator<void, Prospect>} */
function* prospect(position, goal) {
  if (goal.moves !== undefined) {
    const { isOutOfReach } = yield* findWay(position, { ...goal, moves: undefined }, BOUND);
    return { way: null, isOutOfReach: isOutOfReach || isOutOfMoves(position, goal) };
  }
  let found = yield* findWay(inSight(position), goal, LONGEST_BOUND);
  if (!found.way && !hasSeenStock(position)) found = yield* findWay(position, goal, LONGEST_BOUND);
  return { ...found, way: found.way?.map(formatMove) ?? null };
}

/** @type {(position: Position, goal: Goal) => Generator<void, string[] | null>} */
function* route(position, goal) {
  for (const width of ROUTE_WIDTHS) {
    const way = yield* findRoute(position, goal, width);
    if (way) return way.map(formatMove);
  }
  return null;
}

export const FINDERS = { inDeal, inLoss, atPosition, prospect, route };

/** The worker takes an empty answer for a fault. @type {(job: import("./ask.js").PuzzleJob) => Generator<void, object>} */
export function* answerPuzzleJob({ finder, given }) {
  return { answer: yield* /** @type {Function} */ (FINDERS[finder])(...given) };
}
