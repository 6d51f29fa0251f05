/**
 * A card is its index in the list AS…KS, AH…KH, AD…KD, AC…KC.
 * @typedef {number} Card
 */

export const RANKS = "A23456789TJQK";
export const SUITS = "SHDC";
export const KING = 13;
export const DECK_SIZE = 52;

/** @type {(rank: number, suit: number) => Card} */
export const makeCard = (rank, suit) => suit * 13 + rank - 1;

/** From 1 (ace) to 13 (king). @type {(card: Card) => number} */
export const rankOf = (card) => (card % 13) + 1;

/** An index into SUITS. @type {(card: Card) => number} */
export const suitOf = (card) => Math.floor(card / 13);

/** @type {(card: Card) => boolean} */
export const isRed = (card) => card >= 13 && card < 39;

/** @type {(card: Card) => string} */
export const formatCard = (card) => RANKS[card % 13] + SUITS[suitOf(card)];
