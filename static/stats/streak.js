/** The daily streak. game/stats/streak.py is its twin. */
import { dayNumber } from "../lib/calendar.js";
import { isDate } from "../lib/dates.js";
import { countsFor } from "../rules/modes.js";

/** @import { SavedGame } from "../store/record.js" */

// Two places on Earth can be two dates apart, so a traveller may have won a date still to come.
export const DATES_AHEAD = 2;

/**
 * Each date whose daily was won, and whether a winning game was started on that very date.
 * @param {readonly SavedGame[]} games
 * @returns {Map<string, boolean>}
 */
export function daysWon(games) {
  const days = new Map();
  for (const { result, meta } of games) {
    if (!result.won || !countsFor(meta, "streak") || !isDate(meta.daily)) continue;
    days.set(meta.daily, days.get(meta.daily) || meta.started_on === meta.daily);
  }
  return days;
}

/**
 * A streak is current until a whole date has passed without a win.
 * @param {readonly SavedGame[]} games
 * @param {string} today The device's local date.
 * @returns {{current: number, best: number}}
 */
export function streaks(games, today) {
  const now = dayNumber(today);
  const credited = [...daysWon(games)].flatMap(([date, onTime]) => (onTime ? dayNumber(date) : []));
  let [current, best, length, previous] = [0, 0, 0, -Infinity];
  for (const day of credited.sort((a, b) => a - b)) {
    length = day === previous + 1 ? length + 1 : 1;
    previous = day;
    best = Math.max(best, length);
    if (day >= now - 1 && day <= now + DATES_AHEAD) current = Math.max(current, length);
  }
  return { current, best };
}
