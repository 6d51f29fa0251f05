/** Dates as the page's language writes them. */
import { LANGUAGE, LOCALE } from "./format.js";

/** These write a month's first day as an ordinal, which `Intl` does not know. */
const FIRST = { fr: "1er", "pt-br": "1º" }[LANGUAGE];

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
  const inWords = ["long", "short"].includes(String(parts.month));
  return formats[key]
    .formatToParts(Date.parse(date))
    .map(({ type, value }) => (inWords && type === "day" && value === "1" && FIRST) || value)
    .join("");
}

/** "14 March". Other languages need the month short, to fit a footer. @type {(date: string) => string} */
export const formatDay = (date) =>
  formatDate(date, { day: "numeric", month: LANGUAGE === "en" ? "long" : "short" });
