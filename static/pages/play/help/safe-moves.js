/** The setting that sends safe cards home by themselves. */

import { safeMove } from "../../../rules/foundation-moves.js";
import { cardsHome } from "../../../rules/position.js";
import { watchPreferences } from "../../../store/preferences.js";
import { modeOfGame } from "../modes/index.js";

/** @import { Hints } from "./hints.js" */
/** @import { Session } from "../game/session.js" */
/** @import { Table } from "../../../table/table.js" */

const PACE_MS = 220;

/** @type {(session: Session, table: Table, hints: Hints) => void} */
export function playSafeMoves(session, table, hints) {
  let timer = 0;
  let isOn = false;
  watchPreferences(({ safeMoves }) => {
    isOn = safeMoves;
  });

  function step() {
    const entry = safeMove(session.position);
    if (!isOn || !entry || table.board.element.dataset.hint) return;
    if (table.isBusy) timer = setTimeout(step, PACE_MS);
    else session.play([entry], "safe");
  }

  session.onChange(({ cause, before }) => {
    clearTimeout(timer);
    // In a task, each move is the player's to choose, or to spend.
    if (!isOn || modeOfGame(session.game).hasOwnHelp(session.game)) return;
    // Never against the player: not after an undo, a card taken down, or a step along a hinted line.
    const isWelcome = cause === "safe" || (cause === "move" && !hints.wasFollowed);
    if (!isWelcome || cardsHome(session.position) < cardsHome(before)) return;
    timer = setTimeout(step, PACE_MS);
  });
}
