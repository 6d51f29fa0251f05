/** A date's goal, in words and cards. */
import { weekday } from "../../../lib/calendar.js";
import { isHome } from "../../../rules/goals.js";
import { cardNamed, isWin } from "../../../solver/puzzles/goals.js";
import { chip } from "../../../table/seen-stock.js";
import { cardName } from "../../../text/cards.js";
import { gettext, ngettext, pgettext } from "../../../text/catalogue.js";
import { make } from "../panels/markup.js";

/** @import { Goal } from "../../../rules/goals.js" */
/** @import { Position } from "../../../rules/position.js" */

const DEALT_FACE_DOWN = 21;

/** As pool/tasks/making.py sets them. @param {string} date */
export function hardnessText(date) {
  if (weekday(date) < 2) return pgettext("a goal", "Easy");
  return weekday(date) < 5 ? pgettext("a goal", "Medium") : pgettext("a goal", "Hard");
}

/** With a position, the cards that are home there are ticked. @type {(goal: Goal, position?: Position) => (string | HTMLElement)[]} */
export function goalWords(goal, position) {
  if (isWin(goal)) return [gettext("Win this hard deal.")];
  const { home = [], hidden } = goal;
  const count = DEALT_FACE_DOWN - (hidden ?? DEALT_FACE_DOWN);
  const turning = ngettext("Turn over %(count)s card.", "Turn over %(count)s cards.", count);
  const chips = home.map((name) => {
    const card = cardNamed(name);
    if (!position || !isHome(position, name)) return chip(card);
    const ticked = chip(card, gettext("%(card)s, home", { card: cardName(card) }));
    ticked.className = "is-home";
    return ticked;
  });
  return [
    ...(count ? [turning] : []),
    ...(home.length
      ? [gettext("Get these home:"), make("span", { class: "chips" }, ...chips)]
      : []),
  ];
}
