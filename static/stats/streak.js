/** The daily streak. game/stats/streak.py is its twin. */
import { dateOf, dayNumber } from "../lib/calendar.js";
import { isDate } from "../lib/dates.js";
import { countsFor } from "../rules/modes.js";

/** @import { SavedGame } from "../store/record.js" */

// Two places on Earth can be two dates apart, so a traveller may have won a date still to come.
export const DATES_AHEAD = 2;

// A missed day can be made up on the next.
const DAYS_TO_MAKE_UP = 1;

/** Days from a daily's date to its game's first move. @type {(meta: SavedGame["meta"]) => number} */
export const daysLate = ({ daily, started_on }) => dayNumber(started_on) - dayNumber(daily);

/**
 * Each date whose daily was won, and whether a winning game was started on that date or the next.
 * @param {readonly SavedGame[]} games
 * @returns {Map<string, boolean>}
 */
export function daysWon(games) {
  const days = new Map();
  for (const { result, meta } of games) {
    if (!result.won || !countsFor(meta, "streak") || !isDate(meta.daily)) continue;
    const late = daysLate(meta);
    days.set(meta.daily, days.get(meta.daily) || (late >= 0 && late <= DAYS_TO_MAKE_UP));
  }
  return days;
}

/** Unbroken runs of credited days, the earliest first. @param {readonly SavedGame[]} games */
function runsOf(games) {
  const credited = [...daysWon(games)].flatMap(([date, inTime]) => (inTime ? dayNumber(date) : []));
  /** @type {{first: number, last: number}[]} */
  const runs = [];
  for (const day of credited.sort((a, b) => a - b)) {
    const run = runs.at(-1);
    if (run?.last === day - 1) run.last = day;
    else runs.push({ first: day, last: day });
  }
  return runs;
}

/**
 * A streak is current until a whole date has passed without a win.
 * @param {readonly SavedGame[]} games
 * @param {string} today The device's local date.
 * @returns {{current: number, best: number}}
 */
export function streaks(games, today) {
  const now = dayNumber(today);
  let [current, best] = [0, 0];
  for (const { first, last } of runsOf(games)) {
    best = Math.max(best, last - first + 1);
    if (last >= now - 1) current = Math.max(current, Math.min(last, now + DATES_AHEAD) - first + 1);
  }
  return { current, best };
}

/** @typedef {{length: number, missed: string, canMakeUp: boolean}} Lapse */

/**
 * The streak that a missed date has broken, until a new one is two days long.
 * @type {(games: readonly SavedGame[], today: string) => Lapse | null}
 */
export function lapse(games, today) {
  const now = dayNumber(today);
  const run = runsOf(games).findLast(({ last }) => last < now - 1);
  if (!run) return null;
  const canMakeUp = now - (run.last + 1) <= DAYS_TO_MAKE_UP;
  if (!canMakeUp && streaks(games, today).current > 1) return null;
  return { length: run.last - run.first + 1, missed: dateOf(run.last + 1), canMakeUp };
}

/** What a player is shown: a streak stands while its missed day can be made up. @type {(games: readonly SavedGame[], today: string) => number} */
export function standingStreak(games, today) {
  const broken = lapse(games, today);
  return broken?.canMakeUp ? broken.length : streaks(games, today).current;
}
