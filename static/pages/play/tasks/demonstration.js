/** Plays a solution on the table. It is no part of any game. */
import { pause } from "../../../lib/schedule.js";
import { applyMove } from "../../../rules/moves.js";
import { parseMove } from "../../../rules/notation.js";
import { reportMove } from "../../../text/moves.js";
import { say } from "../frame/announce.js";

/** @import { Position } from "../../../rules/position.js" */
/** @import { Table } from "../../../table/table.js" */
/** @import { Bar } from "./bar.js" */
/** @import { Session } from "../game/session.js" */

// Time to read the idea, to find the outlined card, and to see it land.
const PACE_MS = { first: 1800, card: 1300, rest: 500, turn: 450 };

/**
 * Ends early, and quietly, on `signal`.
 * @type {(parts: {session: Session, table: Table, bar: Bar}, start: Position, way: string[], signal: AbortSignal) => Promise<void>}
 */
export async function demonstrate({ session, table, bar }, start, way, signal) {
  let position = start;
  const show = (/** @type {boolean} */ animate) => {
    table.show(position, { animate });
    bar.show(session.game.meta, position);
  };
  show(false);
  await pause(PACE_MS.first, signal);
  for (const [at, entry] of way.entries()) {
    if (signal.aborted) return;
    table.suggest(entry);
    bar.pointAt(parseMove(way.slice(at).find((each) => each !== "D") ?? entry).card);
    do await pause(entry === "D" ? PACE_MS.turn : PACE_MS.card, signal);
    while (session.isPaused && !signal.aborted);
    if (signal.aborted) return;
    say(reportMove(position, entry));
    position = applyMove(position, parseMove(entry));
    show(true);
    if (entry !== "D") await pause(PACE_MS.rest, signal);
  }
}
