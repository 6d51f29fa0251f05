/** The deal of the day. Each has a line at turn 3 with one redeal, and so in every setting. */
import { DAILY_GAPS } from "./daily-list.js";

export const FIRST_DAILY = "2026-01-01";
const DAY_MS = 86_400_000;

const DEALS = [...DAILY_GAPS];
for (let i = 1; i < DEALS.length; i++) DEALS[i] += DEALS[i - 1];

/**
 * The list runs through 2035 and wraps in both directions, so every date has a deal.
 * @param {string} date YYYY-MM-DD, which parses as UTC: the device's zone plays no part.
 * @returns {number}
 */
export function dailyDeal(date) {
  const days = (Date.parse(date) - Date.parse(FIRST_DAILY)) / DAY_MS;
  if (!Number.isInteger(days)) throw new RangeError(`“${date}” is not a date written YYYY-MM-DD`);
  return /** @type {number} */ (DEALS.at(days % DEALS.length));
}

/** @type {(deal: number) => boolean} */
export const isDaily = (deal) => DEALS.includes(deal);
