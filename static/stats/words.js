/** Figures and settings as players read them. */

/** @type {(count: number) => string} */
export const formatCount = (count) => count.toLocaleString("en");

/** "1 move", "2,000 moves". @type {(count: number, noun: string) => string} */
export const counted = (count, noun) => `${formatCount(count)} ${noun}${count === 1 ? "" : "s"}`;

/** @type {(settings: import("../rules/position.js").Settings) => string} */
export const settingsName = ({ draw, redeals }) =>
  `Turn ${draw}, ${redeals === null ? "Relaxed" : redeals === 1 ? "Challenge" : "Classic"}`;
