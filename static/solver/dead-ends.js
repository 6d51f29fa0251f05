/** An optimistic game that tells most dead ends at a glance, and how far off the rest are. */
import { countBoth, DECK, due, first, kingsWithRoom, uncovered } from "./masks.js";
import { BASES, HOME, looseCards, UNMOVED } from "./model.js";

/** @import { Cards, CardSet, Start } from "./model.js" */

export const DEAD = -1;

/**
 * How many rounds the columns' cards wait to move, in all, or DEAD if any card never can.
 *
 * Each round makes every possible move at once. A move uses up no place and covers no card: only
 * the cards that are loose now keep their places, until they can go home. Most of a search is spent
 * here, so each half has variables of its own.
 * @param {Start} start
 * @param {Cards} cards
 * @param {CardSet} inReach The part of the stock that can be turned up.
 * @param {Int32Array} under At `2 * spot + half`, the card that each move lays bare.
 */
export function effortLeft({ stock }, cards, inReach, under) {
  const stock0 = stock[0];
  const stock1 = stock[1];
  // While the whole stock is in reach, what lies under its cards is of no interest.
  const stockIsOpen = !(
    ((cards[UNMOVED] & stock0) ^ inReach[0]) |
    ((cards[UNMOVED + 1] & stock1) ^ inReach[1])
  );
  const covering0 = stockIsOpen ? ~stock0 : DECK;
  const covering1 = stockIsOpen ? ~stock1 : DECK;
  let waiting0 = cards[UNMOVED];
  let waiting1 = cards[UNMOVED + 1];
  let home0 = cards[HOME];
  let home1 = cards[HOME + 1];
  let bases0 = cards[BASES];
  let bases1 = cards[BASES + 1];
  let reach0 = inReach[0];
  let reach1 = inReach[1];
  let loose0 = looseCards(cards, 0);
  let loose1 = looseCards(cards, 1);
  let faceUp0 = bases0 | loose0;
  let faceUp1 = bases1 | loose1;
  let inColumns0 = faceUp0;
  let inColumns1 = faceUp1;
  let kings = 0;
  let effort = 0;
  while (waiting0 | waiting1) {
    loose0 &= ~home0;
    loose1 &= ~home1;
    kings ||= kingsWithRoom(bases0, bases1, loose0, loose1);
    const spare0 = uncovered(inColumns0, loose0);
    const spare1 = uncovered(inColumns1, loose1);
    const fitting0 = (spare0 >> 2) | kings;
    const fitting1 = (spare1 >> 2) | kings;
    const goingHome0 = due(home0, home1) & ((faceUp0 & spare0) | reach0);
    const goingHome1 = due(home1, home0) & ((faceUp1 & spare1) | reach1);
    const arriving0 = (reach0 | cards[HOME]) & fitting0 & ~inColumns0;
    const arriving1 = (reach1 | cards[HOME + 1]) & fitting1 & ~inColumns1;
    const moving0 = (bases0 | reach0) & (goingHome0 | fitting0) & waiting0;
    const moving1 = (bases1 | reach1) & (goingHome1 | fitting1) & waiting1;
    if (!(goingHome0 | goingHome1 | arriving0 | arriving1 | moving0 | moving1)) return DEAD;
    home0 |= goingHome0;
    home1 |= goingHome1;
    waiting0 ^= moving0;
    waiting1 ^= moving1;
    let bared0 = 0;
    let bared1 = 0;
    for (let rest = moving0 & covering0; rest; rest &= rest - 1) {
      bared0 |= under[2 * first(rest, 0)];
      bared1 |= under[2 * first(rest, 0) + 1];
    }
    for (let rest = moving1 & covering1; rest; rest &= rest - 1) {
      bared0 |= under[2 * first(rest, 1)];
      bared1 |= under[2 * first(rest, 1) + 1];
    }
    reach0 |= bared0 & stock0;
    reach1 |= bared1 & stock1;
    bases0 = (bases0 & waiting0) | (bared0 & ~stock0);
    bases1 = (bases1 & waiting1) | (bared1 & ~stock1);
    faceUp0 |= bases0;
    faceUp1 |= bases1;
    inColumns0 |= bases0 | arriving0;
    inColumns1 |= bases1 | arriving1;
    effort += countBoth(waiting0 & ~stock0, waiting1 & ~stock1);
  }
  return effort;
}
