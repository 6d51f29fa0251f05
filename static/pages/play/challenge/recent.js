/** The menu's list of the player's own challenges. */
import { localDate } from "../../../lib/dates.js";
import { gettext, ngettext } from "../../../text/catalogue.js";
import { formatDay } from "../../../text/dates.js";
import { LOCALE } from "../../../text/format.js";
import { box, mainButton, make } from "../panels/markup.js";
import { makePanel, openPanel } from "../panels/panel.js";
import { fetchList, reasonFor } from "./api.js";
import { challengePath, keptList } from "./memory.js";
import { feedbackLine, isolated, rulesText, stylesLoaded } from "./parts.js";

/** @import { Library } from "../../../store/library.js" */
/** @import { Listed } from "./memory.js" */

const MOST_NAMES = 3;

/** @param {string[]} others */
function company(others) {
  if (!others.length) return gettext("Nobody else has joined yet");
  const names = others.slice(0, MOST_NAMES).map(isolated);
  const more = others.length - names.length;
  if (more) names.push(ngettext("%(count)s other", "%(count)s others", more));
  return new Intl.ListFormat(LOCALE).format(names);
}

/** @param {Listed} each */
function row(each) {
  const facts = [
    formatDay(localDate(new Date(each.changed))),
    gettext("Deal %(deal)s", { deal: String(each.deal) }),
    rulesText(each),
    each.number > 1 && ngettext("%(count)s deal", "%(count)s deals", each.number),
  ];
  const words = [
    make("b", {}, company(each.others)),
    make("small", {}, facts.filter(Boolean).join(" · ")),
  ];
  return make("li", {}, make("a", { class: "button", href: challengePath(each.code) }, ...words));
}

const list = make("ul", { id: "recent-challenges", class: "wide" });
const feedback = feedbackLine();
const panel = makePanel(
  "challenges",
  gettext("Your challenges"),
  box("panel-body", list, feedback),
  box("panel-foot row", mainButton(gettext("Challenge a friend"), "challenge")),
);

/** @param {Library} library */
export async function openRecent(library) {
  await stylesLoaded;
  const kept = keptList();
  list.replaceChildren(...kept.map(row));
  openPanel(panel);
  try {
    const listed = await fetchList(library);
    // A row is not swapped under a finger for nothing.
    if (JSON.stringify(listed) !== JSON.stringify(kept)) list.replaceChildren(...listed.map(row));
    if (!listed.length)
      feedback.append(gettext("Challenges that you make or join are listed here."));
  } catch (error) {
    feedback.replaceChildren(reasonFor(error));
  }
}
