/** Opens the table, with what a first move needs. Nothing here waits for the server. */

import { byId, setText } from "../../lib/dom.js";
import { afterPaint, pause } from "../../lib/schedule.js";
import { canTurn } from "../../rules/moves.js";
import { watchPreferences } from "../../store/preferences.js";
import { connect, openLibrary } from "../../sync/library.js";
import { Table } from "../../table/table.js";
import { gettext, laterWords } from "../../text/catalogue.js";
import { showStatus } from "./frame/status.js";
import { showRemoteChanges } from "./game/remote-changes.js";
import { Session } from "./game/session.js";
import { listenForCommands } from "./input/commands.js";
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
  /** @type {import("./messages.js").Notice[]} */
  const notices = [];
  library.on("notice", (notice) => notices.push(notice));
  const dealt = await gameAtAddress(library, new URL(location.href));
  notices.unshift({ text: dealt.notice ?? "" });
  const session = new Session(library, dealt);
  const table = showTable(session);

  /** @type {Promise<Commands> | undefined} */
  let deferred;
  const loadDeferred = () =>
    (deferred ??= speaking.then(async ({ messages, guidance }) =>
      (await import("./deferred.js")).addDeferred(session, table, messages, guidance, run),
    ));
  const commands = firstCommands(session, table);
  /** @type {Run} */
  async function run(command) {
    if (commands[command]) return commands[command]();
    const more = await loadDeferred().catch(() => {
      const text = gettext("That part of the site did not load. Reconnect, then reload the page.");
      speaking.then(
        ({ messages }) => messages.notify(text),
        () => setText(byId("strip"), text),
      );
    });
    return more?.[command]();
  }

  showStatus(session);
  listenForCommands(run);
  session.open(dealt);
  showRemoteChanges(session);
  performance.mark("playable");
  laterWords();
  const speaking = import("./messages.js").then(({ addMessages }) =>
    addMessages(session, table, run, notices),
  );
  // What the server says needs those listeners.
  await Promise.allSettled([speaking, !dealt.game.log && pause(OPENING_DEAL_MS)]);
  connect(library);
  // A failure is reported when the player asks for something that it held.
  loadDeferred().catch(() => {});
}
