/**
 * Best-first search over the moves that cannot be taken back.
 *
 * Turning the stock, hopping between twins and taking cards off the foundations are not moves here:
 * they happen as a move needs them. After each move, whatever can go home at no cost does so.
 */
import { DEAD, effortLeft } from "./dead-ends.js";
import { first, KINGS, NO_SPOT, parents, twins } from "./masks.js";
import {
  BASES,
  CARDS_SIZE,
  copyCards,
  dueCards,
  fitColumns,
  fitFoundations,
  fittingKings,
  HOME,
  inStock,
  looseCards,
  moveCard,
  nextToSettle,
  Start,
  safeCards,
  stockIndex,
  takeDown,
  UNMOVED,
} from "./model.js";
import { Queue } from "./queue.js";
import { TO_HOME } from "./steps.js";
import { MOVE, PARENT, PLACE, REDEALS, Tree } from "./tree.js";
import { weightsFor } from "./weights.js";

// Working space, which holds nothing from one expansion to the next.
const cards = new Int32Array(CARDS_SIZE);
const child = new Int32Array(CARDS_SIZE);
const order = new Int8Array(25);
/** The stock cards worth playing before a redeal. */
const thisPass = new Int32Array(2);
const nextPass = new Int32Array(2);
/** Those that might ever be turned up, before any other is played. */
const inReach = new Int32Array(2);
const stops = new Int32Array(2);

export class Search {
  /** The node count that budgets limit: repeated positions count too. */
  tried = 0;
  /** The winning node, once there is one. */
  won = 0;
  #parent = 0;
  #effort = 0;

  /** @param {import("../rules/position.js").Position} position */
  constructor(position) {
    this.start = new Start(position);
    this.tree = new Tree(this.start);
    this.queue = new Queue(this.tree, weightsFor(position));
    this.under = this.start.under.slice();
    child.set(this.start.cards);
    this.#addChild(this.start.place, 0, 0);
  }

  /**
   * Goes on until that many nodes are tried or the tree is full. False when it is over.
   * @param {number} until
   */
  explore(until) {
    while (!this.won) {
      if (this.tried >= until || this.tree.isFull) return true;
      this.#parent = this.queue.take(this.tried);
      if (!this.#parent) break;
      this.#expand();
    }
    return false;
  }

  #expand() {
    const { start } = this;
    copyCards(cards, 0, this.tree.nodes, this.#parent);
    this.#surveyStock();
    this.#effort = effortLeft(start, cards, inReach, this.under);
    if (this.#effort === DEAD) return;

    // A column is worth emptying only for a king that has nowhere to go.
    let homeless = 0;
    for (let half = 0; half < 2; half++) {
      const covering = cards[BASES + half] & ~start.bottoms[half];
      homeless |= thisPass[half] | nextPass[half] | covering | cards[HOME + half];
    }
    const kingWaits = homeless & KINGS & ~fittingKings(cards);

    for (let half = 0; half < 2; half++) {
      const playable = thisPass[half] | nextPass[half] | cards[BASES + half];
      const toColumns = kingWaits ? playable : playable & ~start.bottoms[half];
      const fitting = fitColumns(cards, half);
      const goingHome = fitFoundations(start, cards, half);
      const faceUp = cards[BASES + half] | looseCards(cards, half);
      const freedByTwin = dueCards(cards, half) & twins(cards[HOME + half]) & faceUp;
      for (let rest = (playable & goingHome) | toColumns | freedByTwin; rest; rest &= rest - 1) {
        const spot = first(rest, half);
        const card = 1 << spot;
        if (card & goingHome) {
          this.#tryMove(spot, true, NO_SPOT);
          continue;
        }
        if (card & freedByTwin) this.#tryMove(spot, true, spot ^ 1);
        if (card & toColumns & fitting) {
          this.#tryMove(spot, false, NO_SPOT);
          continue;
        }
        for (let up = parents(card & toColumns) & cards[HOME + half]; up; up &= up - 1) {
          this.#tryMove(spot, false, first(up, half));
        }
      }
    }
  }

  #surveyStock() {
    const { start, under } = this;
    const { draw } = start;
    let size = 0;
    for (let at = 0; at < start.order.length; at++) {
      const spot = start.order[at];
      order[size] = spot;
      size += (cards[UNMOVED + (spot >> 5)] >> spot) & 1;
    }
    for (let half = 0; half < 2; half++) {
      thisPass[half] = nextPass[half] = inReach[half] = 0;
      // At turn 1 nothing is gained by turning past a card that can safely go home.
      stops[half] = draw === 1 ? dueCards(cards, half) & safeCards(cards, half) : 0;
    }

    let stopped = 0;
    const { nodes } = this.tree;
    for (let place = nodes[this.#parent + PLACE] || draw; place < size + draw; place += draw) {
      const spot = order[Math.min(place, size) - 1];
      inReach[spot >> 5] |= 1 << spot;
      if (!stopped) thisPass[spot >> 5] |= 1 << spot;
      stopped |= stops[spot >> 5] & (1 << spot);
    }
    if (nodes[this.#parent + REDEALS] >= start.redealsLeft) {
      for (let at = 0; at < size; at++) {
        under[2 * order[at]] = under[2 * order[at] + 1] = 0;
        if (at) under[2 * order[at] + (order[at - 1] >> 5)] = 1 << order[at - 1];
      }
      return;
    }
    inReach[0] = inStock(start, cards, 0);
    inReach[1] = inStock(start, cards, 1);
    for (let place = draw; place < size && !stopped; place += draw) {
      const spot = order[place - 1];
      nextPass[spot >> 5] |= (1 << spot) & ~thisPass[spot >> 5];
      stopped = stops[spot >> 5] & (1 << spot);
    }
  }

  /**
   * @param {number} spot
   * @param {boolean} toHome
   * @param {number} takenDown
   */
  #tryMove(spot, toHome, takenDown) {
    const { start } = this;
    const { nodes } = this.tree;
    const half = spot >> 5;
    const card = 1 << spot;
    copyCards(child, 0, cards, 0);
    if (takenDown !== NO_SPOT) {
      if (!takeDown(child, takenDown)) return;
      if (!(card & (toHome ? fitFoundations(start, child, half) : fitColumns(child, half)))) return;
    }
    const fromStock = card & inStock(start, cards, half);
    const place = fromStock ? stockIndex(start, cards, spot) : nodes[this.#parent + PLACE];
    const redeals = nodes[this.#parent + REDEALS] + ((nextPass[half] >> spot) & 1);
    moveCard(start, child, spot, toHome);
    this.#addChild(place, redeals, (takenDown << 8) | (toHome ? TO_HOME : 0) | spot);
  }

  /**
   * @param {number} place
   * @param {number} redeals
   * @param {number} move
   */
  #addChild(place, redeals, move) {
    if (this.won) return;
    const { start, tree } = this;
    for (let at = nextToSettle(start, child); at !== NO_SPOT; at = nextToSettle(start, child)) {
      moveCard(start, child, at, true);
    }
    this.tried++;
    const node = tree.addIfNew(child, place, redeals);
    if (!node) return;
    tree.nodes[node + PARENT] = this.#parent;
    tree.nodes[node + MOVE] = move;
    this.queue.add(node, child, this.#effort);
    if (!(child[UNMOVED] | child[UNMOVED + 1])) this.won = node;
  }
}
