/** Brings the server's games onto this device. */

import { seatArrivals } from "../store/arrivals.js";
import { FORKED } from "../store/library.js";
import { combine, forkOf, isAhead, isSavedGame, keep, sameLine, VERSION } from "../store/record.js";
import { handOverSeats } from "../store/seating.js";
import { gettext } from "../text/catalogue.js";
import { getJson, Unreachable } from "./http.js";

/** @import { Library } from "../store/library.js" */
/** @import { Result, SavedGame } from "../store/record.js" */
/** @import { Change } from "../store/database.js" */
/** @typedef {Omit<SavedGame, "version" | "player" | "result"> & Result} ServerGame */

/** @type {(game: ServerGame, player: string | null) => SavedGame} */
const fromServer = (
  { id, deal, draw, redeals, log, score, moves, won, vegas, met, meta, updated },
  player,
) => ({
  ...{ version: VERSION, id, player, deal, draw, redeals, log },
  result: {
    score,
    moves,
    won,
    ...(vegas !== undefined && { vegas }),
    ...(met !== undefined && { met }),
  },
  ...{ meta, updated },
});

/**
 * The server's line keeps the id. A different line on this device goes on as a fork.
 * @param {Change} change
 * @param {SavedGame} theirs
 * @returns {Promise<{arrival?: SavedGame, fork?: SavedGame}>}
 */
async function receive(change, theirs) {
  const ours = await change.get(theirs.id);
  if (!isSavedGame(ours)) return { arrival: change.put(theirs) };
  if (!sameLine(ours, theirs)) {
    change.put(theirs);
    return { fork: await keep(change, forkOf(ours, theirs)) };
  }
  const grew = theirs.log.length > ours.log.length;
  const game = combine(theirs, ours);
  game.updated = (grew ? theirs : ours).updated;
  if (isAhead(game, theirs)) {
    if (ours.refused) game.refused = ours.refused;
    else game.unsent = 1;
  }
  if (isAhead(game, ours) || game.unsent !== ours.unsent || game.refused !== ours.refused) {
    change.put(game);
  }
  return grew ? { arrival: game } : {};
}

/**
 * @param {Library} library
 * @param {string | null} player Whose games these are.
 * @param {ServerGame[]} games
 * @param {(change: Change) => void} [alongside] Written with the games, or not at all.
 */
async function receiveAll(library, player, games, alongside) {
  const outcomes = await library.change(async (change) => {
    if (change.device.player !== player) return null;
    const outcomes = [];
    for (const game of games) {
      outcomes.push({ from: game.id, ...(await receive(change, fromServer(game, player))) });
    }
    if (games.length && !change.device.isKnown) change.setDevice({ isKnown: true });
    alongside?.(change);
    return outcomes;
  });
  if (!outcomes) throw new Unreachable(gettext("Someone else is signed in now. Reload the page."));
  for (const { from, fork } of outcomes) {
    if (!fork) continue;
    handOverSeats(from, fork.id);
    // The library itself reports the games that this tab has open.
    if (!library.holds(from)) library.emit("notice", { text: FORKED });
  }
  return outcomes.flatMap(({ arrival }) => arrival ?? []);
}

/** @type {(library: Library, id: string) => Promise<void>} */
export async function pullGame(library, id) {
  const { player } = library.device;
  const game = await getJson(`/api/games/${encodeURIComponent(id)}`);
  await seatArrivals(library, await receiveAll(library, player, [game]));
}

/** A cursor that the server cannot read starts again from the beginning. @param {string} cursor */
const changedSince = (cursor) =>
  getJson(`/api/games?since=${encodeURIComponent(cursor)}`).catch((error) => {
    if (error.status !== 400) throw error;
    return getJson("/api/games");
  });

/** Everything changed since the last pull. @param {Library} library */
export async function pull(library) {
  let { cursor = "" } = await library.read((change) => change.device);
  /** @type {SavedGame[]} */
  const arrivals = [];
  for (let more = true; more; ) {
    const since = cursor;
    const page = await changedSince(since);
    cursor = String(page.cursor ?? since);
    more = page.more;
    const moveCursor = (/** @type {Change} */ change) => {
      if ((change.device.cursor ?? "") === since && cursor !== since) change.setDevice({ cursor });
    };
    arrivals.push(...(await receiveAll(library, page.player, page.games, moveCursor)));
  }
  await seatArrivals(library, arrivals);
}
