/** The menu. Its links are in templates/play/menu.html. */
import { inLanguage } from "../../../lib/addresses.js";
import { byId, find } from "../../../lib/dom.js";
import { isUnfinished } from "../../../store/record.js";
import { MAIN } from "../../../store/seats.js";
import { gettext } from "../../../text/catalogue.js";
import { gamesUnderWay } from "../dealing/under-way.js";
import { button, make } from "./markup.js";
import { makePanel, openPanel } from "./panel.js";

/** @import { Session } from "../game/session.js" */
/** @import { GameHistory } from "../game/game-history.js" */
/** @import { Row } from "../modes/index.js" */

/** @param {Row} row */
function rowLink({ title, facts, path }) {
  const words = [make("b", {}, title), make("small", {}, facts)];
  return make("li", {}, make("a", { class: "button", href: inLanguage(path) }, ...words));
}

/** @type {(session: Session, history: GameHistory, languages: HTMLElement) => () => void} Returns what opens the panel. */
export function menuPanel(session, history, languages) {
  const panel = makePanel("menu", gettext("Menu"));
  // Not last, where a slow second tap on Menu would change the language.
  find(".links", panel).before(languages);
  const end = button(gettext("End this game"), "endGame");
  end.classList.add("wide");
  byId("menu-review").before(end);
  const standings = button(gettext("Standings"), "standings");
  standings.classList.add("wide");
  byId("usual-game").after(
    standings,
    button(gettext("Challenge a friend"), "challenge"),
    button(gettext("Your challenges"), "challenges"),
  );
  const list = make("ul", {});
  const heading = make("h3", {}, gettext("Your games under way"));
  const underWay = make("section", { id: "under-way", class: "wide" }, heading, list);
  byId("usual-game").after(underWay);
  return () => {
    const rows = gamesUnderWay(history.known, session.game.id);
    list.replaceChildren(...rows.filter(({ path }) => path !== session.address).map(rowLink));
    underWay.hidden = !list.firstChild;
    standings.hidden = !session.game.meta.challenge;
    end.hidden = !isUnfinished(session.game) || !!session.game.meta.goal;
    byId("usual-game").hidden = session.seat === MAIN;
    byId("menu-review").hidden = !session.game.log || !!session.game.meta.start;
    byId("menu-review").setAttribute("href", inLanguage(`/review/?game=${session.game.id}`));
    openPanel(panel);
  };
}
