/** The New deal panel. */
import { byId } from "../play/dom.js";
import { formatLink, LinkError, parseDeal } from "../play/links.js";
import { watchPreferences } from "../play/preferences.js";
import { copyText } from "./clipboard.js";
import { openPanel, panelById } from "./panel.js";

/** @import { Dealing } from "../play/dealing.js" */
/** @import { Session } from "../play/session.js" */

/**
 * @param {Session} session
 * @param {Dealing} dealing
 * @returns {() => void} Opens the panel.
 */
export function dealPanel(session, dealing) {
  const panel = panelById("deal-panel");
  const number = /** @type {HTMLInputElement} */ (byId("deal-number"));

  watchPreferences(({ source }) => {
    byId("difficulty").toggleAttribute("disabled", source !== "checked");
  });
  byId("deal").addEventListener("click", () => {
    panel.close();
    dealing.chosen();
  });
  byId("by-number").addEventListener("submit", (event) => {
    event.preventDefault();
    try {
      dealing.numbered(parseDeal(number.value));
      panel.close();
    } catch (error) {
      if (!(error instanceof LinkError)) throw error;
      byId("number-feedback").replaceChildren(error.message);
      number.ariaInvalid = "true";
    }
  });
  /** @param {string} log */
  const copyLink = (log) =>
    copyText(location.origin + formatLink({ ...session.game, log }), byId("link-feedback"));
  byId("copy-deal").addEventListener("click", () => copyLink(""));
  byId("copy-position").addEventListener("click", () => copyLink(session.replay.line.join(" ")));

  return () => {
    number.value = "";
    number.ariaInvalid = null;
    byId("this-deal").replaceChildren(`This deal, #${session.game.deal}`);
    openPanel("deal-panel");
  };
}
