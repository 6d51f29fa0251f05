/** What the coach makes of one finished game, for the measure of progress. */
import { isWon } from "../rules/position.js";
import { replay } from "../rules/replay.js";
import { unseenCount } from "../rules/unseen.js";
import { measureLuck, playGame, reviewGame } from "../solver/coach/ask.js";
import { lastingLosses } from "../solver/losses.js";
import { DISLIKED } from "../solver/margins.js";
import { themeOf } from "../solver/themes.js";

/** @import { Theme } from "../solver/themes.js" */
/** @import { SavedGame } from "../store/record.js" */
/**
 * @typedef {object} Study In whole points of chance. A game that is not won is taken as lost.
 * @property {number} length Of the log that was studied.
 * @property {number} start
 * @property {number} cost Of the choices, at the worst of its end and the points where it turned back.
 * @property {Partial<Record<Theme, number>>} habits What each gave away. Fit only for ranking them.
 * @property {boolean} coachWon
 */

/** @type {(share: number) => number} */
const points = (share) => Math.round(100 * share);

/**
 * Other work for the worker goes first.
 * @param {Pick<SavedGame, "deal" | "draw" | "redeals" | "log">} played
 * @param {AbortSignal} [signal]
 * @returns {Promise<Study>}
 */
export async function study({ deal, draw, redeals, log }, signal) {
  const game = { deal, settings: { draw, redeals }, log };
  const options = { signal, idly: true };
  const { positions, line, position, length } = replay(deal, game.settings, log);
  const review = await reviewGame(game, options);
  const { luck, retreats } = await measureLuck(game, options);
  const coach = await playGame({ ...game, log: "" }, options);
  const [won, start] = [isWon(position), review.plans[0].estimate];

  /** @type {Study["habits"]} */
  const habits = won ? {} : { "gave-up": points(review.plans[line.length].estimate) };
  for (const [at, loss] of lastingLosses(positions, review).entries()) {
    // With every card in view, a move on the way to a win gave nothing away.
    if (loss < DISLIKED || (won && !unseenCount(positions[at]))) continue;
    const theme = themeOf(positions[at], line[at], review.better[at]);
    habits[theme] = (habits[theme] ?? 0) + points(loss);
  }
  const cost = start + Math.max(luck - Number(won), ...retreats);
  return { length, start: points(start), cost: points(cost), habits, coachWon: coach.won };
}
