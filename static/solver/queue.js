/** Which of the positions found to look at next. */
import { bothTwins, count, DECK, EIGHTS_AND_UP, first, KINGS, twins, uncovered } from "./masks.js";
import { BASES, dueCards, HOME, kingsWithRoom, looseCards, UNMOVED } from "./model.js";
import { NEXT_IN_QUEUE, PLACE, REDEALS } from "./tree.js";

/** @import { Cards } from "./model.js" */
/** @import { Tree } from "./tree.js" */
/** @import { Weights } from "./weights.js" */

const PRIORITIES = 4096;
const LOWEST_SCORE = -600;
const TALLIES = 4096;

/** About four times the logarithm to base two. @param {number} number */
function quarterDoublings(number) {
  const whole = 31 - Math.clz32(number);
  return 4 * whole + (((number << 2) >> whole) & 3);
}

/** @type {(tallies: Int32Array, cards: Cards, set: number) => number} */
function tally(tallies, cards, set) {
  const index = (Math.imul(cards[set], 0x1e3779b1) + Math.imul(cards[set + 1], 0x45ebca6b)) >>> 20;
  return quarterDoublings(++tallies[index]);
}

export class Queue {
  heads = new Int32Array(PRIORITIES);
  /** No head before this one holds a node. */
  best = 0;
  byBases = new Int32Array(TALLIES);
  byHome = new Int32Array(TALLIES);
  byBase = new Int32Array(64);

  /**
   * @param {Tree} tree
   * @param {Weights} weights
   */
  constructor(tree, weights) {
    this.tree = tree;
    this.weights = weights;
  }

  /**
   * Queues the newest node, ahead of others with its score.
   * @param {number} node
   * @param {Cards} cards
   * @param {number} effort
   */
  add(node, cards, effort) {
    const { tree, weights, heads } = this;
    const redeals = tree.nodes[node + REDEALS];
    const waste = weights.waste + (redeals === tree.start.redealsLeft ? weights.lastWaste : 0);
    const score =
      this.#scoreCards(cards) +
      this.#staleness(cards) +
      weights.redeals * redeals +
      ((waste * tree.nodes[node + PLACE]) >> 2) +
      ((weights.effort * effort) >> 4);
    const priority = Math.max(0, Math.min(score - LOWEST_SCORE, PRIORITIES - 1));
    tree.nodes[node + NEXT_IN_QUEUE] = heads[priority];
    heads[priority] = node;
    this.best = Math.min(this.best, priority);
  }

  /** The most promising node, or 0 when none is left. */
  take() {
    const { heads } = this;
    while (!heads[this.best]) {
      if (this.best === PRIORITIES - 1) return 0;
      this.best++;
    }
    const node = heads[this.best];
    heads[this.best] = this.tree.nodes[node + NEXT_IN_QUEUE];
    return node;
  }

  /** @param {Cards} cards */
  #scoreCards(cards) {
    const { weights } = this;
    const { stock, bottoms, aboveParent } = this.tree.start;
    const kings = kingsWithRoom(cards);
    let score = 0;
    for (let half = 0; half < 2; half++) {
      const bases = cards[BASES + half];
      const loose = looseCards(cards, half);
      const spare = uncovered(bases | loose, loose);
      const inStock = cards[UNMOVED + half] & stock[half];
      const inColumns = cards[UNMOVED + half] & ~stock[half];
      const movable = bases & ~bottoms[half] & ((spare >> 2) | kings | dueCards(cards, half));
      const inTwinsPlace = loose & twins(inColumns) & ~(bothTwins(bases | loose) >> 2);
      score +=
        weights.inColumns * count(inColumns) +
        weights.aboveParent * count(inColumns & aboveParent[half]) +
        weights.bases * count(bases) +
        weights.movableBases * count(movable) +
        weights.inStock * count(inStock) +
        weights.highInStock * count(inStock & EIGHTS_AND_UP) +
        weights.away * count(DECK & ~cards[HOME + half]) +
        weights.inTwinsPlace * count(inTwinsPlace) +
        weights.looseKings * count(loose & KINGS) +
        weights.idleFromStock * count(loose & stock[half] & spare);
    }
    return score;
  }

  /**
   * Grows as like positions pile up, which drives the search out of a hopeless corner.
   * @param {Cards} cards
   */
  #staleness(cards) {
    const { weights, byBase } = this;
    let rarest = this.tree.size;
    for (let half = 0; half < 2; half++) {
      for (let rest = cards[BASES + half]; rest; rest &= rest - 1) {
        rarest = Math.min(rarest, ++byBase[first(rest, half)]);
      }
    }
    const points =
      weights.sameBases * tally(this.byBases, cards, BASES) +
      weights.sameHome * tally(this.byHome, cards, HOME) +
      weights.rarestBase * quarterDoublings(rarest);
    return points >> 2;
  }
}
