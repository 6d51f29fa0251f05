/** Other ways that the unseen cards could have lain. The same game always imagines the same ones. */

/** @import { Card } from "../../rules/cards.js" */
/** @import { Position } from "../../rules/position.js" */

/** Whole numbers below a bound. @type {(seed: number) => (bound: number) => number} */
export function randomFrom(seed) {
  let state = seed % 2 ** 32;
  return (bound) => {
    state = (state + 0x9e3779b9) | 0;
    const mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    return Math.floor(((Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97) >>> 0) / 2 ** 32) * bound);
  };
}

/** @type {(position: Position) => Card[]} */
const unseenCards = ({ columns, hidden, stock, redealsUsed }) => [
  ...columns.flatMap((column, at) => column.slice(0, hidden[at])),
  ...(redealsUsed ? [] : stock),
];

/** @type {(position: Position, random: (bound: number) => number) => Card[]} */
export function shuffledUnseen(position, random) {
  // Sorted first, so that nothing rests on where they really lie.
  const cards = unseenCards(position).sort((a, b) => a - b);
  return [...cards].map(() => cards.splice(random(cards.length), 1)[0]);
}

/** The same view, with the unseen cards in this order. @type {(position: Position, cards: Card[]) => Position} */
export function withUnseen(position, cards) {
  let taken = 0;
  const take = () => cards[taken++];
  const { columns, hidden, stock, redealsUsed } = position;
  return {
    ...position,
    columns: columns.map((column, at) =>
      column.map((card, nth) => (nth < hidden[at] ? take() : card)),
    ),
    stock: redealsUsed ? stock : stock.map(take),
  };
}

/** @type {(position: Position, random: (bound: number) => number) => Position} */
export const reshuffled = (position, random) =>
  withUnseen(position, shuffledUnseen(position, random));
