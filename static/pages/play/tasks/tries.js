/** A try at a task. It is stored with its first move, so looking adds nothing to the player's games. */

import { splitLog } from "../../../rules/notation.js";
import { replay } from "../../../rules/replay.js";
import { isWin } from "../../../solver/puzzles/goals.js";
import { preferences } from "../../../store/preferences.js";
import { newGameId, replayedResult, VERSION } from "../../../store/record.js";
import { namedSeat, replacing, seatAddress } from "../../../store/seats.js";

/** @import { Task } from "../../../solver/puzzles/ask.js" */
/** @import { Library } from "../../../store/library.js" */
/** @import { Meta, SavedGame } from "../../../store/record.js" */
/** @import { Dealt, Plan } from "../game/dealer.js" */

/** @type {(game: SavedGame) => Task} */
export function taskOf({ deal, draw, redeals, log, meta: { goal, start = 0, theme, level } }) {
  const opening = replay(deal, { draw, redeals }, log).line.slice(0, start);
  return { deal, draw, redeals, log: opening.join(" "), goal, theme, level };
}

/** `mode` has the key of `meta` that names it. @type {(task: Task, mode: Meta) => Plan} */
export function taskPlan({ deal, draw, redeals, log, goal, theme, level }, mode) {
  const isScored = !log && isWin(goal) && preferences().scoring !== "off";
  const puzzle = log && { start: splitLog(log).length, theme, level };
  const meta = {
    from_link: true,
    scoring: isScored ? "standard" : "off",
    goal,
    ...puzzle,
    ...mode,
  };
  return { deal, draw, redeals, log, meta };
}

/** @type {(library: Library, plan: Plan, left?: SavedGame | null, address?: string) => Dealt} */
export function draftTry(library, { deal, draw, redeals, log = "", meta }, left, address) {
  const start = { deal, draw, redeals, log, meta: { ...meta, ...replacing(left) } };
  const game = {
    ...{ version: VERSION, id: newGameId(), player: library.device.player, updated: Date.now() },
    ...{ ...start, result: replayedResult(start) },
  };
  const seat = String(namedSeat(meta));
  return { game, seat, draftAddress: address ?? seatAddress(seat, game.id) };
}
