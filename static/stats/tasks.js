/** Which of a date's three tasks the player has done. */
import { isDate } from "../lib/dates.js";
import { countsFor, MODES, modeOf } from "../rules/modes.js";

/** @import { SavedGame } from "../store/record.js" */
/** @typedef {"daily" | "day_goal" | "day_puzzle"} DayTask A mode, and the key of `meta` with its date. */

/** @type {DayTask[]} */
export const DAY_TASKS = ["daily", "day_goal", "day_puzzle"];

/** @type {(date: string, task: DayTask) => string} */
export const taskPath = (date, task) => String(MODES[task].address).replace("%", date);

/** The task that a game has done, if any. @type {(game: SavedGame) => DayTask | undefined} */
export function taskDone({ meta, result }) {
  if (!(result.met || result.won)) return undefined;
  if (countsFor(meta, "streak")) return "daily";
  return result.met ? DAY_TASKS.find((task) => task === modeOf(meta)) : undefined;
}

/** By date, at either draw and whenever it was done. @param {Iterable<SavedGame>} games */
export function tasksDone(games) {
  /** @type {Map<string, Set<DayTask>>} */
  const days = new Map();
  for (const game of games) {
    const task = taskDone(game);
    const date = task && game.meta[task];
    if (task && isDate(date)) days.set(date, (days.get(date) ?? new Set()).add(task));
  }
  return days;
}
