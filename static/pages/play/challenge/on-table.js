/** All that a challenge's table adds to the page, joined up. */
import { watchPreferences } from "../../../store/preferences.js";
import { gettext, pgettext } from "../../../text/catalogue.js";
import { shownPanel } from "../panels/panel.js";
import { fetchList, knownName, reasonFor } from "./api.js";
import { Entry } from "./entry.js";
import { challengeSeat } from "./memory.js";
import { isolated } from "./parts.js";
import { Standings } from "./standings.js";
import { StandingsPanel } from "./standings-panel.js";
import { Strip } from "./strip.js";

/** @import { SavedGame } from "../../../store/record.js" */
/** @import { MessageBar } from "../frame/message-bar.js" */
/** @import { Session } from "../game/session.js" */

const YOU = pgettext("in a challenge", "You");
const JOIN = pgettext("a challenge", "Join");

/**
 * In the message bar, where it holds up nothing. Opening a link never gives a name away by itself.
 * @type {(session: Session, messages: MessageBar, standings: Standings, panel: StandingsPanel) => Promise<void>}
 */
async function askToJoin(session, messages, standings, panel) {
  if (!knownName()) await fetchList(session.library).catch(reasonFor);
  const name = knownName();
  if (!standings.canJoin) return;
  if (!name) {
    const text = gettext("This is a challenge. Add your name so that your game counts.");
    return messages.notify(text, { label: gettext("Add name"), run: () => panel.open() });
  }
  const run = () => standings.join(name).catch((error) => panel.open(reasonFor(error)));
  const text = gettext("Join this challenge as %(name)s?", { name: isolated(name) });
  messages.notify(text, { label: JOIN, run });
}

/** Why the player's game counts for nothing. @param {Standings} standings */
function obstacle({ gone, own, view }) {
  if (gone) return gettext("This challenge has ended. You can still play its deal.");
  if (view.removed) return gettext("You were removed from this challenge.");
  return !own && view.closed ? gettext("This challenge is closed to new players.") : "";
}

/** @type {(session: Session, messages: MessageBar, game: SavedGame) => () => void} Returns what opens the standings. */
export function showChallenge(session, messages, { deal, draw, redeals, meta }) {
  const code = String(meta.challenge);
  const standings = new Standings(session.library, { code, deal, draw, redeals });
  const entry = new Entry(session, standings);
  const panel = new StandingsPanel(standings, entry);
  const strip = new Strip(drawStrip);
  const isHere = () => session.seat === challengeSeat(code);

  function drawStrip() {
    const { own, waitingName, players, canJoin } = standings;
    const mine = own || waitingName ? { ...entry.progress, name: YOU, own: true } : null;
    strip.show(
      mine,
      players.filter((each) => !each.own),
      canJoin,
    );
  }

  let [hasAsked, told, hasLookedForEntry] = [false, "", false];
  let { next } = standings.view;
  function tellNews() {
    if (!isHere() || standings.isCurrent === undefined) return;
    const why = obstacle(standings);
    if (why && why !== told) messages.notify(why);
    told = why;
    if (standings.canJoin && !hasAsked && !shownPanel())
      askToJoin(session, messages, standings, panel);
    if (hasAsked && !standings.canJoin) messages.withdraw(JOIN, gettext("Add name"));
    if (hasAsked && !next && standings.view.next && entry.isOver) {
      const action = { label: gettext("Standings"), run: () => panel.open() };
      messages.notify(gettext("The next deal is ready."), action);
    }
    [hasAsked, next] = [true, standings.view.next];
    if (hasLookedForEntry || !standings.isCurrent) return;
    hasLookedForEntry = true;
    // A device that did not know of the first game has dealt afresh. A replay names what it follows.
    if (!session.game.log && !session.game.meta.replaced) entry.open();
  }

  standings.addEventListener("change", drawStrip);
  standings.addEventListener("change", tellNews);
  standings.addEventListener("refused", (event) => {
    const { detail } = /** @type {CustomEvent} */ (event);
    // The offer to join would take the reason's place.
    hasAsked = true;
    messages.notify(detail, { label: gettext("Standings"), run: () => panel.open(detail) });
  });
  session.onChange(drawStrip);
  watchPreferences(drawStrip);
  return () => panel.open();
}
