/** Where piles and cards go on a table of any size. Lengths are in pixels from its top left. */
import { SUITS } from "../rules/cards.js";
import { isColumn } from "../rules/piles.js";

/** @import { Pile } from "../rules/piles.js" */
/** @typedef {{x: number, y: number}} Point */
/**
 * @typedef {object} Layout
 * @property {number} w A card's width.
 * @property {number} h A card's height.
 * @property {number} index The height of a bold deck's index, or 0 for the classic deck.
 * @property {number} gap Between columns.
 * @property {number} floor No column reaches below this.
 * @property {boolean} sideways Stock and foundations flank the columns instead of topping them.
 * @property {boolean} leftHanded
 * @property {Record<string, Point>} origins
 */
/**
 * @typedef {object} Fit
 * @property {boolean} [leftHanded]
 * @property {boolean} [lowStock] Puts the top row below the columns.
 * @property {number} [index] The deck's, in card widths.
 * @property {number} [rem] The size of the browser's text, which the stock's labels follow.
 */

// These are in card widths.
const HEIGHT = 1.4;
const TALL_HEIGHT = 1.6;
// Enough of a covered classic card to read it, and enough of any to tap it with ease.
const FACE_UP_STEP = 0.36;
const TALL_FACE_UP_STEP = 0.85;
const TIGHT_FACE_DOWN_STEP = 0.04;
const FAN_STEP = 0.46;

/** @type {(least: number, value: number, most: number) => number} */
const clamp = (least, value, most) => Math.min(Math.max(least, value), most);

/** @type {(width: number, height: number, fit?: Fit) => Layout} */
export function layOutTable(width, height, fit = {}) {
  const { leftHanded = false, lowStock, index = 0, rem = 16 } = fit;
  // At the side, the stock's label has only one card's width.
  const sideways = height < 480 && width > Math.max(height * 1.55, rem * 29);
  const lanes = sideways ? 10.4 : 7;
  const margin = Math.max(4, Math.min(width, height) * 0.012);
  const pitch = index ? 1.05 : 1.075;
  // The height must hold the tallest column there can be: six cards down and thirteen up.
  // A bold deck's index shrinks to fit. The classic one needs its whole strip.
  const label = rem * 1.5;
  const spare = index ? 0 : 18 + (sideways ? 0 : label + 12);
  const tallest = (height - spare) / (sideways ? (index ? 4.7 : 4.9) : index ? 6.3 : 6.2);
  const w = Math.floor(clamp(0, (width - margin) / lanes / pitch, Math.max(1, tallest)) || 1);
  const h = index ? Math.round(clamp(w * HEIGHT, height / 6.8, w * TALL_HEIGHT)) : w * HEIGHT;
  const gap = Math.min((width - 2 * margin - lanes * w) / (lanes - 1), w * 0.34);
  const left = (width - lanes * w - (lanes - 1) * gap) / 2;
  /** @type {(lane: number, y: number) => Point} */
  const at = (lane, y) => ({ x: Math.round(left + lane * (w + gap)), y: Math.round(y) });
  /** @type {(lane: number) => number} */
  const mirrored = (lane) => (leftHanded ? lanes - 1 - lane : lane);
  const top = margin + 2;
  const rowGap = Math.max(label, w * 0.28, (height - 8 * w) * 0.16);
  const rowIsLow = lowStock && !sideways;
  const row = rowIsLow ? height - h - label : top;

  /** @type {Record<string, Point>} */
  const origins = { stock: at(mirrored(lanes - 1), row) };
  const firstFoundation = leftHanded ? lanes - (sideways ? 2 : 4) : 0;
  [...SUITS].forEach((suit, n) => {
    origins[suit] = sideways
      ? at(firstFoundation + (n % 2), top + (n >> 1) * (h + gap))
      : at(firstFoundation + n, row);
  });
  // Under a narrow card, the label takes three lines.
  const underLabel = top + h + label * (w < rem * 4 ? 2 : 1.5);
  origins.waste = sideways ? at(mirrored(lanes - 1), underLabel) : at(mirrored(5), row);
  const firstColumn = sideways ? (leftHanded ? 1.2 : 2.2) : 0;
  const columnTop = sideways || rowIsLow ? top : top + h + rowGap;
  for (let n = 0; n < 7; n++) origins[n + 1] = at(firstColumn + n, columnTop);
  const floor = rowIsLow ? row - 12 : height - 4;
  return { w, h, index: Math.round(index * w), gap, floor, sideways, leftHanded, origins };
}

/**
 * Face-down cards give up their room first, so that ranks stay readable for longest.
 * @type {(layout: Layout, name: string, pile: Pile) => Point[]}
 */
function spreadColumn({ w, h, index, floor, origins }, name, { cards, hidden }) {
  const { x, y } = origins[name];
  const room = Math.max(1, floor - y - h);
  const covered = Math.max(0, cards.length - hidden - 1);
  const readable = index || w * FACE_UP_STEP;
  const roomy = clamp(readable, room / (index ? 9 : 11), w * TALL_FACE_UP_STEP);
  const even = Math.min(roomy, room / (covered + hidden / 2));
  const mostUp = (room - hidden * w * TIGHT_FACE_DOWN_STEP) / (covered || 1);
  // Whole pixels, so that the indexes of a squeezed column are all of one size.
  const up = Math.floor(clamp(readable, even, mostUp));
  const down = Math.min(even / 2, (room - covered * up) / (hidden || 1));
  return cards.map((_, at) => ({
    x,
    y: y + Math.round(Math.min(at, hidden) * down) + Math.max(0, at - hidden) * up,
  }));
}

/**
 * The top left corner of each card of a pile.
 * @param {Layout} layout
 * @param {string} name
 * @param {Pile} pile
 * @param {number} fan How many cards the waste shows.
 * @returns {Point[]}
 */
export function spread(layout, name, pile, fan) {
  if (isColumn(name)) return spreadColumn(layout, name, pile);
  const { w, h, index, floor, sideways } = layout;
  const { x, y } = layout.origins[name];
  const { length } = pile.cards;
  const shown = name === "waste" ? Math.min(fan, length) : 1;
  const across = Math.ceil(w * (index ? 0.5 : FAN_STEP));
  const down = Math.floor(Math.min(index || across, (floor - y - h) / 2));
  // The fan grows away from the stock, and always leaves each card's top left corner in view.
  const start = layout.leftHanded ? 0 : 1 - shown;
  return pile.cards.map((_, at) => {
    const place = Math.max(0, at - (length - shown));
    return sideways ? { x, y: y + place * down } : { x: x + (start + place) * across, y };
  });
}
