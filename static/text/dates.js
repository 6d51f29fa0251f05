/** Dates as the page's language writes them. */
import { LANGUAGE, LOCALE } from "./format.js";

/** @type {Record<string, Intl.DateTimeFormat>} */
const formats = {};

/**
 * The date in words, such as "14 March 2026".
 * @param {string} date As YYYY-MM-DD.
 * @param {Intl.DateTimeFormatOptions} [parts]
 */
export function formatDate(date, parts = { day: "numeric", month: "long", year: "numeric" }) {
  const key = JSON.stringify(parts);
  formats[key] ??= new Intl.DateTimeFormat(LOCALE, { ...parts, timeZone: "UTC" });
  return formats[key].format(Date.parse(date));
}

/** "14 March". Other languages need the month short, to fit a footer. @type {(date: string) => string} */
export const formatDay = (date) =>
  new Date(date).toLocaleDateString(LOCALE, {
    day: "numeric",
    month: LANGUAGE === "en" ? "long" : "short",
    timeZone: "UTC",
  });
