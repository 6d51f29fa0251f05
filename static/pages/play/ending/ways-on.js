/** The result card's buttons. However many there are, two are in view and the rest are folded. */
import { inLanguage } from "../../../lib/addresses.js";
import { countsFor } from "../../../rules/modes.js";
import { copyText, shareText } from "../../../share/clipboard.js";
import { resultText } from "../../../share/result-text.js";
import { gettext, pgettext } from "../../../text/catalogue.js";
import { modeOfSeat } from "../modes/index.js";
import { button, linkButton } from "../panels/markup.js";

/** @import { Session } from "../game/session.js" */

/**
 * The likeliest first: that is the main button, and the second stands beside it.
 * @param {Session} session
 * @param {number} streak
 * @param {HTMLElement} feedback Where copying reports.
 * @returns {HTMLElement[]}
 */
export function waysOn(session, streak, feedback) {
  const { game } = session;
  const { label, command, offer = label } = modeOfSeat(session).onward(session);
  const review = linkButton(pgettext("button", "Review"), inLanguage(`/review/?game=${game.id}`));
  review.id = "result-review";
  const isSent = game.meta.challenge && command !== "standings";
  const text = () => resultText(game, streak);
  const canShare = countsFor(game.meta, "board") && !!navigator.share;
  return [
    button(offer, command),
    review,
    button(gettext("Replay this deal"), "replay"),
    isSent
      ? button(gettext("Standings"), "standings")
      : button(gettext("Challenge a friend"), "challenge"),
    ...(canShare ? [button(gettext("Share result"), () => shareText(text(), feedback))] : []),
    button(gettext("Copy result"), () => copyText(text(), feedback)),
    linkButton(gettext("Statistics"), inLanguage("/statistics/")),
  ];
}
