/** The ways into challenges. Only this much of them loads on a page that does not ask. */

import { modeAt, namedSeat } from "../../../store/seats.js";
import { gettext } from "../../../text/catalogue.js";
import { leaveFor } from "../panels/panel.js";
import { challengePath } from "./memory.js";

/** @import { Commands } from "../input/commands.js" */
/** @import { MessageBar } from "../frame/message-bar.js" */
/** @import { Session } from "../game/session.js" */

/** @type {(session: Session) => boolean} */
const isAtChallenge = ({ seat }) => modeAt(seat) === "challenge";

/** @type {(session: Session, messages: MessageBar) => Promise<Commands>} */
export async function challengeCommands(session, messages) {
  const sayFailed = () =>
    messages.notify(
      gettext("That part of the site did not load. Reconnect, then reload the page."),
    );
  /** @type {Promise<(() => void) | void> | undefined} */
  let shown;
  function showIfAtChallenge() {
    document.getElementById("friends")?.toggleAttribute("hidden", !isAtChallenge(session));
    if (!isAtChallenge(session)) return;
    const { game } = session;
    shown ??= import("./on-table.js").then(
      (code) => code.showChallenge(session, messages, game),
      sayFailed,
    );
  }
  const goToChallenge = () => leaveFor(challengePath(String(session.game.meta.challenge)));
  /** The sender's game stays on its own seat, which has no room for the friends' strip. */
  function pointToChallenge() {
    if (!namedSeat(session.game.meta, "challenge") || isAtChallenge(session)) return;
    const action = { label: gettext("See your friends"), run: goToChallenge };
    messages.notify(gettext("This game is in a challenge."), action);
  }
  /** @param {string} [made] A challenge on a new deal, whose link has just been made. */
  function afterInvitation(made) {
    if (!made) return pointToChallenge();
    const run = () => leaveFor(challengePath(made));
    messages.notify(gettext("Your challenge is kept in the menu."), {
      label: gettext("Go to the challenge"),
      run,
    });
  }

  session.onChange(({ cause, notice }) => {
    if (cause !== "open") return;
    showIfAtChallenge();
    if (!notice) pointToChallenge();
  });
  showIfAtChallenge();
  pointToChallenge();
  await shown;
  return {
    standings: async () => (isAtChallenge(session) ? (await shown)?.() : goToChallenge()),
    challenge: () =>
      import("./invite.js").then(
        (code) => code.openInvitation(session, afterInvitation),
        sayFailed,
      ),
    challenges: () =>
      import("./recent.js").then((code) => code.openRecent(session.library), sayFailed),
  };
}
