/**
 * Sets of cards as bit masks. This folder is the twin of solver/ in Python: change both together.
 *
 * Cards of one rank and colour are twins. Columns alternate colours, so the deck falls into two
 * chains that never lie on each other, and a set is two masks, one for each `half`. In its half a
 * card is bit `2 * (rank - 1) + twin`: what it can lie on is two bits up, and the next card of its
 * suit is two bits up in the other half. A card's `spot` is `32 * half + bit`, so `1 << spot` is its
 * mask and `spot >> 5` its half.
 */
import { DECK_SIZE, isRed, rankOf, suitOf } from "../rules/cards.js";

export const DECK = 0x3ffffff;
export const KINGS = 0x3000000;
export const EIGHTS_AND_UP = 0x3ffc000;
export const NO_SPOT = -1;
const FIRST_TWINS = 0x1555555;
const ALTERNATE_RANKS = 0x1111111;

export const SPOTS = Array.from({ length: DECK_SIZE }, (_, card) => {
  const rank = rankOf(card) - 1;
  return ((rank + Number(isRed(card))) % 2) * 32 + 2 * rank + (suitOf(card) >> 1);
});

/** @param {number} mask */
export function count(mask) {
  const pairs = mask - ((mask >> 1) & 0x55555555);
  const fours = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
  return Math.imul((fours + (fours >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}

/** The lowest spot. @type {(mask: number, half: number) => number} */
export const first = (mask, half) => 32 * half + 31 - Math.clz32(mask & -mask);

/** @type {(mask: number) => number} */
export const twins = (mask) => ((mask & FIRST_TWINS) << 1) | ((mask >> 1) & FIRST_TWINS);

/** @type {(mask: number) => number} */
export const bothTwins = (mask) => mask & twins(mask);

/** The cards on which these can lie. @type {(mask: number) => number} */
export const parents = (mask) => ((mask | twins(mask)) << 2) & DECK;

/** The card, and the higher ones of its suit. @type {(spot: number, half: number) => number} */
export const suitFrom = (spot, half) =>
  (ALTERNATE_RANKS << ((spot & 31) + (spot >> 5 === half ? 0 : 2))) & DECK;

/** The next card of each foundation. @type {(home: number, otherHome: number) => number} */
export const due = (home, otherHome) => ((otherHome << 2) | 3) & ~home & DECK;

/**
 * Cards at most two above the other colour's foundations and three above their own colour's.
 * @param {number} otherHome
 */
export function safe(otherHome) {
  const pairs = bothTwins(otherHome);
  return ((pairs << 4) | 0xf) & ((pairs << 6) | 0x3f) & DECK;
}

/**
 * Pairs with more cards face up than loose cards on them. A run can hop to a free twin.
 * @type {(faceUp: number, loose: number) => number}
 */
export const uncovered = (faceUp, loose) =>
  ((faceUp | twins(faceUp)) & ~parents(loose)) | (bothTwins(faceUp) & ~(bothTwins(loose) << 2));
