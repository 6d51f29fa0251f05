/** Accounts for a whole game: the chance at its start, what the cards did, and what the choices cost. */
import { isWon } from "../../rules/position.js";
import { unseenCount } from "../../rules/unseen.js";
import { isWorseByPlay, measureLuck } from "../../solver/coach/ask.js";
import { lastingLosses } from "../../solver/losses.js";
import { SUSPECT } from "../../solver/margins.js";
import { themeOf } from "../../solver/themes.js";

/** @import { Replay } from "../../rules/replay.js" */
/** @import { Review } from "../../solver/coach/ask.js" */
/** @import { Theme } from "../../solver/themes.js" */

/** A move by its index, which is how many were made before it. @typedef {{index: number, theme: Theme}} Case */

/** Whole points: start − choices + cards = end. @typedef {Record<"start" | "choices" | "cards" | "end", number>} Account */

/**
 * @typedef {object} Judgement
 * @property {"won" | "open" | "choices" | "luck" | "both"} verdict
 * @property {Account} account
 * @property {Case[]} mistakes The worst few that were confirmed, in the order played.
 * @property {Case | null} habit The clearest case of the costliest habit, if no mistake shows it.
 */

/**
 * @typedef {object} Facts
 * @property {number} deal
 * @property {Replay} played
 * @property {Review} review
 * @property {number} lastLine The index of the last position known to have a line, or -1.
 * @property {boolean} isLost The game was ended, or is stuck.
 */

const MOST_MISTAKES = 3;
const MOST_SUSPECTS = 5;
/** The coach's own games put its choices' cost within about half of this. */
const CLEAR_OF_NOISE = 30;
/** A habit whose moves gave away less in all is not worth a lesson. */
const LEAST_HABIT = 0.05;

/**
 * The worst moves, by index. Those within a few moves of a worse one are part of the same mistake.
 * @param {number[]} losses
 */
export function suspects(losses) {
  const worstFirst = [...losses.keys()].filter((at) => losses[at] >= SUSPECT);
  worstFirst.sort((one, other) => losses[other] - losses[one]);
  /** @type {number[]} */
  const apart = [];
  for (const index of worstFirst) {
    if (apart.length < MOST_SUSPECTS && apart.every((other) => Math.abs(other - index) > 3))
      apart.push(index);
  }
  return apart;
}

/** @type {(facts: Facts, index: number) => Promise<boolean> | boolean} */
function isConfirmed({ deal, played: { positions, line }, review, lastLine }, index) {
  const position = positions[index];
  // With every card seen there is nothing to shuffle, and the solver knows.
  if (!unseenCount(position)) return index === lastLine;
  const game = { deal, settings: position.settings, log: line.slice(0, index).join(" ") };
  return isWorseByPlay(game, line[index], review.plans[index].moves);
}

/** @type {(cases: (Case & {loss: number})[], lastLine: number) => Case | null} */
function costliestHabit(cases, lastLine) {
  /** @type {Record<string, number>} */
  const costs = {};
  for (const { theme, loss } of cases) costs[theme] = (costs[theme] ?? 0) + loss;
  // A case from which the game can still be won is the one worth trying again.
  const worth = (/** @type {(typeof cases)[0]} */ { index, loss }) =>
    (index <= lastLine ? 2 : 1) * loss;
  const [worst] = cases.sort((a, b) => costs[b.theme] - costs[a.theme] || worth(b) - worth(a));
  return worst && costs[worst.theme] >= LEAST_HABIT
    ? { index: worst.index, theme: worst.theme }
    : null;
}

/**
 * The choices' cost is what luck leaves over. That is rough, and must not belie a confirmed mistake.
 * @type {(shares: Record<"start" | "luck" | "end", number>, confirmedLosses: number[]) => Account}
 */
export function accountOf(shares, confirmedLosses) {
  const points = (/** @type {number} */ share) => Math.round(100 * share);
  const [start, luck, end] = [shares.start, shares.luck, shares.end].map(points);
  const choices = Math.max(start + luck - end, ...confirmedLosses.map(points));
  return { start, cards: end + choices - start, end, choices };
}

/**
 * @param {Account} account Of a lost game.
 * @param {{hasMistake: boolean, hasRuin: boolean, hasLesson: boolean, hadLine: boolean}} found A ruin
 *   is a mistake that took half of the chance or more.
 */
export function causeOfLoss({ start, choices }, { hasMistake, hasRuin, hasLesson, hadLine }) {
  if (choices < start / 4) return hasMistake ? "both" : "luck";
  return hadLine && hasLesson && (hasRuin || choices >= CLEAR_OF_NOISE) ? "choices" : "both";
}

/** @type {(facts: Facts, onProgress?: (share: number) => void) => Promise<Judgement>} */
export async function judge(facts, onProgress) {
  const { deal, played, review, lastLine, isLost } = facts;
  const { positions, line, position } = played;
  const chanceAt = (/** @type {number} */ index) => review.plans[index].estimate;
  const { luck } = await measureLuck({ deal, settings: position.settings, log: line.join(" ") });

  // With every card in view, a move after which there is still a line gave nothing away.
  const losses = lastingLosses(positions, review).map((loss, index) =>
    index < lastLine && !unseenCount(positions[index]) ? 0 : loss,
  );
  /** @type {(index: number) => Case & {loss: number}} */
  const caseAt = (index) => ({
    ...{ index, loss: losses[index] },
    theme: themeOf(positions[index], line[index], review.better[index]),
  });
  const mistakes = [];
  for (const [nth, index] of suspects(losses).entries()) {
    onProgress?.((nth + 1) / (MOST_SUSPECTS + 1));
    if (mistakes.length < MOST_MISTAKES && (await isConfirmed(facts, index)))
      mistakes.push(caseAt(index));
  }
  mistakes.sort((one, other) => one.index - other.index);
  const account = accountOf(
    { start: chanceAt(0), luck, end: isLost ? 0 : chanceAt(line.length) },
    mistakes.map(({ loss }) => loss),
  );
  if (!isLost) return { verdict: isWon(position) ? "won" : "open", account, mistakes, habit: null };

  const cases = [...losses.keys()].filter((index) => losses[index] > 0).map(caseAt);
  // Nobody is blamed for giving up a game in which no way to win is left.
  if (lastLine === line.length)
    cases.push({ index: line.length, theme: "gave-up", loss: chanceAt(line.length) });
  const habit = costliestHabit(cases, lastLine);
  const verdict = causeOfLoss(account, {
    hasMistake: mistakes.length > 0,
    hasRuin: mistakes.some(({ index, loss }) => loss >= chanceAt(index) / 2),
    hasLesson: !!habit,
    hadLine: lastLine >= 0,
  });
  const isNew = verdict !== "luck" && !mistakes.some(({ theme }) => theme === habit?.theme);
  return { verdict, account, mistakes, habit: isNew ? habit : null };
}
