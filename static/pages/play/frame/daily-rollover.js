/** At local midnight the daily page offers the new deal. It never replaces the one on the table. */

import { inLanguage } from "../../../lib/addresses.js";
import { localDate } from "../../../lib/dates.js";
import { gettext } from "../../../text/catalogue.js";

/** @import { MessageBar } from "./message-bar.js" */
/** @import { Session } from "../game/session.js" */

const CHECK_EVERY_MS = 20_000;

/** @type {(session: Session, messages: MessageBar) => void} */
export function offerNewDaily(session, messages) {
  let today = localDate();

  function check() {
    if (localDate() === today) return;
    const wasTodays = session.game.meta.daily === today;
    today = localDate();
    if (!wasTodays) return;
    const play = {
      label: gettext("Play it"),
      run: () => location.assign(inLanguage(`/daily/?date=${today}`)),
    };
    messages.notify(gettext("A new deal of the day is ready. This one is kept."), play);
  }

  setInterval(check, CHECK_EVERY_MS);
  document.addEventListener("visibilitychange", check);
}
