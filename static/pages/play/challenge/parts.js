/** What the challenge panels share. */

import { inLanguage, withoutLanguage } from "../../../lib/addresses.js";
import { byId } from "../../../lib/dom.js";
import { loadStyles } from "../../../lib/styles.js";
import { shareText } from "../../../share/clipboard.js";
import { gettext, ngettext } from "../../../text/catalogue.js";
import { drawName } from "../../../text/games.js";
import { box, make } from "../panels/markup.js";
import { reasonFor } from "./api.js";
import { challengePath } from "./memory.js";

/** @import { Settings } from "../../../rules/position.js" */

/** A challenge's own page has them already. */
export const stylesLoaded = byId("friends")
  ? null
  : loadStyles(new URL("./challenge.css", import.meta.url));

/** Keeps a right-to-left name from reordering the sentence around it. @param {string} name */
export const isolated = (name) => `\u2068${name}\u2069`;

/** @param {Settings} rules */
export function rulesText({ draw, redeals }) {
  const limit =
    redeals === null
      ? gettext("Unlimited redeals")
      : ngettext("%(count)s redeal", "%(count)s redeals", redeals);
  return `${drawName(draw)} · ${limit}`;
}

/** @type {(code: string) => string} */
export const linkTo = (code) => location.origin + withoutLanguage(challengePath(code));

/** @type {(code: string, feedback: HTMLElement) => Promise<void>} */
export const shareLink = (code, feedback) =>
  shareText(gettext("Play the same solitaire deal as me."), feedback, linkTo(code));

export const feedbackLine = () => make("p", { class: "feedback wide", role: "status" });

/**
 * Jobs that ask the server. One runs at a time, so a second press does nothing, and a refusal shows.
 * @param {HTMLElement} feedback
 */
export function requestRunner(feedback) {
  let isBusy = false;
  return async (/** @type {() => Promise<unknown>} */ job) => {
    if (isBusy) return;
    isBusy = true;
    feedback.replaceChildren();
    try {
      await job();
    } catch (error) {
      feedback.replaceChildren(reasonFor(error));
      feedback.scrollIntoView({ block: "nearest" });
    } finally {
      isBusy = false;
    }
  };
}

/**
 * @param {string} id
 * @param {HTMLElement[]} beside Buttons next to the field.
 * @param {() => void} onSubmit
 */
export function nameForm(id, beside, onSubmit) {
  const input = make("input", {
    ...{ id, autocomplete: "nickname", autocapitalize: "words", enterkeyhint: "done", dir: "auto" },
    required: "",
    "aria-describedby": `${id}-note`,
  });
  const note = gettext("Anyone with the link can see it. No account is needed.");
  const form = make(
    "form",
    { class: "name-form wide" },
    make("label", { for: id }, gettext("Your name")),
    box("row", input, ...beside),
    make("p", { id: `${id}-note`, class: "note" }, note),
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    onSubmit();
  });
  return { form, input };
}

/** A phone's mail app and its browser are two guests, and only an account is the same in both. */
export function otherBrowserNote() {
  const href = `${inLanguage("/accounts/login/")}?next=${encodeURIComponent(location.pathname)}`;
  const signIn = make("a", { href }, gettext("Sign in"));
  const question = gettext("Have you joined already, with an account?");
  return make("p", { class: "note wide" }, `${question} `, signIn);
}
