/** A simulated player who sees only face-up cards, follows the usual advice and sometimes slips. */
import { first, KINGS, parents, SPOTS } from "./masks.js";
import {
  BASES,
  fitColumns,
  fitFoundations,
  looseCards,
  moveCard,
  Start,
  safeCards,
  UNMOVED,
} from "./model.js";

/** @import { Position } from "../rules/position.js" */

const TURN = -1;
const GIVE_UP = -2;
const TO_HOME = 64;

// How much the player likes each kind of move, before a whim of up to WHIM is added.
const WHIM = 48;
const SAFELY_HOME = 200;
const TURN_OVER = 60;
const PER_FACE_DOWN_CARD = 4;
const MAKE_A_PLACE = 70;
const WASTE_HOME = 50;
const WASTE_TO_COLUMN = 44;
const COLUMN_HOME = 34;
const TURNING = 20;

/** Plays one opening again and again. Its whims come from a fixed seed, as its twin's do. */
export class Player {
  #seed = 1;
  /** By spot, how many cards lie face down under it. */
  #faceDown = new Int8Array(64);
  #start;
  #cards;

  /** @param {Position} position */
  constructor(position) {
    this.#start = new Start(position);
    this.#cards = this.#start.cards.slice();
    for (const column of position.columns)
      for (const [depth, card] of column.entries()) this.#faceDown[SPOTS[card]] = depth;
  }

  #whim() {
    this.#seed = (Math.imul(this.#seed, 1_664_525) + 1_013_904_223) | 0;
    return Math.floor(((this.#seed >>> 0) * WHIM) / 2 ** 32);
  }

  /** The cards that it would like a place for. @param {number} half */
  #stranded(half) {
    const cards = this.#cards;
    return cards[BASES + half] & ~this.#start.bottoms[half] & ~fitColumns(cards, half);
  }

  /** @param {number} wasteSpot */
  #kingWaits(wasteSpot) {
    if ((this.#stranded(0) | this.#stranded(1)) & KINGS) return true;
    return (
      wasteSpot >= 0 && !!((1 << wasteSpot) & KINGS & ~fitColumns(this.#cards, wasteSpot >> 5))
    );
  }

  /** A spot, plus TO_HOME if it goes there; or TURN or GIVE_UP. @type {(wasteSpot: number, canTurn: boolean) => number} */
  #choose(wasteSpot, canTurn) {
    const [start, cards] = [this.#start, this.#cards];
    let choice = canTurn ? TURN : GIVE_UP;
    let best = canTurn ? TURNING + this.#whim() : 0;
    for (let half = 0; half < 2; half++) {
      const wasteTop = wasteSpot >> 5 === half ? 1 << wasteSpot : 0;
      const tops = cards[BASES + half] | wasteTop;
      const goingHome = fitFoundations(start, cards, half) & (tops | looseCards(cards, half));
      const covering = cards[BASES + half] & ~start.bottoms[half];
      for (let rest = goingHome | (tops & fitColumns(cards, half)); rest; rest &= rest - 1) {
        const spot = first(rest, half);
        const card = 1 << spot;
        let liking = MAKE_A_PLACE;
        if (card & goingHome & safeCards(cards, half)) liking = SAFELY_HOME;
        else if (card & covering) liking = TURN_OVER + PER_FACE_DOWN_CARD * this.#faceDown[spot];
        else if (card & goingHome) liking = card & wasteTop ? WASTE_HOME : COLUMN_HOME;
        else if (card & wasteTop) {
          if (!(card & parents(this.#stranded(half)))) liking = WASTE_TO_COLUMN;
        } else if (!this.#kingWaits(wasteSpot)) continue;
        liking += this.#whim();
        if (liking <= best) continue;
        choice = spot + (card & goingHome ? TO_HOME : 0);
        best = liking;
      }
    }
    return choice;
  }

  /** Plays its next game. */
  wins() {
    const [start, cards] = [this.#start, this.#cards];
    cards.set(start.cards);
    const stock = start.order.slice();
    let [place, size, redeals] = [start.place, stock.length, 0];
    while (cards[UNMOVED] | cards[UNMOVED + 1]) {
      const wasteSpot = place ? stock[place - 1] : -1;
      const canTurn = place < size || (size > 0 && redeals < start.redealsLeft);
      const step = this.#choose(wasteSpot, canTurn);
      if (step === GIVE_UP) return false;
      if (step === TURN) {
        if (place === size) redeals++;
        place = place < size ? Math.min(place + start.draw, size) : 0;
        continue;
      }
      const spot = step % TO_HOME;
      if (spot === wasteSpot) stock.copyWithin(place - 1, place--, size--);
      moveCard(start, cards, spot, step >= TO_HOME);
    }
    return true;
  }
}
