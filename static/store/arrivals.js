/** Puts games that came from elsewhere on this device's seats, as arrival-rule.js decides. */
import { deviceStorage } from "../lib/web-storage.js";
import { arrive, homeSeats } from "./arrival-rule.js";
import { isSavedGame } from "./record.js";
import { idAt, seatGame } from "./seating.js";

/** @import { Library } from "./library.js" */
/** @import { SavedGame } from "./record.js" */

/** @type {(games: SavedGame[]) => Map<string, SavedGame[]>} */
function bySeat(games) {
  const seats = new Map();
  for (const game of games) {
    for (const seat of homeSeats(game)) {
      if (seats.has(seat)) seats.get(seat).push(game);
      else seats.set(seat, [game]);
    }
  }
  return seats;
}

/** @type {(library: Library, seat: string, game: SavedGame) => void} */
export function noteOffer(library, seat, { id }) {
  if (deviceStorage.get(`offer.${seat}`)?.id === id) return;
  deviceStorage.set(`offer.${seat}`, { id });
  library.announce({ event: ["offer", { seat }] });
}

/**
 * @param {Library} library
 * @param {SavedGame[]} arrivals Games that are new to this device, or have grown.
 * @param {{offer?: boolean}} [options] Whether to offer a game that finds its seat taken.
 */
export async function seatArrivals(library, arrivals, { offer = true } = {}) {
  for (const [seat, games] of bySeat(arrivals)) {
    const id = idAt(seat);
    const stored = id && (await library.read((change) => change.get(id)));
    // The player dealt meanwhile.
    if (idAt(seat) !== id) continue;
    const held = isSavedGame(stored) ? stored : null;
    const outcome = arrive(seat, games, held);
    const game = games.findLast((each) => each.id === outcome.game?.id);
    if (game) {
      seatGame(library, seat, game);
      library.announce({ event: ["current", { seat, game }] });
    }
    if (offer && outcome.offer) noteOffer(library, seat, outcome.offer);
  }
}
