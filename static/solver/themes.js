/** The habit that a costly move is a case of, read off it and the better plan. */
import { isRed, KING, rankOf } from "../rules/cards.js";
import { sourceOf } from "../rules/moves.js";
import { FOUNDATION, parseMove, TURN, WASTE } from "../rules/notation.js";

/** @import { Card } from "../rules/cards.js" */
/** @import { Position } from "../rules/position.js" */
/** @import { Plan } from "./coach/ask.js" */

/** @typedef {"home" | "twin" | "stock-order" | "turn-over" | "survey" | "gave-up"} Theme */

/** In the order of the five tactics. @type {Theme[]} */
export const PUZZLE_THEMES = ["turn-over", "home", "twin", "stock-order", "survey"];

/** Two cards that want the same place. @type {(one: Card, other: Card) => boolean} */
export const areRivals = (one, other) =>
  one !== other &&
  rankOf(one) === rankOf(other) &&
  (rankOf(one) === KING || isRed(one) === isRed(other));

/** The cards that lie on a face-down one. @type {(position: Position) => Card[]} */
export const coveringCards = ({ columns, hidden }) =>
  columns.flatMap((cards, at) => (hidden[at] ? [cards[hidden[at]]] : []));

/** @type {(position: Position, entry: string, better: Pick<Plan, "moves" | "goal">) => Theme} */
export function themeOf(position, entry, better) {
  const move = parseMove(entry);
  const instead = better.moves.map(parseMove).filter((each) => each !== TURN);
  if (move !== TURN) {
    const isFromStock = sourceOf(position, move.card) === WASTE;
    const takesItsPlace = instead.some(
      ({ card, to }) => to !== FOUNDATION && areRivals(card, move.card),
    );
    if (move.to !== FOUNDATION && takesItsPlace) return "twin";
    if (isFromStock && position.settings.draw === 3) return "stock-order";
    if (move.to === FOUNDATION) return "home";
    // It turned a card over itself, so the fault was in which.
    if (coveringCards(position).includes(move.card)) return "survey";
  }
  return better.goal === "turn-over" ? "turn-over" : "survey";
}
