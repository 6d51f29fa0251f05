/** Times and numbers as the page's language writes them. */

export const LANGUAGE = globalThis.document?.documentElement?.lang || "en";

// Every language keeps the digits that are on the cards. English is British: the day comes
// first in a date, and a list has no comma before “or”.
const NUMBERS = `${LANGUAGE}-u-nu-latn`;
export const LOCALE = LANGUAGE === "en" ? "en-GB" : NUMBERS;

/**
 * "1,200". Options give "45%", "+5" or "1.2K".
 * @type {(count: number, options?: Intl.NumberFormatOptions) => string}
 */
export const formatCount = (count, options) =>
  // Every move labels its piles, and a small whole number reads the same in every language.
  !options && /^\d{1,3}$/.test(`${count}`) ? `${count}` : count.toLocaleString(NUMBERS, options);

const IS_MIRRORED = globalThis.document?.dir === "rtl";

/** Keeps a sum in order, and on one line, within right-to-left text. @type {(sum: string) => string} */
export const leftToRight = (sum) =>
  IS_MIRRORED ? `\u2066${sum.replaceAll(" ", "\u00a0")}\u2069` : sum;

/** "−$47", "+$3" or "$0". @type {(dollars: number, signDisplay?: "auto" | "exceptZero") => string} */
export const formatDollars = (dollars, signDisplay = "exceptZero") =>
  leftToRight(
    dollars
      .toLocaleString(IS_MIRRORED ? "en" : NUMBERS, {
        ...{ style: "currency", currency: "USD", currencyDisplay: "narrowSymbol" },
        ...{ minimumFractionDigits: 0, signDisplay },
      })
      .replace("-", "−"),
  );

/** A clock's reading, such as "4:07" or "1:04:07". @param {number} ms */
export function formatTime(ms) {
  const seconds = Math.floor(ms / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const two = (/** @type {number} */ n) => String(n).padStart(2, "0");
  return [...(hours ? [hours, two(minutes)] : [minutes]), two(seconds % 60)].join(":");
}
