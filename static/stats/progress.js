/** "Am I getting better?", from the studies of a player's recent first tries. */
import { weekOf } from "../lib/calendar.js";
import { isDate } from "../lib/dates.js";
import { settingsKey } from "../rules/variants.js";
import { isOver } from "../store/record.js";
import { firstTries, isClean } from "./first-tries.js";

/** @import { Theme } from "../solver/themes.js" */
/** @import { Summarised } from "../store/history.js" */
/** @import { Study } from "./study.js" */
/** @typedef {{game: Summarised, study: Study}} Studied */
/** Points of chance a game, with the margin at 95%. @typedef {{mean: number, margin: number}} Cost */

const WEEKS = 8;
const MOST_IN_A_WEEK = 50;
export const LEAST_FOR_COST = 10;
export const LEAST_FOR_CHANGE = 30;
/** The page is looked at again and again, so a change must be a little more than its margin. */
const CLEARLY = 1.15;
/** Points a game. */
const LEAST_HABIT = 3;

/** @type {<T>(items: T[], keyOf: (item: T) => string) => [string, T[]][]} */
function grouped(items, keyOf) {
  const groups = new Map();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key).push(item);
  }
  return [...groups];
}

/**
 * The games that count, oldest first. They are of one setting, since costs differ between settings.
 * @param {readonly Summarised[]} games
 * @param {string} [setting] Its key. By default, the one that has most games in the latest weeks.
 */
export function recentTries(games, setting) {
  const tries = firstTries(games).filter(({ meta }) => isDate(meta.started_on));
  // The latest may still be in play. Any earlier one that is not won was given up.
  if (tries.length && !isOver(tries[tries.length - 1])) tries.pop();
  const wanted = setting ? tries.filter((game) => settingsKey(game) === setting) : tries;
  const weeks = grouped(wanted, ({ meta }) => weekOf(meta.started_on)).slice(-WEEKS);
  const recent = weeks.flatMap(([, week]) => week);
  const [most] = grouped(recent, settingsKey).sort((a, b) => b[1].length - a[1].length);
  return weeks.flatMap(([, week]) =>
    week.filter((game) => settingsKey(game) === most[0]).slice(-MOST_IN_A_WEEK),
  );
}

/**
 * Where a hint came is not known, and leaving such games out would drop the bad ones. So a win with
 * a hint costs what giving the game up would have.
 * @param {Studied} studied
 */
const costOfGame = ({ game, study }) =>
  game.result.won && game.meta.hints ? Math.max(study.cost, study.start) : study.cost;

/** Undefined for too few games. @type {(studied: Studied[]) => Cost | undefined} */
function costOf(studied) {
  const [costs, count] = [studied.map(costOfGame), studied.length];
  if (count < LEAST_FOR_COST) return;
  const mean = costs.reduce((sum, each) => sum + each) / count;
  const variance = costs.reduce((sum, each) => sum + (each - mean) ** 2, 0) / (count - 1);
  // Within 1% of Student's t.
  return { mean, margin: (1.96 + 2.8 / count) * Math.sqrt(variance / count) };
}

/** The later half of the games against the earlier. @param {Studied[]} studied */
function changeIn(studied) {
  const half = studied.length >> 1;
  const [earlier, later] = [costOf(studied.slice(0, half)), costOf(studied.slice(half))];
  if (studied.length < LEAST_FOR_CHANGE || !earlier || !later) return "too-few";
  const gain = earlier.mean - later.mean;
  if (Math.abs(gain) <= CLEARLY * Math.hypot(earlier.margin, later.margin)) return "unclear";
  return gain > 0 ? "better" : "worse";
}

/** Only if the choices clearly cost something. @type {(studied: Studied[], cost?: Cost) => Theme | undefined} */
function costliestHabit(studied, cost) {
  if (!cost || cost.mean <= cost.margin) return;
  const cases = studied.flatMap(({ study }) => Object.entries(study.habits));
  const [worst] = grouped(cases, ([theme]) => theme)
    .map(([theme, each]) => ({ theme, total: each.reduce((sum, [, loss]) => sum + loss, 0) }))
    .sort((a, b) => b.total - a.total);
  if (worst?.total >= LEAST_HABIT * studied.length) return /** @type {Theme} */ (worst.theme);
}

/** @param {Studied[]} studied Oldest first. */
export function progressOf(studied) {
  const cost = costOf(studied);
  return {
    cost,
    change: changeIn(studied),
    habit: costliestHabit(studied, cost),
    won: studied.filter(({ game }) => game.result.won && isClean(game)).length,
    coachWon: studied.filter(({ study }) => study.coachWon).length,
    weeks: grouped(studied, ({ game }) => weekOf(game.meta.started_on)).map(([start, week]) => ({
      start,
      games: week.length,
      cost: costOf(week),
    })),
  };
}
