/** Where every card is. Positions are never changed in place. */
import { DECK_SIZE } from "./cards.js";
import { shuffledDeck } from "./deals.js";

/** @import { Card } from "./cards.js" */
/** @typedef {{draw: number, redeals: number | null}} Settings Null redeals are unlimited. */
/**
 * @typedef {object} Position
 * @property {Settings} settings
 * @property {readonly (readonly Card[])[]} columns Each column's free end is last.
 * @property {readonly number[]} hidden How many of each column's cards are face down.
 * @property {readonly Card[]} stock The next card to turn is first.
 * @property {readonly Card[]} waste The playable card is last.
 * @property {readonly number[]} foundations Heights, in the order of SUITS.
 * @property {number} redealsUsed
 * @property {number} score The true score, without the win's points.
 * @property {number} moves
 * @property {number} highMark The most cards home since one was turned over or left the waste.
 */

/**
 * The opening position of 52 cards in deal order.
 * @param {readonly Card[]} deck
 * @param {Settings} settings
 * @returns {Position}
 */
function layOut(deck, { draw, redeals }) {
  const hidden = [0, 1, 2, 3, 4, 5, 6];
  return {
    settings: { draw, redeals },
    columns: hidden.map((n) => deck.slice((n * (n + 1)) / 2, ((n + 1) * (n + 2)) / 2)),
    hidden,
    stock: deck.slice(28),
    waste: [],
    foundations: [0, 0, 0, 0],
    redealsUsed: 0,
    score: 0,
    moves: 0,
    highMark: 0,
  };
}

/** @type {(deal: number, settings: Settings) => Position} */
export const dealPosition = (deal, settings) => layOut(shuffledDeck(deal), settings);

/** @type {(position: Position) => number} */
export const cardsHome = ({ foundations: [s, h, d, c] }) => s + h + d + c;

/** @type {(position: Position) => boolean} */
export const isWon = (position) => cardsHome(position) === DECK_SIZE;

/** Infinity when redeals are unlimited. @type {(position: Position) => number} */
export const redealsLeft = ({ settings, redealsUsed }) =>
  (settings.redeals ?? Infinity) - redealsUsed;
