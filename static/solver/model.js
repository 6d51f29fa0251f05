/**
 * A position as sets of cards rather than piles.
 *
 * A card is unmoved (in the stock, or where it lay in its column), home, or else loose: lying on a
 * card that it fits, or a king heading a column. A column's last unmoved card is its base.
 */
import { makeCard } from "../rules/cards.js";
import { redealsLeft } from "../rules/position.js";
import {
  countBoth,
  DECK,
  due,
  first,
  kingsWithRoom,
  NO_SPOT,
  parents,
  SPOTS,
  safe,
  suitFrom,
  uncovered,
} from "./masks.js";

/** @import { Position } from "../rules/position.js" */
/** @typedef {Int32Array} Cards Read as `cards[HOME + half]`, and so on. */
/** @typedef {Int32Array} CardSet A mask for each half. */

export const UNMOVED = 0;
export const HOME = 2;
export const BASES = 4;
export const CARDS_SIZE = 6;
/** More redeals than any line uses. */
export const UNLIMITED = 1000;

/** What stays fixed throughout a search from the position. */
export class Start {
  cards = new Int32Array(CARDS_SIZE);
  /** The waste included. */
  stock = new Int32Array(2);
  /** Cards that lie on the bare table. */
  bottoms = new Int32Array(2);
  /** Cards that lie above one they could move to. */
  aboveParent = new Int32Array(2);
  /** At `2 * spot + half`, the card that moving this one turns over. */
  under = new Int32Array(128);
  /** At `2 * spot + half`, the stock cards that are turned before this one. */
  earlier = new Int32Array(128);

  /** @param {Position} position */
  constructor(position) {
    /** @type {(masks: Int32Array, spot: number, at?: number) => void} */
    const add = (masks, spot, at = 0) => {
      masks[at + (spot >> 5)] |= 1 << spot;
    };
    this.draw = position.settings.draw;
    this.redealsLeft = Math.min(redealsLeft(position), UNLIMITED) | 0;
    /** How many cards are in the waste. */
    this.place = position.waste.length;
    /** The spots of the waste and the stock, as a redeal would turn them. */
    this.order = Int8Array.from([...position.waste, ...position.stock], (card) => SPOTS[card]);
    for (const spot of this.order) {
      this.earlier.set(this.stock, 2 * spot);
      add(this.stock, spot);
      add(this.cards, spot, UNMOVED);
    }
    position.columns.forEach((column, index) => {
      const spots = column.slice(0, position.hidden[index] + 1).map((card) => SPOTS[card]);
      spots.forEach((spot, depth) => {
        add(this.cards, spot, UNMOVED);
        if (depth) add(this.under, spots[depth - 1], 2 * spot);
        else add(this.bottoms, spot);
        if (depth === spots.length - 1) add(this.cards, spot, BASES);
        const onParent = spots.slice(0, depth).some((below) => below >> 1 === (spot >> 1) + 1);
        if (onParent) add(this.aboveParent, spot);
      });
    });
    position.foundations.forEach((height, suit) => {
      for (let rank = 1; rank <= height; rank++) add(this.cards, SPOTS[makeCard(rank, suit)], HOME);
    });
  }
}

/** @type {(to: Int32Array, toAt: number, from: Int32Array, fromAt: number) => void} */
export function copyCards(to, toAt, from, fromAt) {
  for (let at = 0; at < CARDS_SIZE; at++) to[toAt + at] = from[fromAt + at];
}

/** @type {(cards: Cards, half: number) => number} */
export const looseCards = (cards, half) => DECK & ~(cards[UNMOVED + half] | cards[HOME + half]);

/** @type {(cards: Cards, half: number) => number} */
export const dueCards = (cards, half) => due(cards[HOME + half], cards[HOME + 1 - half]);

/** @type {(cards: Cards, half: number) => number} */
export const safeCards = (cards, half) => safe(cards[HOME + 1 - half]);

/** @type {(cards: Cards, half: number) => number} */
export const foundationTops = (cards, half) => cards[HOME + half] & ~(cards[HOME + 1 - half] >> 2);

/** @type {(start: Start, cards: Cards, half: number) => number} */
export const inStock = (start, cards, half) => cards[UNMOVED + half] & start.stock[half];

/** @type {(start: Start, cards: Cards) => number} */
export const stockSize = (start, cards) =>
  countBoth(inStock(start, cards, 0), inStock(start, cards, 1));

