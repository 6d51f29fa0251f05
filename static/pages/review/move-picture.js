/** A move drawn as two small cards, in the markup of stats/move.html. */

import { find } from "../../lib/dom.js";
import { fill } from "../../lib/fields.js";
import { formatCard, SUITS, suitOf } from "../../rules/cards.js";
import { FOUNDATION, parseMove, TURN } from "../../rules/notation.js";
import { preferences } from "../../store/preferences.js";
import { LARGE, SMALL, spriteOf } from "../../table/decks.js";
import { describeMove } from "../../text/moves.js";

/** @import { Position } from "../../rules/position.js" */

export const DECK = spriteOf(preferences().largePrint ? LARGE : SMALL, preferences().localCourts);

/**
 * The deck's symbols for the card that moves and for what it lands on; "" is an empty place.
 * @type {(position: Position, entry: string) => string[]}
 */
function symbolsOf(position, entry) {
  const move = parseMove(entry);
  if (move === TURN) {
    // A redeal turns the waste face down.
    return position.stock.length
      ? ["back", ""]
      : [formatCard(Number(position.waste.at(-1))), "back"];
  }
  const beneath = position.columns[move.to]?.at(-1);
  if (move.to === FOUNDATION) return [formatCard(move.card), SUITS[suitOf(move.card)]];
  return [formatCard(move.card), beneath === undefined ? "" : formatCard(beneath)];
}

/** @type {(figure: HTMLElement, position: Position, entry: string) => void} */
export function pictureMove(figure, position, entry) {
  figure.dataset.move = entry;
  fill(figure, { move: describeMove(position, entry) });
  symbolsOf(position, entry).forEach((symbol, at) => {
    const card = figure.querySelectorAll(".mini")[at];
    card.classList.toggle("place", symbol.length < 2);
    if (symbol) find("use", card).setAttribute("href", `${DECK}#${symbol}`);
  });
}
