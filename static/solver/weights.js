/** What makes one position more promising than another. solver/weights.py explains each weight. */
import { redealsLeft } from "../rules/position.js";

const NAMES = /** @type {const} */ ([
  "inColumns",
  "aboveParent",
  "bases",
  "movableBases",
  "inStock",
  "highInStock",
  "away",
  "inTwinsPlace",
  "looseKings",
  "idleFromStock",
  "redeals",
  "waste",
  "lastWaste",
  "effort",
  "sameBases",
  "sameHome",
  "rarestBase",
]);

/** @typedef {Record<(typeof NAMES)[number], number>} Weights */

/**
 * By draw, then for at most one redeal left, for more, and for unlimited redeals.
 * @type {Record<number, number[][]>}
 */
const WEIGHTS = {
  1: [
    [4, 16, 4, 8, 12, 15, 0, 11, -8, 0, 92, 17, 49, 12, 9, 9, 9],
    [5, 7, 0, 8, 31, 4, 4, 19, 13, -15, 108, 12, 17, 9, 15, 5, 10],
    [14, 9, -15, 0, 13, 0, 7, 23, 16, -5, 40, 10, 0, 24, 13, 6, 8],
  ],
  3: [
    [5, 7, 0, 8, 31, 4, 4, 19, 13, -15, 108, 12, 17, 9, 15, 5, 10],
    [5, 7, 0, 8, 31, 4, 4, 19, 13, -15, 108, 12, 17, 9, 15, 5, 10],
    [0, 5, 4, 12, 24, -5, 3, 19, 4, -14, 24, 1, 0, 25, 5, 15, 18],
  ],
};

/** @param {import("../rules/position.js").Position} position */
export function weightsFor(position) {
  const { draw, redeals } = position.settings;
  const row = WEIGHTS[draw][redeals === null ? 2 : Number(redealsLeft(position) > 1)];
  return /** @type {Weights} */ (Object.fromEntries(NAMES.map((name, at) => [name, row[at]])));
}
