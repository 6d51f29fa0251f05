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
import { COLUMN_COUNT } from "../rules/notation.js";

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

/** How many cards two masks hold. @type {(one: number, other: number) => number} */
export function countBoth(one, other) {
  const a = one - ((one >> 1) & 0x1555555);
  const b = other - ((other >> 1) & 0x1555555);
  const fours = (a & 0x3333333) + ((a >> 2) & 0x3333333) + (b & 0x3333333) + ((b >> 2) & 0x3333333);
  return Math.imul((fours & 0xf0f0f0f) + ((fours >> 4) & 0xf0f0f0f), 0x1010101) >> 24;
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

/**
 * KINGS if a column is empty.
 * @type {(bases0: number, bases1: number, loose0: number, loose1: number) => number}
 */
export const kingsWithRoom = (bases0, bases1, loose0, loose1) =>
  countBoth(bases0 | (loose0 & KINGS), bases1 | (loose1 & KINGS)) < COLUMN_COUNT ? KINGS : 0;
