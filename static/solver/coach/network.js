/** The chance of winning from a node: rows are summed, then a leaky ReLU, a head and a sigmoid. */
import { describe, sketch } from "./features.js";

/** @import { Node, Scene } from "./scene.js" */
/**
 * @typedef {object} Network
 * @property {Int32Array} rows Two numbers to a word, as `low + (high << 16)`, which halves the sums.
 * @property {Int16Array} heads
 */

export const CERTAIN = 1 << 16;
export const WIDTH = 48;
const WORDS = WIDTH / 2;
const LOGIT_UNIT = 256;
const MOST_LOGIT = 8 * LOGIT_UNIT;
const HEAD_UNIT = 1 << 10;
const LEAK_BITS = 3;

const SIGMOID = Int32Array.from({ length: 2 * MOST_LOGIT + 1 }, (_, at) =>
  Math.round(CERTAIN / (1 + Math.exp((MOST_LOGIT - at) / LOGIT_UNIT))),
);

/** What one word of sums adds to the logit. @type {(word: number, heads: Int16Array, at: number) => number} */
function output(word, heads, at) {
  const low = (word << 16) >> 16;
  const high = (word - low) >> 16;
  const one = Math.max(low, low >> LEAK_BITS) * heads[at];
  return one + Math.max(high, high >> LEAK_BITS) * heads[at + 1];
}

/** @type {(network: Network, scene: Scene, node: Node) => number} */
export function evaluate({ rows, heads }, scene, node) {
  describe(scene, node);
  const { count, rows: listed } = sketch;
  let total = 0;
  // Four words at a time, so that the sums stay in registers.
  for (let word = 0; word < WORDS; word += 4) {
    let a = 0;
    let b = 0;
    let c = 0;
    let d = 0;
    for (let nth = 0; nth < count; nth++) {
      const at = listed[nth] * WORDS + word;
      a = (a + rows[at]) | 0;
      b = (b + rows[at + 1]) | 0;
      c = (c + rows[at + 2]) | 0;
      d = (d + rows[at + 3]) | 0;
    }
    const at = sketch.head * WIDTH + 2 * word;
    total += output(a, heads, at) + output(b, heads, at + 2);
    total += output(c, heads, at + 4) + output(d, heads, at + 6);
  }
  const logit = Math.max(-MOST_LOGIT, Math.min(Math.floor(total / HEAD_UNIT), MOST_LOGIT));
  return SIGMOID[logit + MOST_LOGIT];
}
