/** Why the rules refused a move in a link or a file. */

import { formatCard } from "../rules/cards.js";
import { NAMES } from "./card-names.js";
import { gettext } from "./catalogue.js";

/** @import { RulesError } from "../rules/notation.js" */

/** @param {RulesError} error From replaying a log. */
export function refusalText({ reason, entry, at }) {
  const card = NAMES.find((_, each) => entry.startsWith(formatCard(each))) ?? "";
  const values = { number: Number(at) + 1, card };
  switch (reason) {
    case "not-a-move":
      return gettext("Move %(number)s is cut short or garbled.", values);
    case "already-won":
      return gettext("Move %(number)s cannot be played: the game is already won.", values);
    case "not-free":
      return gettext("Move %(number)s cannot be played: %(card)s is not free to move.", values);
    case "does-not-fit":
      return gettext("Move %(number)s cannot be played: %(card)s does not fit there.", values);
    case "nothing-to-turn":
      return gettext("Move %(number)s cannot be played: the stock and waste are empty.", values);
    case "no-redeal":
      return gettext("Move %(number)s cannot be played: no redeal is left.", values);
    case "nothing-to-undo":
      return gettext("Move %(number)s cannot be played: there is no move to take back.", values);
  }
}
