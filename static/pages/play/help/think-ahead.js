/**
 * Lets the coach catch up with the game while the player pauses, so that a hint need not wait for
 * it: after many turns of the stock, it has as many positions to think through.
 */

import { afterPaint } from "../../../lib/schedule.js";
import { modeOfGame } from "../modes/index.js";
import { prepareHint } from "./hint-chooser.js";

// Longer than the gaps in brisk play, whose taps should have the processor to themselves.
const PAUSE_MS = 800;

/** @type {(session: import("../game/session.js").Session, lines: import("./known-lines.js").KnownLines) => void} */
export function thinkAhead(session, lines) {
  let timer = 0;
  let thinking = new AbortController();

  function think() {
    const { game, position, replay, canPlay } = session;
    if (!canPlay || !replay.line.length || modeOfGame(game).hasOwnHelp(game)) return;
    thinking = new AbortController();
    const asked = { deal: game.deal, settings: position.settings, log: replay.line.join(" ") };
    // Any fault is for a hint to meet.
    prepareHint(asked, position, lines, thinking.signal).catch(() => {});
  }

  function awaitPause() {
    thinking.abort();
    clearTimeout(timer);
    timer = setTimeout(think, PAUSE_MS);
  }

  // Stopping a search costs enough to hold up a move's frame.
  session.onChange(() => afterPaint().then(awaitPause));
  awaitPause();
}
