/** Calendar dates ("YYYY-MM-DD") as whole numbers, so no time zone or clock change enters a sum. */

const DAY_MS = 86_400_000;

/** Days since 1970-01-01. @type {(date: string) => number} */
export const dayNumber = (date) => Date.parse(date) / DAY_MS;

/** @type {(day: number) => string} */
export const dateOf = (day) => new Date(day * DAY_MS).toISOString().slice(0, 10);

/** Monday is 0. @type {(date: string) => number} */
export const weekday = (date) => (new Date(date).getUTCDay() + 6) % 7;

/** @type {(date: string, monthsLater?: number) => string} */
export function firstOfMonth(date, monthsLater = 0) {
  const first = new Date(date);
  first.setUTCMonth(first.getUTCMonth() + monthsLater, 1);
  return dateOf(first.getTime() / DAY_MS);
}

/** Its Monday. @type {(date: string) => string} */
export const weekOf = (date) => dateOf(dayNumber(date) - weekday(date));
