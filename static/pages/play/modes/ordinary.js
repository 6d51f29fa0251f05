/** Ordinary play, at `/` and `/turn-3/`. */
import { preferences } from "../../../store/preferences.js";
import { MAIN, TURN_3 } from "../../../store/seats.js";
import { opening } from "../game/dealer.js";
import { visit } from "../game/visit.js";

/** @import { Dealt } from "../game/dealer.js" */
/** @import { Library } from "../../../store/library.js" */

/** @type {(library: Library, path?: string) => Promise<Dealt>} */
export function openOrdinary(library, path) {
  const isTurn3 = path === "/turn-3/";
  const plan = () => opening({ ...preferences(), ...(isTurn3 && { draw: 3 }) });
  return visit(library, { seat: isTurn3 ? TURN_3 : MAIN, plan });
}
