/** Which of the positions found to look at next. */
import {
  bothTwins,
  countBoth,
  DECK,
  EIGHTS_AND_UP,
  first,
  KINGS,
  kingsWithRoom,
  twins,
  uncovered,
} from "./masks.js";
import { BASES, dueCards, HOME, looseCards, UNMOVED } from "./model.js";
import { NEXT_IN_QUEUE, PLACE, REDEALS } from "./tree.js";

/** @import { Cards } from "./model.js" */
/** @import { Tree } from "./tree.js" */
/** @import { Weights } from "./weights.js" */

// A negative weight times zero would be -0, and turn every sum into floating point.
const { imul } = Math;

const PRIORITIES = 4096;
const LOWEST_SCORE = -600;
const TALLIES = 4096;
const WANDER_AFTER = 4000;
const STINT = 16;

/** About four times the logarithm to base two. @param {number} number */
function quarterDoublings(number) {
  const whole = 31 - Math.clz32(number);
  return 4 * whole + (((number << 2) >> whole) & 3);
}

/** @type {(tallies: Int32Array, cards: Cards, set: number) => number} */
function tally(tallies, cards, set) {
  const index = (imul(cards[set], 0x1e3779b1) + imul(cards[set + 1], 0x45ebca6b)) >>> 20;
  return quarterDoublings(++tallies[index]);
}

export class Queue {
  heads = new Int32Array(PRIORITIES);
  /** Only the heads from `best` to `worst` can hold a node. */
  best = 0;
  worst = 0;
  /** The head that nodes are being taken from. */
  level = 0;
  taken = 0;
  seed = new Int32Array(1);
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
    this.worst = Math.max(this.worst, priority);
    this.level = Math.min(this.level, priority);
  }

  /**
   * The node to look at next, or 0 when none is left.
   * @param {number} tried
   */
  take(tried) {
    const { heads } = this;
    while (!heads[this.best]) {
      if (this.best >= this.worst) return 0;
      this.best++;
    }
    if (++this.taken % STINT === 0 && tried > WANDER_AFTER) this.#wander();
    while (!heads[this.level]) this.level = this.level < this.worst ? this.level + 1 : this.best;
    const node = heads[this.level];
    heads[this.level] = this.tree.nodes[node + NEXT_IN_QUEUE];
    return node;
  }

  /** Every other stint starts from a random level, in case an early move was the mistake. */
  #wander() {
    this.level = this.best;
    if (this.taken % (2 * STINT)) {
      this.seed[0] = imul(this.seed[0], 1_664_525) + 1_013_904_223;
      this.level += ((this.seed[0] >>> 16) * (this.worst - this.best + 1)) >> 16;
    }
  }

  /** @param {Cards} cards */
  #scoreCards(cards) {
    const { weights } = this;
    const { stock, bottoms, aboveParent } = this.tree.start;
    const bases0 = cards[BASES];
    const bases1 = cards[BASES + 1];
    const loose0 = looseCards(cards, 0);
    const loose1 = looseCards(cards, 1);
    const spare0 = uncovered(bases0 | loose0, loose0);
    const spare1 = uncovered(bases1 | loose1, loose1);
    const inStock0 = cards[UNMOVED] & stock[0];
    const inStock1 = cards[UNMOVED + 1] & stock[1];
    const inColumns0 = cards[UNMOVED] ^ inStock0;
    const inColumns1 = cards[UNMOVED + 1] ^ inStock1;
    const kings = kingsWithRoom(bases0, bases1, loose0, loose1);
    const movable0 = bases0 & ~bottoms[0] & ((spare0 >> 2) | kings | dueCards(cards, 0));
    const movable1 = bases1 & ~bottoms[1] & ((spare1 >> 2) | kings | dueCards(cards, 1));
    const inTwinsPlace0 = loose0 & twins(inColumns0) & ~(bothTwins(bases0 | loose0) >> 2);
    const inTwinsPlace1 = loose1 & twins(inColumns1) & ~(bothTwins(bases1 | loose1) >> 2);
    return (
      imul(weights.inColumns, countBoth(inColumns0, inColumns1)) +
      imul(
        weights.aboveParent,
        countBoth(inColumns0 & aboveParent[0], inColumns1 & aboveParent[1]),
      ) +
      imul(weights.bases, countBoth(bases0, bases1)) +
      imul(weights.movableBases, countBoth(movable0, movable1)) +
      imul(weights.inStock, countBoth(inStock0, inStock1)) +
      imul(weights.highInStock, countBoth(inStock0 & EIGHTS_AND_UP, inStock1 & EIGHTS_AND_UP)) +
      imul(weights.away, countBoth(DECK ^ cards[HOME], DECK ^ cards[HOME + 1])) +
      imul(weights.inTwinsPlace, countBoth(inTwinsPlace0, inTwinsPlace1)) +
      imul(weights.looseKings, countBoth(loose0 & KINGS, loose1 & KINGS)) +
      imul(weights.idleFromStock, countBoth(loose0 & stock[0] & spare0, loose1 & stock[1] & spare1))
    );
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