/**
 * How many cards are left in the waste and the stock before this one.
 * @type {(start: Start, cards: Cards, spot: number) => number}
 */
export const stockIndex = ({ earlier }, cards, spot) =>
  countBoth(cards[UNMOVED] & earlier[2 * spot], cards[UNMOVED + 1] & earlier[2 * spot + 1]);

/** KINGS if a column is empty. @type {(cards: Cards) => number} */
export const fittingKings = (cards) =>
  kingsWithRoom(cards[BASES], cards[BASES + 1], looseCards(cards, 0), looseCards(cards, 1));

/** The cards for which some column has a place. @type {(cards: Cards, half: number) => number} */
export function fitColumns(cards, half) {
  const loose = looseCards(cards, half);
  return (uncovered(cards[BASES + half] | loose, loose) >> 2) | fittingKings(cards);
}

/**
 * The due cards that are in the stock, or face up and able to shed what lies on them.
 * @type {(start: Start, cards: Cards, half: number) => number}
 */
export function fitFoundations(start, cards, half) {
  const loose = looseCards(cards, half);
  const faceUp = cards[BASES + half] | loose;
  const free = (faceUp & uncovered(faceUp, loose)) | inStock(start, cards, half);
  return dueCards(cards, half) & free;
}

/** @type {(start: Start, cards: Cards, spot: number, toHome: boolean) => void} */
export function moveCard(start, cards, spot, toHome) {
  const half = spot >> 5;
  const card = 1 << spot;
  if (cards[BASES + half] & card) {
    cards[BASES + half] ^= card;
    cards[BASES] |= start.under[2 * spot];
    cards[BASES + 1] |= start.under[2 * spot + 1];
  }
  cards[UNMOVED + half] &= ~card;
  cards[HOME + half] = toHome ? cards[HOME + half] | card : cards[HOME + half] & ~card;
}

/**
 * A card that loses nothing by going home: a safe base, or a loose card, which can come back.
 * @type {(start: Start, cards: Cards) => number}
 */
export function nextToSettle(start, cards) {
  for (let half = 0; half < 2; half++) {
    const costless = ~cards[UNMOVED + half] | (cards[BASES + half] & safeCards(cards, half));
    if (!(costless & dueCards(cards, half))) continue;
    const settling = costless & fitFoundations(start, cards, half);
    if (settling) return first(settling, half);
  }
  return NO_SPOT;
}

/** @type {(cards: Cards, wanted: CardSet) => number} */
export function nextToTakeDown(cards, wanted) {
  for (let half = 0; half < 2; half++) {
    const tops = wanted[half] & foundationTops(cards, half);
    const ready = tops && tops & fitColumns(cards, half);
    if (ready) return first(ready, half);
  }
  return NO_SPOT;
}

const wanted = new Int32Array(2);

/** Of the cards on which a wanted one could land, that with the fewest above it. */
function easiestSupport(/** @type {Cards} */ cards) {
  let easiest = NO_SPOT;
  let fewest = 0;
  for (let half = 0; half < 2; half++) {
    const tops = wanted[half] & foundationTops(cards, half);
    for (let rest = parents(tops) & cards[HOME + half] & ~wanted[half]; rest; rest &= rest - 1) {
      const spot = first(rest, half);
      const needed = countBoth(
        cards[HOME] & suitFrom(spot, 0),
        cards[HOME + 1] & suitFrom(spot, 1),
      );
      if (!fewest || needed < fewest) {
        easiest = spot;
        fewest = needed;
      }
    }
  }
  return easiest;
}

/**
 * Takes down a card that is home, and all that must come down before it can. False if it cannot,
 * and the cards are then of no use.
 * @type {(cards: Cards, spot: number) => boolean}
 */
export function takeDown(cards, spot) {
  wanted[0] = wanted[1] = 0;
  for (let support = spot; support !== NO_SPOT; support = easiestSupport(cards)) {
    wanted[0] |= cards[HOME] & suitFrom(support, 0);
    wanted[1] |= cards[HOME + 1] & suitFrom(support, 1);
    for (
      let at = nextToTakeDown(cards, wanted);
      at !== NO_SPOT;
      at = nextToTakeDown(cards, wanted)
    ) {
      cards[HOME + (at >> 5)] ^= 1 << at;
      wanted[at >> 5] ^= 1 << at;
    }
    if (!(wanted[0] | wanted[1])) return true;
  }
  return false;
}
