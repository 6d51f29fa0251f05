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
    [1, 23, 9, 24, 18, 11, -1, 16, -1, -11, 132, 29, 49, 15, 10, 13, 13],
    [14, 22, -15, 4, 12, 2, 6, 22, 0, -11, 70, 10, 9, 12, 12, 8, 8],
    [20, 3, -16, -1, 12, 2, 7, 26, 6, -4, 40, 10, 0, 16, 3, 8, 11],
  ],
  3: [
    [2, 20, 7, 34, 21, -9, 4, -2, -1, -7, 75, 23, 44, 4, 9, 7, 14],
    [5, 7, 0, 8, 31, 4, 4, 19, 13, -15, 108, 12, 17, 9, 15, 5, 10],
    [6, 3, 7, 13, 39, -7, -5, 38, 24, -9, 64, 8, 0, 21, 17, 18, 20],
  ],
};

/** @param {import("../rules/position.js").Position} position */
export function weightsFor(position) {
  const { draw, redeals } = position.settings;
  const row = WEIGHTS[draw][redeals === null ? 2 : Number(redealsLeft(position) > 1)];
  return /** @type {Weights} */ (Object.fromEntries(NAMES.map((name, at) => [name, row[at]])));
}
