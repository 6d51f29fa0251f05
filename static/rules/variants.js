/** The ways to play. Validation, links, panels and statistics all derive from this table. */

/** @import { Settings } from "./position.js" */

/** All that the rules take, in any combination. Null redeals are unlimited, and 0 never is. */
export const VARIANTS = {
  draw: [1, 3],
  redeals: [0, 1, 2, 3, null],
  scoring: ["standard", "vegas", "off"],
};

/**
 * By draw. The page offers these limits with Vegas alone, and Vegas with no others.
 * @type {Record<number, number>}
 */
export const VEGAS_REDEALS = { 1: 0, 3: 2 };

/** Whether a variant, or a game's `meta`, counts in dollars. @param {{scoring?: string}} [variant] */
export const paysDollars = (variant) => variant?.scoring === "vegas";

/** The limits that a player chooses between. */
export const REDEAL_LIMITS = [1, 3, null];

/** @typedef {Settings & {scoring?: string}} Variant */

/** Vegas sets the redeals. @type {(chosen: Variant) => Variant} */
export const withVegasPasses = ({ draw, redeals, scoring }) => ({
  ...{ draw, scoring },
  redeals: paysDollars({ scoring }) ? VEGAS_REDEALS[draw] : redeals,
});

export const DEFAULT_VARIANT = { draw: 1, redeals: null, scoring: "standard" };

/** Every draw with each of those limits. @type {Settings[]} */
export const SETTINGS = VARIANTS.draw.flatMap((draw) =>
  REDEAL_LIMITS.map((redeals) => ({ draw, redeals })),
);

/** @type {Settings[]} */
export const VEGAS_SETTINGS = VARIANTS.draw.map((draw) => ({ draw, redeals: VEGAS_REDEALS[draw] }));

/** @type {(draw: any, redeals: any) => boolean} */
export const areSettings = (draw, redeals) =>
  VARIANTS.draw.includes(draw) && VARIANTS.redeals.includes(redeals);

/** As links, hooks and keys spell it. @type {(redeals: number | null) => string} */
export const formatRedeals = (redeals) => String(redeals ?? "unlimited");

/** Undefined if no variant has it. @type {(text: string | null) => number | null | undefined} */
export const parseRedeals = (text) => VARIANTS.redeals.find((each) => formatRedeals(each) === text);

/** "1-unlimited", "3-1". @type {(settings: Settings) => string} */
export const settingsKey = ({ draw, redeals }) => `${draw}-${formatRedeals(redeals)}`;
