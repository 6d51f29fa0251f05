/** Grouping days into the bars of the chart. */
import { dateOf, dayNumber, firstOfMonth, weekOf } from "../../lib/calendar.js";
import { isDate } from "../../lib/dates.js";
import { DATES_AHEAD } from "../../stats/streak.js";

/** @import { Tally } from "../../stats/summary.js" */
/** @typedef {"day" | "week" | "month" | "year"} Unit */
/** @typedef {Tally & {start: string}} Bar */

const MAX_BARS = 12;
const MIN_BARS = 7;

/** The first date of the period that holds a date. @type {Record<Unit, (date: string) => string>} */
const START = {
  day: (date) => date,
  week: weekOf,
  month: (date) => firstOfMonth(date),
  year: (date) => `${date.slice(0, 4)}-01-01`,
};

/** @type {(unit: Unit, first: string, last: string) => string[]} */
function periodsBack(unit, first, last) {
  const starts = [START[unit](last)];
  const fewest = unit === "day" ? MIN_BARS : 1;
  while (starts.length < MAX_BARS && (starts[0] > first || starts.length < fewest)) {
    starts.unshift(START[unit](dateOf(dayNumber(starts[0]) - 1)));
  }
  return starts;
}

/**
 * The bars up to today, in the finest unit in which the whole history fits.
 * @param {Record<string, Tally>} days
 * @param {string} today
 * @param {Unit} [unit] The player's own choice; the latest periods are then shown.
 * @returns {{unit: Unit, bars: Bar[]}}
 */
export function chartBars(days, today, unit) {
  const horizon = dateOf(dayNumber(today) + DATES_AHEAD);
  const dates = Object.keys(days).filter((date) => isDate(date) && date <= horizon);
  const span = [...dates, today].sort();
  const [first, last] = [span[0], span[span.length - 1]];
  const finer = /** @type {Unit[]} */ (["day", "week", "month"]);
  unit ??= finer.find((each) => periodsBack(each, first, last)[0] <= first) ?? "year";
  const bars = periodsBack(unit, first, last).map((start) => ({ start, played: 0, won: 0 }));
  for (const date of dates) {
    const bar = bars.findLast(({ start }) => start <= date);
    if (!bar) continue;
    bar.played += days[date].played;
    bar.won += days[date].won;
  }
  return { unit, bars };
}
