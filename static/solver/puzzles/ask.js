/** What the page asks of the puzzle search, in the solver's worker. Each call rejects if that fails. */
import { runJob } from "../client.js";

/** @import { Goal } from "../../rules/goals.js" */
/** @import { Position } from "../../rules/position.js" */
/** @import { Options } from "../coach/ask.js" */
/** @typedef {{deal: number, draw: number, redeals: number | null, log: string}} Played */
/** `log` leads to its start. @typedef {Played & {goal: Goal, solution?: string, theme?: string, level?: number}} Task */
/** With neither, the search gave up. @typedef {{way: string[] | null, isOutOfReach: boolean}} Prospect */
/** @typedef {{finder: keyof typeof import("./find.js").FINDERS, given: unknown[], idly?: boolean}} PuzzleJob */

/** @type {(finder: PuzzleJob["finder"], given: unknown[], options?: Options) => Promise<any>} */
const ask = async (finder, given, { signal, idly } = {}) =>
  (await runJob({ finder, given, idly }, signal)).answer;

/** @type {(game: Played) => Played} */
const bare = ({ deal, draw, redeals, log }) => ({ deal, draw, redeals, log });

/** In an ordinary player's game of it. @type {(deal: number, draw: number, options?: Options) => Promise<Task | null>} */
export const puzzleInDeal = (deal, draw, options) => ask("inDeal", [deal, draw], options);

/** In a game that is stuck, or that its player has given up. @type {(game: Played, isGivenUp: boolean) => Promise<Task | null>} */
export const puzzleInLoss = (game, isGivenUp) => ask("inLoss", [bare(game), isGivenUp]);

/** Where the log ends, if the seen cards hold a solution. @type {(played: Played) => Promise<Task | null>} */
export const puzzleAt = (played) => ask("atPosition", [bare(played)]);

/** It gives no way to a goal that limits the moves. @type {(position: Position, goal: Goal, options?: Options) => Promise<Prospect>} */
export const prospectOf = (position, goal, options) => ask("prospect", [position, goal], options);

/** For a goal that limits the moves. @type {(position: Position, goal: Goal, options?: Options) => Promise<string[] | null>} */
export const routeTo = (position, goal, options) => ask("route", [position, goal], options);
