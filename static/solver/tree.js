/** The positions that a search has found, each once. */
import { copyCards, HOME, stockSize, UNLIMITED, UNMOVED } from "./model.js";

/** @import { Cards, Start } from "./model.js" */

// A node is its Cards and then these. Nodes are known by where they begin, which is never at 0.
export const PLACE = 6;
export const REDEALS = 7;
export const PARENT = 8;
export const NEXT_IN_QUEUE = 9;
/** The step that led here, and above its 8 bits the card taken down to allow it, or NO_SPOT. */
export const MOVE = 10;
const NODE_SIZE = 11;

const FIRST_CAPACITY = 1024;
/** Three ways to play each stock card, base and due card. */
const MOST_CHILDREN = 3 * (24 + 7 + 4);
const NODES_MOVED_AT_ONCE = 512;

/** @type {(table: Int32Array, masks: Int32Array, at: number) => number} */
function firstSlot(table, masks, at) {
  const mixed =
    Math.imul(masks[at + UNMOVED], 0x9e3779b1) ^
    Math.imul(masks[at + UNMOVED + 1], 0x85ebca6b) ^
    Math.imul(masks[at + HOME], 0xc2b2ae35) ^
    Math.imul(masks[at + HOME + 1], 0x27d4eb2f);
  return Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d) >>> (Math.clz32(table.length) + 1);
}

export class Tree {
  size = 0;
  nodes = new Int32Array(FIRST_CAPACITY * NODE_SIZE);
  table = new Int32Array(2 * FIRST_CAPACITY);

  /** @param {Start} start */
  constructor(start) {
    this.start = start;
  }

  get isFull() {
    return (this.size + MOST_CHILDREN + 1) * NODE_SIZE > this.nodes.length;
  }

  /** Doubles the room, a little at a time. */
  *grow() {
    const nodes = new Int32Array(2 * this.nodes.length);
    const table = new Int32Array(2 * this.table.length);
    for (let from = 1; from <= this.size; from += NODES_MOVED_AT_ONCE) {
      const end = Math.min(from + NODES_MOVED_AT_ONCE, this.size + 1) * NODE_SIZE;
      nodes.set(this.nodes.subarray(from * NODE_SIZE, end), from * NODE_SIZE);
      for (let node = from * NODE_SIZE; node < end; node += NODE_SIZE) {
        let slot = firstSlot(table, nodes, node);
        while (table[slot]) slot = (slot + 1) & (table.length - 1);
        table[slot] = node;
      }
      yield;
    }
    this.nodes = nodes;
    this.table = table;
  }

  /**
   * The new node, or 0 if an earlier one is as good.
   * @param {Cards} cards
   * @param {number} place
   * @param {number} redeals
   */
  addIfNew(cards, place, redeals) {
    const { nodes, table } = this;
    let slot = firstSlot(table, cards, 0);
    for (; table[slot]; slot = (slot + 1) & (table.length - 1)) {
      const old = table[slot];
      const sameCards =
        nodes[old + UNMOVED] === cards[UNMOVED] &&
        nodes[old + UNMOVED + 1] === cards[UNMOVED + 1] &&
        nodes[old + HOME] === cards[HOME] &&
        nodes[old + HOME + 1] === cards[HOME + 1];
      if (sameCards && this.#canTurnTo(old, cards, place, redeals)) return 0;
    }
    const node = ++this.size * NODE_SIZE;
    table[slot] = node;
    copyCards(nodes, node, cards, 0);
    nodes[node + PLACE] = place;
    nodes[node + REDEALS] = redeals;
    return node;
  }

  /**
   * Whether turning alone takes the node to that place, within that many redeals.
   * @param {number} node
   * @param {Cards} cards
   * @param {number} place
   * @param {number} redeals
   */
  #canTurnTo(node, cards, place, redeals) {
    const { start, nodes } = this;
    const atEnd = place === stockSize(start, cards);
    const distance = place - nodes[node + PLACE];
    const inThisPass = atEnd || (distance >= 0 && (start.draw === 1 || distance % 3 === 0));
    const inNextPass = atEnd || start.draw === 1 || place % 3 === 0;
    if (start.redealsLeft === UNLIMITED) return inThisPass || inNextPass;
    const used = nodes[node + REDEALS];
    return (inThisPass && used <= redeals) || (inNextPass && used < redeals);
  }
}
