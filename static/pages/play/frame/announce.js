/** Tells a screen reader what just happened to the cards. */
import { byId } from "../../../lib/dom.js";
import { afterPaint, whenIdle } from "../../../lib/schedule.js";
import { gettext, ngettext } from "../../../text/catalogue.js";
import { describeMove, eitherOf, reportLift, reportMove } from "../../../text/moves.js";

/** @import { Update, Session } from "../game/session.js" */

// Its first use is slow, and would otherwise hold up a tap.
whenIdle().then(() => eitherOf([]));

/** @type {(card: number, landings: number[]) => unknown} */
export const announceLift = (card, landings) => say(reportLift(card, landings));

/** @param {Update & Pick<Session, "game" | "position"> & {entry: string}} change */
export function announce({ game, position, entry, cause, before }) {
  if (cause === "open") {
    const { log, draw } = game;
    say(log ? gettext("Your game is on the table.") : gettext("Dealt, turn %(draw)s.", { draw }));
  } else if (cause === "remote") {
    say(gettext("The game moved on in another window."));
  } else if (cause === "undo") {
    const count = before.moves - position.moves;
    const move = describeMove(position, entry);
    if (count > 1) say(ngettext("Took back %(count)s move.", "Took back %(count)s moves.", count));
    else say(gettext("Took back %(move)s.", { move }));
  } else if (cause !== "finish" && cause !== "end") {
    say(reportMove(before, entry));
  }
}

/** Speaks through a screen reader. @param {string} text */
export async function say(text) {
  await afterPaint();
  const region = byId("announcer");
  region.append(Object.assign(document.createElement("p"), { textContent: text }));
  if (region.childElementCount > 4) region.firstChild?.remove();
}
