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

/**
 * @param {unknown} text
 * @returns {text is string}
 */
export const isDate = (text) =>
  typeof text === "string" &&
  /^\d{4}-\d\d-\d\d$/.test(text) &&
  !Number.isNaN(dayNumber(text)) &&
  dateOf(dayNumber(text)) === text;

/** @type {Map<string, Intl.DateTimeFormat>} */
const formats = new Map();

/**
 * The date in words, such as "14 March 2026".
 * @param {string} date
 * @param {Intl.DateTimeFormatOptions} [parts]
 */
export function formatDate(date, parts = { day: "numeric", month: "long", year: "numeric" }) {
  const key = JSON.stringify(parts);
  let format = formats.get(key);
  if (!format) {
    format = new Intl.DateTimeFormat("en-GB", { ...parts, timeZone: "UTC" });
    formats.set(key, format);
  }
  return format.format(Date.parse(date));
}
