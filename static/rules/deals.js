/** Deal numbers. The shuffle is frozen: a number's cards must never change. */
import { DECK_SIZE } from "./cards.js";

export const MAX_DEAL = 999_999_999_999;

/** @type {(deal: unknown) => boolean} */
export const isDeal = (deal) =>
  typeof deal === "number" && Number.isInteger(deal) && deal >= 1 && deal <= MAX_DEAL;

/**
 * The deal's 52 cards: the seven columns in turn, then the stock. The generator is SplitMix64.
 * @param {number} deal
 * @returns {import("./cards.js").Card[]}
 */
export function shuffledDeck(deal) {
  const deck = Array.from({ length: DECK_SIZE }, (_, card) => card);
  let state = BigInt(deal);
  for (let i = DECK_SIZE - 1; i > 0; i--) {
    state = BigInt.asUintN(64, state + 0x9e3779b97f4a7c15n);
    let z = BigInt.asUintN(64, (state ^ (state >> 30n)) * 0xbf58476d1ce4e5b9n);
    z = BigInt.asUintN(64, (z ^ (z >> 27n)) * 0x94d049bb133111ebn);
    const j = Number((z ^ (z >> 31n)) % BigInt(i + 1));
    [deck[i], deck[j]] = [deck[j], deck[i]];
  }
  return deck;
}

export function randomDeal() {
  const [random] = crypto.getRandomValues(new BigUint64Array(1));
  return Number(random % BigInt(MAX_DEAL)) + 1;
}
