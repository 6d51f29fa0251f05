import { byId, setAttributes, setText } from "../../../lib/dom.js";
import { afterPaint } from "../../../lib/schedule.js";
import { displayedScore } from "../../../rules/score.js";
import { paysDollars } from "../../../rules/variants.js";
import { gettext, pgettext } from "../../../text/catalogue.js";
import { formatDollars, formatTime } from "../../../text/format.js";

/** @import { Session } from "../game/session.js" */

const SYNC_WORDS = {
  saved: gettext("Saved"),
  pending: gettext("Saving…"),
  offline: gettext("Offline"),
  refused: gettext("Device only"),
};
// Most saves take a few milliseconds; saying so on every move would flicker.
const PENDING_GRACE_MS = 1500;

/** Points or dollars, and empty with scoring off. @param {Session} session */
function scoreText({ game: { meta, log, result }, position, isWon }) {
  if (meta.scoring === "off") return "";
  if (paysDollars(meta)) return `${log ? result.vegas : 0}`;
  return `${displayedScore(position.score, { won: isWon, ms: meta.ms })}`;
}

/** @param {Session} session */
function showFigures(session) {
  const score = scoreText(session);
  setText(byId("score-label"), score ? gettext("Score") : pgettext("7 letters at most", "Scoring"));
  const isVegas = paysDollars(session.game.meta);
  setText(byId("score"), isVegas ? formatDollars(+score) : score || pgettext("scoring", "Off"));
  setText(byId("moves"), `${session.undoable}`);
}

/** @param {Session} session */
function showState(session) {
  const { game, position, replay, canPlay, isPaused } = session;
  const unmet = session.isOutOfReach ? "missed" : "open";
  setAttributes(byId("table"), {
    "data-game": game.id,
    "data-deal": `${game.deal}`,
    "data-draw": `${game.draw}`,
    "data-redeals": `${game.redeals ?? "unlimited"}`,
    "data-score": scoreText(session),
    "data-moves": `${position.moves}`,
    "data-goal": game.meta.goal ? (game.result.met ? "met" : unmet) : null,
    inert: isPaused ? "" : null,
  });
  byId("paused").hidden = !isPaused;
  byId("strip").toggleAttribute("inert", isPaused);
  const enabled = {
    undo: canPlay && session.undoable > 0,
    redo: canPlay && replay.undone.length > 0,
    hint: canPlay,
    pause: !session.isOver,
  };
  for (const [id, isEnabled] of Object.entries(enabled)) {
    // A disabled button would drop the focus, so the one that has it only says that it is.
    const hasFocus = byId(id) === document.activeElement;
    setAttributes(byId(id), {
      disabled: isEnabled || hasFocus ? null : "",
      "aria-disabled": isEnabled ? null : "true",
    });
  }
}

/** @param {Session} session */
export function showStatus(session) {
  let [tick, grace] = [0, 0];

  function showTime() {
    const { ms, isRunning } = session.clock;
    setText(byId("time"), formatTime(ms));
    clearTimeout(tick);
    if (isRunning) tick = setTimeout(showTime, 1000 - (ms % 1000));
  }

  function showSync() {
    const state = session.library.syncState(session.game.id);
    if (byId("table").dataset.sync === state) return;
    byId("table").dataset.sync = state;
    const write = () => {
      byId("sync").dataset.state = state;
      setText(byId("sync"), SYNC_WORDS[state]);
    };
    clearTimeout(grace);
    if (state === "pending") grace = setTimeout(write, PENDING_GRACE_MS);
    else write();
  }

  session.library.addEventListener("sync", showSync);
  session.onStatus(async () => {
    showState(session);
    showSync();
    showTime();
    if (session.isTouched) await afterPaint();
    showFigures(session);
  });
}
