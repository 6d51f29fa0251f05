/**
 * What the page asks of the coach, which thinks in the solver's worker. Each call rejects if it is
 * aborted, if the log or a move is illegal, or if the worker or its weights cannot be loaded.
 */
import { runJob } from "../client.js";

/** @import { Card } from "../../rules/cards.js" */
/** @import { Settings } from "../../rules/position.js" */
/**
 * @typedef {{deal: number, settings: Settings, log: string}} Game Only the moves still standing
 *   count: the coach forgets a card that an undone move showed.
 * @typedef {{signal?: AbortSignal, idly?: boolean}} Options With `idly`, other work goes first.
 */
/**
 * @typedef {object} Plan What to play until the next card shows. It names only cards already seen.
 * @property {string[]} moves Log entries.
 * @property {number} estimate The coach's chance of winning by it, from 0 to 1.
 * @property {"turn-over" | "look" | "win" | "home" | "none"} goal It turns a card over; turns the
 *   stock to unseen cards; or wins. With no way found to any of these, it only takes cards home,
 *   or has no moves.
 * @property {number | null} column The index of the column in which a card turns over.
 * @property {Card[]} fromStock The cards that it plays off the waste, in order.
 */
/**
 * @typedef {object} Rating
 * @property {string} move
 * @property {boolean} chosen Whether it is the coach's own move.
 * @property {number} loss How far its estimate is below that of the coach's plan; never negative.
 * @property {Plan} plan The move, and the coach's plan from there unless the move shows a card.
 */
/**
 * @typedef {object} Review
 * @property {Plan[]} plans The coach's, at the opening and after each move still standing.
 * @property {Rating[]} played For each of those moves: `played[n]` was made instead of `plans[n]`.
 * @property {Plan[]} better For each of them, what to show instead: `plans[n]`, or a plainer one about as good.
 */
/**
 * @typedef {object} Luck
 * @property {number} luck The chance, from −1 to 1 or so, that the cards gave as they showed.
 * @property {number[]} retreats Wherever the player began to take moves back, the luck until then
 *   less the estimate there. Adding the starting chance gives what the choices had cost.
 */
/** @typedef {{won: boolean, line: string[]}} Outcome */
/**
 * @typedef {object} Question
 * @property {keyof typeof import("./play.js").ANSWERS} question
 * @property {Game} game
 * @property {string[]} [moves]
 * @property {boolean} [idly]
 */

/** @type {(question: Question["question"], game: Game, options?: Options & {moves?: string[]}) => Promise<any>} */
const ask = (question, { deal, settings: { draw, redeals }, log }, { signal, ...rest } = {}) =>
  runJob({ question, game: { deal, settings: { draw, redeals }, log }, ...rest }, signal);

/**
 * The coach's plan, whose first move is its next. Following these never loops.
 * @type {(game: Game, options?: Options) => Promise<Plan>}
 */
export const advise = (game, options) => ask("advise", game, options);

/**
 * Every legal move, or only `moves`: the coach's own first, then by loss, then shorter plans first.
 * @type {(game: Game, options?: Options & {moves?: string[]}) => Promise<Rating[]>}
 */
export const rateMoves = (game, options) => ask("rateMoves", game, options);

/**
 * The estimate of the best plan that starts with the log's last move. It skips the moves before,
 * which `rateMoves` would think through.
 * @type {(game: Game, options?: Options) => Promise<number>}
 */
export const rateLastMove = (game, options) => ask("rateLastMove", game, options);

/** @type {(game: Game, options?: Options) => Promise<Review>} */
export const reviewGame = (game, options) => ask("reviewGame", game, options);

/**
 * The coach plays on from the log until it wins or has nothing useful left.
 * @type {(game: Game, options?: Options) => Promise<Outcome>}
 */
export const playGame = (game, options) => ask("playGame", game, options);

/** @type {(game: Game, options?: Options) => Promise<Luck>} */
export const measureLuck = (game, options) => ask("luckOf", game, options);

/**
 * Whether a move wins clearly less often than a plan, when both are played out from the log's end.
 * @type {(game: Game, move: string, plan: string[]) => Promise<boolean>}
 */
export const isWorseByPlay = async (game, move, plan) =>
  (await ask("compareByPlay", game, { moves: [move, ...plan] })).isWorse;

/** @type {Promise<unknown> | undefined} */
let warming;

/** Loads the weights and has the browser compile the coach ahead of need. Never rejects. */
export function warmUpCoach() {
  const game = { deal: 2, settings: { draw: 3, redeals: null }, log: "" };
  warming ??= playGame(game, { idly: true }).catch(() => {
    warming = undefined;
  });
  return warming;
}
