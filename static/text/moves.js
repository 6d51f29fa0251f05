/** Moves as they are spoken. They load after the table, as nothing has moved before then. */
import { applyMove, sourceOf } from "../rules/moves.js";
import { FOUNDATION, parseMove, TURN } from "../rules/notation.js";
import { cardName, redealsText } from "./cards.js";
import { gettext, ngettext } from "./catalogue.js";
import { LOCALE } from "./format.js";
import { OBJECT_NAMES } from "./object-names.js";

/** @import { Card } from "../rules/cards.js" */
/** @import { Position } from "../rules/position.js" */

/** Made when first needed, since that is slow. @type {Intl.ListFormat | undefined} */
let alternatives;

/** "2 or 5". @param {string[]} choices */
export function eitherOf(choices) {
  alternatives ??= new Intl.ListFormat(LOCALE, { type: "disjunction" });
  return alternatives.format(choices);
}

/**
 * @param {Card} lifted
 * @param {number[]} landings Where it can go: columns from 0, and FOUNDATION.
 */
export function reportLift(lifted, landings) {
  const numbers = landings.filter((to) => to !== FOUNDATION).map((to) => `${to + 1}`);
  const card = OBJECT_NAMES[lifted];
  const canGoHome = landings.includes(FOUNDATION);
  if (!numbers.length) {
    return canGoHome
      ? // Translators: the card is in its form for a verb's object.
        gettext("%(card)s picked up. It can go to its foundation.", { card })
      : // Translators: the card is in its form for a verb's object.
        gettext("%(card)s picked up. It has no move.", { card });
  }
  const column = numbers[1] ? eitherOf(numbers) : numbers[0];
  return canGoHome
    ? // Translators: the card is in its form for a verb's object.
      gettext("%(card)s picked up. It can go to column %(column)s or its foundation.", {
        card,
        column,
      })
    : // Translators: the card is in its form for a verb's object. The column may be "2 or 5".
      gettext("%(card)s picked up. It can go to column %(column)s.", { card, column });
}

/**
 * A move that is yet to be made, such as "Ace of spades to its foundation".
 * @param {Position} position
 * @param {string} entry
 */
export function describeMove(position, entry) {
  const move = parseMove(entry);
  if (move === TURN) {
    return position.stock.length ? gettext("Turn the stock") : gettext("Redeal the stock");
  }
  const card = cardName(move.card);
  if (move.to === FOUNDATION) return gettext("%(card)s to its foundation", { card });
  const values = { card, column: move.to + 1 };
  return sourceOf(position, move.card) === FOUNDATION
    ? gettext("%(card)s from its foundation to column %(column)s", values)
    : gettext("%(card)s to column %(column)s", values);
}

/**
 * A move just made from this position, with every card that it brought into view.
 * @param {Position} before
 * @param {string} entry
 */
export function reportMove(before, entry) {
  const move = parseMove(entry);
  const after = applyMove(before, move);
  const top = after.waste.at(-1);
  if (move === TURN) {
    if (top === undefined) return gettext("Redealt. %(redeals)s.", { redeals: redealsText(after) });
    // Translators: the card is in its form for a verb's object.
    return ngettext(
      "Turned %(card)s. %(count)s card in the stock.",
      "Turned %(card)s. %(count)s cards in the stock.",
      after.stock.length,
      { card: OBJECT_NAMES[top] },
    );
  }
  const values = { move: describeMove(before, entry) };
  const turned = after.hidden.findIndex((count, index) => count < before.hidden[index]);
  if (turned >= 0) {
    const card = OBJECT_NAMES[after.columns[turned][after.hidden[turned]]];
    // Translators: the card is in its form for a verb's object.
    return gettext("%(move)s. Turned over %(card)s.", { ...values, card });
  }
  return top === undefined || top === before.waste.at(-1)
    ? gettext("%(move)s.", values)
    : gettext("%(move)s. Waste shows %(card)s.", { ...values, card: cardName(top) });
}
