/** Studies a few recent games while the table is left alone, so that Statistics has less to do. */
import { afterPaint } from "../../../lib/schedule.js";

/** @import { GameHistory } from "../game/game-history.js" */
/** @import { Session } from "../game/session.js" */

const IDLE_MS = 15_000;
/** For each visit. Every game that the player opens allows one more. */
const MOST_GAMES = 5;

/** @type {(session: Session, history: GameHistory) => void} */
export function studyWhenIdle(session, history) {
  let [allowed, timer] = [MOST_GAMES, 0];
  let studying = new AbortController();

  /** @param {AbortSignal} signal */
  async function study(signal) {
    const games = await history.games();
    if (games.length < 2) return;
    const { recentTries } = await import("../../../stats/progress.js");
    const { studyOne } = await import("../../../stats/studies.js");
    const tries = recentTries(games);
    while (allowed > 0 && !document.hidden && (await studyOne(session.library, tries, signal)))
      allowed--;
  }

  function awaitIdle() {
    studying.abort();
    studying = new AbortController();
    clearTimeout(timer);
    // Statistics meets any fault again, and says so.
    timer = setTimeout(() => study(studying.signal).catch(() => {}), IDLE_MS);
  }

  session.onChange(({ cause }) => {
    if (cause === "open") allowed++;
    afterPaint().then(awaitIdle);
  });
  awaitIdle();
}
