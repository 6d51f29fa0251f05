/** Names the game on the table: in the tab, in the footer, and to the browser's own Share button. */

import { inLanguage } from "../../../lib/addresses.js";
import { byId, setText } from "../../../lib/dom.js";
import { gettext } from "../../../text/catalogue.js";
import { GRADE_NAMES, sharedPath } from "../../../text/games.js";
import { modeOfGame, modeOfSeat } from "../modes/index.js";

/** @import { Session } from "../game/session.js" */

/** Where the last part does not fit, its dot goes with it. @param {string[]} parts */
const showAbout = (...parts) =>
  setText(byId("about"), parts.filter(Boolean).join(" · ").replaceAll("· ", "·\u00a0"));

/** Share buttons send the canonical address, which the page's markup gives without a query. @param {Session} session */
function offerAddress({ address, game }) {
  /** @type {HTMLLinkElement | null} */
  const canonical = document.querySelector("[rel=canonical]");
  const path = address.includes("?game=") ? sharedPath(game) : address;
  if (canonical)
    canonical.href = new URL(path.includes("?") ? path : inLanguage(path), canonical.href).href;
}

/** @type {(session: Session, gradeNow: () => Promise<string | undefined>) => void} */
export function showTitle(session, gradeNow) {
  async function show() {
    const { game } = session;
    document.title = modeOfSeat(session).title(session);
    offerAddress(session);
    const about = gettext("Turn %(draw)s · #%(deal)s", { draw: game.draw, deal: `${game.deal}` });
    showAbout(about);
    const [origin, grade] = await Promise.all([modeOfGame(game).origin(game), gradeNow()]);
    if (session.game.id === game.id) showAbout(origin, GRADE_NAMES[grade ?? ""], about);
  }
  session.onChange(({ cause }) => cause === "open" && show());
  show();
}
