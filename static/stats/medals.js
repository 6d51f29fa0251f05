/** Stars and the month's medal. Each of a date's three tasks is a star, whenever it is done. */
import { dayNumber, firstOfMonth } from "../lib/calendar.js";
import { isDate } from "../lib/dates.js";
import { DAY_TASKS, taskDone, tasksDone } from "./tasks.js";

/** @import { SavedGame } from "../store/record.js" */
/** @typedef {"bronze" | "silver" | "gold" | "perfect"} Medal */
/** @typedef {{medal: Medal, stars: number}} Step */
/**
 * @typedef {object} Standing
 * @property {string} month Its first date.
 * @property {number} stars
 * @property {Medal} [medal] The best that they earn.
 * @property {Step} [next]
 */

/** The deal alone earns bronze, on most days of even the shortest month. @type {(month: string) => Step[]} */
export function stepsOf(month) {
  const days = dayNumber(firstOfMonth(month, 1)) - dayNumber(month);
  return [
    { medal: "bronze", stars: 15 },
    { medal: "silver", stars: 40 },
    { medal: "gold", stars: 65 },
    { medal: "perfect", stars: DAY_TASKS.length * days },
  ];
}

/** @type {(month: string, stars?: number) => Standing} */
export function standingOf(month, stars = 0) {
  const steps = stepsOf(month);
  const medal = steps.findLast((step) => step.stars <= stars)?.medal;
  return { month, stars, medal, next: steps.find((step) => step.stars > stars) };
}

/** By each month's first date. @param {ReturnType<typeof tasksDone>} done */
export function starsByMonth(done) {
  /** @type {Map<string, number>} */
  const months = new Map();
  for (const [date, tasks] of done) {
    const month = firstOfMonth(date);
    months.set(month, (months.get(month) ?? 0) + tasks.size);
  }
  return months;
}

/**
 * Its month's standing as a game ended, if it earned a star, and whether that star earned the medal.
 * @type {(game: SavedGame, games: readonly SavedGame[]) => Standing & {isNewMedal: boolean} | null}
 */
export function starOf(game, games) {
  const task = taskDone(game);
  const date = task && game.meta[task];
  if (!task || !isDate(date)) return null;
  const finished = game.meta.finished_at ?? Infinity;
  const earlier = games.filter(
    ({ id, meta }) => id !== game.id && (meta.finished_at ?? 0) <= finished,
  );
  const done = tasksDone(earlier);
  if (done.get(date)?.has(task)) return null;
  const month = firstOfMonth(date);
  const before = standingOf(month, starsByMonth(done).get(month));
  const after = standingOf(month, before.stars + 1);
  return { ...after, isNewMedal: after.medal !== before.medal };
}
