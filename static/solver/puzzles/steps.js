/** A step moves one card, with the turns that bring it up, or the run that must first leave it. */
import { isRed, KING, makeCard, rankOf } from "../../rules/cards.js";
import { faceDown } from "../../rules/goals.js";
import { applyMove, canTurn, fitsColumn, fitsFoundation } from "../../rules/moves.js";
import { FOUNDATION, TURN } from "../../rules/notation.js";

/** @import { Card } from "../../rules/cards.js" */
/** @import { Move } from "../../rules/notation.js" */
/** @import { Position } from "../../rules/position.js" */
/** @typedef {{moves: Move[], after: Position}} Step */

/** @type {(position: Position) => boolean} */
export const hasSeenStock = ({ redealsUsed, stock }) => redealsUsed > 0 || !stock.length;

/**
 * The nearest card first.
 * @param {Position} start
 * @param {(card: Card) => number[]} placesFor
 * @returns {Generator<Step>}
 */
export function* stockSteps(start, placesFor) {
  const met = new Set();
  for (let position = start; ; position = applyMove(position, TURN)) {
    const card = position.waste.at(-1);
    for (const to of card === undefined || met.has(card) ? [] : placesFor(card)) {
      const move = { card: Number(card), to };
      const turns = Array(position.moves - start.moves).fill(TURN);
      yield { moves: [...turns, move], after: applyMove(position, move) };
    }
    met.add(card);
    // A second redeal only repeats the pass that the first one began.
    if (!canTurn(position) || (!position.stock.length && position.redealsUsed > start.redealsUsed))
      return;
  }
}

/** Whatever could lie on it, or on those cards, is home already. @type {(position: Position, card: Card) => boolean} */
const isNeedless = ({ foundations }, card) =>
  foundations.every(
    (height, suit) =>
      rankOf(card) <= Math.max(2, height + (isRed(makeCard(1, suit)) === isRed(card) ? 2 : 1)),
  );

/** Enough to reach any goal. Of two columns that would take a card, either serves as well. @param {Position} position */
export function stepsFrom(position) {
  const { columns, hidden, foundations } = position;
  /** @type {Step[]} */
  const steps = [];
  /** @param {Card} card */
  const landing = (card) => columns.findIndex((column) => fitsColumn(card, column));
  /** @param {Move[]} moves */
  function add(...moves) {
    if (moves[0].to >= 0) steps.push({ moves, after: moves.reduce(applyMove, position) });
  }
  const due = foundations.flatMap((height, suit) =>
    height < KING ? makeCard(height + 1, suit) : [],
  );

  columns.forEach((column, at) => {
    if (!column.length) return;
    const base = column[hidden[at]];
    if (hidden[at] || rankOf(base) !== KING) add({ card: base, to: landing(base) });
    for (const card of due) {
      const depth = column.indexOf(card, hidden[at]);
      const [home, cover] = [{ card, to: FOUNDATION }, column[depth + 1]];
      if (depth < 0) continue;
      if (cover === undefined) add(home);
      else add({ card: cover, to: landing(cover) }, home);
    }
  });
  /** @param {Card} card */
  const placesFor = (card) =>
    [fitsFoundation(card, foundations) ? FOUNDATION : -1, landing(card)].filter((to) => to >= 0);
  steps.push(...stockSteps(position, placesFor));
  foundations.forEach((height, suit) => {
    const card = makeCard(height, suit);
    if (height && !isNeedless(position, card)) add({ card, to: landing(card) });
  });
  return steps;
}

/** Equal for positions from which the same steps lead on, whichever twin a run lies on. @param {Position} position */
export function essence(position) {
  const { settings, columns, hidden, stock, waste, foundations } = position;
  const bases = columns.map((column, at) => column[hidden[at]] ?? 52).sort((a, b) => a - b);
  const isEndless = settings.redeals === null;
  const place = isEndless && !(stock.length && waste.length % settings.draw) ? 0 : waste.length;
  const counts = [place, isEndless ? 0 : position.redealsUsed, faceDown(position)];
  return String.fromCharCode(...counts, ...foundations, ...bases, ...waste, ...stock);
}
