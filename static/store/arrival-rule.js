/** The part of seats.js's rule for games from another device or a file. No first deal waits for it. */

import { MODES, modeOf } from "../rules/modes.js";
import { splitLog } from "../rules/notation.js";
import { isUnfinished } from "./record.js";
import { hasOneDeal, MAIN, namedSeat } from "./seats.js";

/** @import { SavedGame } from "./record.js" */

/**
 * The seats that a game belongs to on other devices. One that a challenge adopted has two.
 * @type {(game: SavedGame) => string[]}
 */
export function homeSeats({ meta }) {
  const modes = Object.keys(MODES).filter((mode) => meta.table !== "other" || MODES[mode].adopts);
  const named = modes.flatMap((mode) => namedSeat(meta, mode) || []);
  const usual = meta.table ?? (modeOf(meta) === "ordinary" && MAIN);
  return usual && usual !== "other" ? [...named, usual] : named;
}

/** Not if the player has since played on in it. @type {(next: SavedGame, game: SavedGame) => boolean} */
const replaces = ({ meta }, game) =>
  meta.replaced === game.id && splitLog(game.log).length <= (meta.replaced_length ?? 0);

/** One move on a device that had no game. @type {(game: SavedGame) => boolean} */
const isStray = ({ log, meta }) => !log.includes(" ") && !meta.replaced;

/**
 * @param {string} seat
 * @param {SavedGame[]} arrivals
 * @param {SavedGame | null} [held]
 * @returns {{game?: SavedGame | null, offer?: SavedGame}} What the seat is to hold, and a game
 *   under way elsewhere, for the player to take up or not.
 */
export function arrive(seat, arrivals, held) {
  const rest = [...arrivals].sort((a, b) => a.updated - b.updated);
  let game = held;
  for (;;) {
    const at = rest.findLastIndex((next) => !!game && replaces(next, game));
    if (at < 0) break;
    [game] = rest.splice(at, 1);
  }
  const all = game ? [...arrivals, game] : arrivals;
  const lengths = new Map(all.map(({ meta }) => [meta.replaced, meta.replaced_length ?? 0]));
  const live = rest.filter(({ id, log }) => splitLog(log).length > (lengths.get(id) ?? 0));
  const serious = live.findLast((each) => !isStray(each));
  const latest = isUnfinished(serious) ? serious : live.at(-1);
  // A won daily or challenge shows that it is done; any other won game is only history.
  const stays = (/** @type {typeof held} */ each) =>
    isUnfinished(each) || (!!each?.log && hasOneDeal(seat));
  if (!stays(game)) return { game: stays(latest) ? latest : game };
  const isWorthOffering = isUnfinished(latest) && latest.id !== game?.id && !isStray(latest);
  return isWorthOffering ? { game, offer: latest } : { game };
}
