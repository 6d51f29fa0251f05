/** What every address does once it knows its seat. */

import { gameAt } from "../../../store/seating.js";
import { decide, MAIN, replacing, TURN_3, wantedSeat } from "../../../store/seats.js";
import { createGame } from "./dealer.js";

/** @import { Dealt, Plan } from "./dealer.js" */
/** @import { Library } from "../../../store/library.js" */
/** @import { Action, Seats } from "../../../store/seats.js" */
/** @typedef {{seat: string, keepWon?: boolean, plan: () => Plan | Promise<Plan>}} Destination */

/** A fault in an address, in words for the player. */
export class AddressError extends Error {}

export function isReload() {
  const [visit] = performance.getEntriesByType("navigation");
  // Without navigation timing, the state that an earlier load left in this history entry tells.
  return visit instanceof PerformanceNavigationTiming ? visit.type !== "navigate" : !!history.state;
}

/**
 * Reads the seats that matter, and decides. `held` is what the wanted seat has now.
 * @param {Library} library
 * @param {Action} action
 */
export async function chooseSeat(library, action) {
  const wanted = wantedSeat(action);
  /** @type {Seats} */
  const seats = {};
  // Dealing again at the same seat need not wait for storage.
  if (!("at" in action && action.at === wanted)) {
    for (const seat of wanted === TURN_3 ? [wanted, MAIN] : [wanted]) {
      seats[seat] = await gameAt(library, seat);
    }
  }
  return { ...decide(action, seats), held: seats[wanted] };
}

/**
 * The seat's game, or else a new one. A won game stays for a reload, but a new visit wants cards.
 * @type {(library: Library, destination: Destination) => Promise<Dealt>}
 */
export async function visit(library, { seat, keepWon = isReload(), plan }) {
  const { game, held } = await chooseSeat(library, { kind: "visit", seat, keepWon });
  if (game) return { game, seat };
  const start = await plan();
  return { game: createGame(library, start, replacing(held)), seat, notice: start.notice };
}
