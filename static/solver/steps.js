/**
 * A line as steps: one card to its foundation or to some column, with turns and hops unsaid.
 * A step is the card's spot, plus TO_HOME if it goes to its foundation.
 */
import { DECK, NO_SPOT } from "./masks.js";
import {
  BASES,
  CARDS_SIZE,
  copyCards,
  fitColumns,
  fitFoundations,
  foundationTops,
  HOME,
  inStock,
  moveCard,
  nextToSettle,
  nextToTakeDown,
  stockIndex,
  stockSize,
  takeDown,
} from "./model.js";
import { MOVE, PARENT } from "./tree.js";

/** @import { Start } from "./model.js" */
/** @import { Tree } from "./tree.js" */

export const TO_HOME = 64;
export const SPOT = TO_HOME - 1;
/** Stands where a step has been tidied away. */
export const DROPPED = -1;
/** The move count of a line that cannot be played. */
const ILLEGAL = 1 << 20;

/** Part of the way along a line. */
export class Progress {
  cards = new Int32Array(CARDS_SIZE);
  redeals = 0;
  moves = 0;

  /** @param {Start} start */
  constructor(start) {
    this.start = start;
    this.place = start.place;
    this.cards.set(start.cards);
  }

  /** @param {Progress} other */
  goTo(other) {
    copyCards(this.cards, 0, other.cards, 0);
    this.place = other.place;
    this.redeals = other.redeals;
    this.moves = other.moves;
    return this;
  }

  /**
   * Takes the step, after the fewest turns that allow it. Returns the moves made so far.
   * @param {number} step
   */
  advance(step) {
    if (step === DROPPED) return this.moves;
    const { start, cards } = this;
    const spot = step & SPOT;
    const half = spot >> 5;
    const stock = inStock(start, cards, half);
    const legal =
      step >= TO_HOME
        ? fitFoundations(start, cards, half)
        : fitColumns(cards, half) & (cards[BASES + half] | stock | foundationTops(cards, half));
    if (!(legal & (1 << spot)) || (stock & (1 << spot) && !this.#turnTo(spot))) {
      this.moves = ILLEGAL;
      return ILLEGAL;
    }
    moveCard(start, cards, spot, step >= TO_HOME);
    return ++this.moves;
  }

  /** @param {number} spot */
  #turnTo(spot) {
    const { start, cards } = this;
    const { draw } = start;
    const size = stockSize(start, cards);
    const target = stockIndex(start, cards, spot) + 1;
    if (target < this.place || (target < size && (target - this.place) % draw)) {
      this.moves += (((size - this.place + draw - 1) / draw) | 0) + 1;
      this.place = 0;
      if (target % draw || ++this.redeals > start.redealsLeft) return false;
    }
    this.moves += ((target - this.place + draw - 1) / draw) | 0;
    this.place = target - 1;
    return true;
  }

  /**
   * The whole line's length, hops aside, if the steps from there on end it; otherwise ILLEGAL.
   * @param {number[]} steps
   * @param {number} from
   */
  movesToWin(steps, from) {
    for (let at = from; at < steps.length; at++) {
      if (this.advance(steps[at]) >= ILLEGAL) break;
    }
    return (this.cards[HOME] & this.cards[HOME + 1]) === DECK ? this.moves : ILLEGAL;
  }
}

/**
 * Spells out the path from the root to the node.
 * @param {Tree} tree
 * @param {number} end
 */
export function stepsTo({ start, nodes }, end) {
  const cards = start.cards.slice();
  /** @type {number[]} */
  const steps = [];
  const take = (/** @type {number} */ step) => {
    steps.push(step);
    moveCard(start, cards, step & SPOT, step >= TO_HOME);
  };
  const settle = () => {
    for (let at = nextToSettle(start, cards); at !== NO_SPOT; at = nextToSettle(start, cards)) {
      take(at + TO_HOME);
    }
  };
  const moves = [];
  for (let node = end; nodes[node + PARENT]; node = nodes[node + PARENT]) {
    moves.unshift(nodes[node + MOVE]);
  }
  settle();
  for (const move of moves) {
    if (move >> 8 !== NO_SPOT) {
      const after = cards.slice();
      takeDown(after, move >> 8);
      const wanted = after.subarray(HOME, HOME + 2).map((home) => ~home);
      while (nextToTakeDown(cards, wanted) !== NO_SPOT) take(nextToTakeDown(cards, wanted));
    }
    take(move & 0xff);
    settle();
  }
  return steps;
}
