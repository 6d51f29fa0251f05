/** Opens the table, with what a first move needs. Nothing here waits for the server. */

import { inLanguage } from "../../lib/addresses.js";
import { byId } from "../../lib/dom.js";
import { afterPaint, pause } from "../../lib/schedule.js";
import { canTurn } from "../../rules/moves.js";
import { watchPreferences } from "../../store/preferences.js";
import { connect, openLibrary } from "../../sync/library.js";
import { Table } from "../../table/table.js";
import { gettext, laterWords } from "../../text/catalogue.js";
import { MessageBar } from "./frame/message-bar.js";
import { showStatus } from "./frame/status.js";
import { showRemoteChanges } from "./game/remote-changes.js";
import { Session } from "./game/session.js";
import { listenForCommands } from "./input/commands.js";
import { ignoreStrayPresses } from "./input/stray-presses.js";
import { gameAtAddress } from "./modes/routes.js";

/** @import { Commands, Run } from "./input/commands.js" */

// The rest of the page loads once the deck has arrived and the cards have flown out.
const OPENING_DEAL_MS = 500;

/** Announcements load after the table, and wait their turn. @type {Promise<typeof import("./frame/announce.js") | void> | undefined} */
let voice;

/** @param {(voice: typeof import("./frame/announce.js")) => unknown} use */
async function speak(use) {
  voice ??= afterPaint()
    .then(laterWords)
    .then(() => import("./frame/announce.js"))
    .catch(() => (voice = undefined));
  const loaded = await voice;
  if (loaded) use(loaded);
}

/** @param {Session} session */
function showTable(session) {
  const table = new Table(byId("table"), {
    onMove: (entry) => session.play([entry], "move"),
    onLift: (card, landings) => speak((voice) => voice.announceLift(card, landings)),
    say: (text) => speak((voice) => voice.say(text)),
  });
  session.onChange((update) => {
    const { cause } = update;
    const { position, game, replay } = session;
    table.show(position, { animate: cause !== "open" });
    if (cause === "open" && !game.log) table.board.dealOut();
    const entry = (cause === "undo" ? replay.undone : replay.line).at(-1) ?? "";
    speak((voice) => voice.announce({ ...update, game, position, entry }));
  });
  watchPreferences((chosen) => {
    dispatchEvent(new CustomEvent("theme", { detail: chosen }));
    table.configure(chosen);
  });
  return table;
}

/** @type {(session: Session, table: Table) => Commands} */
const firstCommands = (session, table) => ({
  undo: () => session.undo(),
  redo: () => session.redo(),
  draw: () => canTurn(session.position) && session.play(["D"], "move"),
  pause() {
    table.putDown();
    session.pause(!session.isPaused);
    byId(session.isPaused ? "resume" : "pause").focus();
  },
});

export async function openTable() {
  const library = await openLibrary();
  /** @type {string[]} */
  const earlyNotices = [];
  const early = new AbortController();
  library.on("notice", ({ text }) => earlyNotices.push(text), early.signal);
  const dealt = await gameAtAddress(library, new URL(location.href));
  early.abort();

  const session = new Session(library, dealt);
  const table = showTable(session);
  const messages = new MessageBar(byId("strip"), () => table.focus());
  library.on("notice", ({ text, link }) => {
    const go = link ? [{ label: link[0], run: () => location.assign(inLanguage(link[1])) }] : [];
    messages.notify(text, ...go);
  });
  session.onChange(({ notice }) => (notice ? messages.notify(notice) : messages.dropReadNotice()));

  /** @type {Promise<Commands> | undefined} */
  let deferred;
  const loadDeferred = () =>
    (deferred ??= guidance.then(async (ready) =>
      (await import("./deferred.js")).addDeferred(session, table, messages, ready, run),
    ));
  const commands = firstCommands(session, table);
  /** @type {Run} */
  async function run(command) {
    if (commands[command]) return commands[command]();
    const more = await loadDeferred().catch(() =>
      messages.notify(
        gettext("That part of the site did not load. Reconnect, then reload the page."),
      ),
    );
    return more?.[command]();
  }

  showStatus(session);
  ignoreStrayPresses();
  listenForCommands(run);
  session.open({ ...dealt, notice: [dealt.notice, ...earlyNotices].join(" ").trim() });
  showRemoteChanges(session);
  performance.mark("playable");
  // It comes while the cards fly out.
  const guidance = Promise.all([import("./help/guidance.js"), laterWords()]).then(
    ([{ Guidance }]) => new Guidance(session, table, messages, run),
  );
  guidance.catch(() => {});
  if (!dealt.game.log) await pause(OPENING_DEAL_MS);
  connect(library);
  // A failure is reported when the player asks for something that it held.
  loadDeferred().catch(() => {});
}
