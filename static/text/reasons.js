/** The reason for a move, as a sentence that follows the move's own. */

import { parseMove } from "../rules/notation.js";
import { reasonFor } from "../solver/reasons.js";
import { gettext } from "./catalogue.js";
import { OBJECT_NAMES } from "./object-names.js";

/** @import { Position } from "../rules/position.js" */
/** @import { Kind } from "../solver/reasons.js" */

/** @type {Record<Kind, (values: {card: string, column: number}) => string>} */
const SENTENCES = {
  // Translators: this and the other reasons follow a move, such as "Five of clubs to column 3."
  deepest: () => gettext("That turns over a card in the deepest column."),
  "last-down": (values) =>
    gettext("That turns over the last face-down card in column %(column)s.", values),
  "turns-over": (values) => gettext("That turns over a card in column %(column)s.", values),
  // Translators: "it" is the card that goes to its foundation.
  safe: () => gettext("No other card needs it to build on."),
  // Translators: the card is a king, in its form for a verb's object.
  king: (values) => gettext("That frees a column to take the %(card)s.", values),
  // Translators: the card is in its form for a verb's object.
  place: (values) => gettext("That makes a place to put the %(card)s.", values),
  // Translators: the card is in its form for a verb's object.
  frees: (values) => gettext("That frees the %(card)s for its foundation.", values),
  // Translators: the card is in its form for a verb's object.
  follows: (values) => gettext("That readies the foundation to take the %(card)s.", values),
  // Translators: the card is in its form for a verb's object.
  uncovers: (values) => gettext("That uncovers the %(card)s.", values),
  // Translators: the card is in its form for a verb's object.
  shifts: (values) => gettext("That shifts the stock to reach the %(card)s.", values),
  towards: (values) =>
    gettext("That is a step towards turning over a card in column %(column)s.", values),
  // Translators: "that card" is the one that the move plays from the waste.
  "last-pass": () => gettext("No redeal is left to bring that card round again."),
  // Translators: "home" is on its foundation.
  home: () => gettext("That gets one more card home."),
  "from-stock": () => gettext("That brings a stock card into the columns."),
  // Translators: the card comes down from its foundation.
  "from-home": () => gettext("That brings a card back to build on."),
  empties: () => gettext("That empties a column."),
  // Translators: follows "Turn the stock." The card is in its form for a verb's object.
  reach: (values) => gettext("The aim is to reach the %(card)s and play it.", values),
  looks: () => gettext("That brings up a card not yet seen."),
  round: () => gettext("That brings the stock’s cards round again."),
};

/** Why to play the line's first move. @type {(position: Position, line: readonly string[]) => string} */
export function reasonText(position, line) {
  const { kind, card = 0, rival, column = 0 } = reasonFor(position, line);
  if (rival !== undefined) {
    const values = { card: OBJECT_NAMES[card], rival: OBJECT_NAMES[rival] };
    // Translators: both cards are in their form for a verb's object.
    return gettext("That makes a place to put the %(card)s or the %(rival)s.", values);
  }
  return SENTENCES[kind]({ card: OBJECT_NAMES[card], column: column + 1 });
}

/** Why a hint leaves a move that would turn a card over. @param {{move: string, why: string}} passed */
export function passedText({ move, why }) {
  const values = { card: OBJECT_NAMES[parseMove(move).card] };
  return why === "chance"
    ? // Translators: the card is in its form for a verb's object. Moving it would turn a card over.
      gettext("Leave the %(card)s for now: your chances are better this way.", values)
    : // Translators: the card is in its form for a verb's object. Moving it would turn a card over.
      gettext("Leave the %(card)s for now: no way to win was found after that move.", values);
}
