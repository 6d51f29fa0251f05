/**
 * The date on the device's own calendar, as YYYY-MM-DD.
 * @param {Date} [date]
 */
export function localDate(date = new Date()) {
  const midnight = Date.UTC(date.getFullYear(), date.getMonth(), date.getDate());
  return new Date(midnight).toISOString().slice(0, 10);
}

/**
 * Whether this is a real date, written YYYY-MM-DD.
 * @param {unknown} text
 * @returns {text is string}
 */
export const isDate = (text) =>
  typeof text === "string" &&
  /^\d{4}-/.test(text) &&
  new Date(text).toJSON()?.slice(0, 10) === text;
