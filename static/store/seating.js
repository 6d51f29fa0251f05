/** Which game each seat holds on this device. seats.js has the rule for changing that. */
import { deviceStorage } from "../lib/web-storage.js";

/** @import { Library } from "./library.js" */
/** @import { SavedGame } from "./record.js" */

/** @type {(seat: string) => string | null} */
export function idAt(seat) {
  const id = deviceStorage.get(`current.${seat}`);
  return typeof id === "string" ? id : null;
}

/** @type {(library: Library, seat: string) => Promise<SavedGame | null>} */
export async function gameAt(library, seat) {
  const id = idAt(seat);
  return id ? library.get(id) : null;
}

/** @type {(library: Library, seat: string, game: SavedGame) => void} */
export function seatGame(library, seat, { id, log }) {
  const old = idAt(seat);
  // A game that cannot be read just now keeps its seat against a deal that is only on show.
  if (old === id || (old && !log && !library.hasDisk && !library.holds(old))) return;
  deviceStorage.set(`current.${seat}`, id);
  if (old) library.discardIfUntouched(old);
}

/** A fork takes its parent's seats. @type {(from: string, to: string) => void} */
export function handOverSeats(from, to) {
  for (const key of deviceStorage.keys("current.")) {
    if (deviceStorage.get(key) === from) deviceStorage.set(key, to);
  }
}
