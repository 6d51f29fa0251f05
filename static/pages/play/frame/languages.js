/** The menu's list of languages, and the line that offers the browser's own. */
import {
  addressIn,
  LANGUAGES,
  offeredLanguage,
  stopOffering,
  switchLanguage,
} from "../../../store/language.js";
import { gettext } from "../../../text/catalogue.js";
import { LANGUAGE } from "../../../text/format.js";
import { make } from "../panels/markup.js";
import { shownPanel } from "../panels/panel.js";

/** @import { MessageBar } from "./message-bar.js" */
/** @import { Session } from "../game/session.js" */

/** @type {(session: Session, messages: MessageBar, code: string) => Promise<void>} */
async function change(session, messages, code) {
  const problem = await switchLanguage(code, session.address);
  if (problem || code === LANGUAGE) shownPanel()?.close();
  if (problem) messages.notify(problem);
}

/** @type {(session: Session, messages: MessageBar) => HTMLElement} */
export function languageList(session, messages) {
  const links = Object.entries(LANGUAGES).map(([code, { name }]) => {
    const marks = { lang: code, translate: "no", "aria-current": String(code === LANGUAGE) };
    const link = make("a", { href: addressIn(code, "/"), hreflang: code, ...marks }, name);
    link.addEventListener("click", (event) => {
      event.preventDefault();
      event.stopPropagation();
      change(session, messages, code);
    });
    return link;
  });
  const group = { role: "group", "aria-label": gettext("Language") };
  return make("div", { class: "wide links languages", ...group }, ...links);
}

/** It takes the place of the welcome, and goes with the first move. @type {(session: Session, messages: MessageBar) => void} */
export function offerLanguage(session, messages) {
  const lang = offeredLanguage();
  if (!lang) return;
  const { name, offer } = LANGUAGES[lang];
  const actions = [{ label: name, run: () => change(session, messages, lang) }];
  messages.set("language", { text: offer, actions, lang });
  session.onChange(({ cause }) => {
    if (cause !== "move") return;
    stopOffering();
    messages.set("language", null);
  });
}
