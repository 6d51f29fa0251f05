/** Who is playing, and what becomes of this device's games when that changes. */

import { deviceStorage } from "../lib/web-storage.js";
import { seatArrivals } from "../store/arrivals.js";
import { isSavedGame, keep } from "../store/record.js";
import {
  FIGURE_SETTINGS,
  PREFERENCES,
  preferenceEvents,
  readPreferences,
  UNSENT_PREFERENCES,
} from "../store/stored-preferences.js";
import { UNSAVED } from "../store/unsaved.js";
import { gettext } from "../text/catalogue.js";
import { csrfToken, getJson, Unreachable } from "./http.js";

/** @import { Library } from "../store/library.js" */
/** @import { SavedGame } from "../store/record.js" */
/** @import { Change } from "../store/database.js" */
/** @typedef {{player: string, name: string | null, epoch: string}} Me */
/** docs/sync.md says when the server gives each. @typedef {"account" | "deleted" | "unknown"} Fate */

/** Words for the player, and perhaps a button's label and address. @typedef {{text: string, link?: string[]}} Notice */

/** A player still here this long after asking to leave was never heard by the server. */
const LEAVING_MS = 60_000;

const SIGNED_OUT = gettext("You are no longer signed in. Sign in again to get your games back.");
const ADOPTED = gettext(
  "Your games are now in the account that you use in another browser or app. Sign in to get them back.",
);
const DELETED = gettext(
  "Your games were deleted on another device, so they have been removed here too.",
);
const NO_COOKIES = gettext("Cookies are blocked, so your games are kept on this device only.");
const NOTHING_KEPT = gettext("Cookies are blocked, so your games will be lost when you leave.");

/** @type {(player: string) => Promise<Fate>} */
const fateOf = async (player) => (await getJson(`/api/players/${encodeURIComponent(player)}`)).fate;

/** @type {(change: Change) => Promise<SavedGame[]>} */
const storedGames = async (change) => (await change.list()).filter(isSavedGame);

/** Makes room for the next player. @param {Change} change */
function clearGames(change) {
  for (const start of ["current.", "offer.", UNSAVED, "challenge", "studies"])
    deviceStorage.clear(start);
  change.transaction?.objectStore("games").clear();
  for (const start of ["damaged", "summary"]) {
    change.transaction?.objectStore("notes").delete(IDBKeyRange.bound(`${start} `, `${start}!`));
  }
  change.unwritten.games.clear();
  const nobody = { player: null, name: null, isKnown: false, leaving: 0 };
  change.setDevice({ era: change.device.era + 1, ...nobody });
}

/** All that is this player's. Games hidden for others stay. @param {Change} change */
export function clearEverything(change) {
  clearGames(change);
  deviceStorage.clear();
  queueMicrotask(() => preferenceEvents.dispatchEvent(new Event("received")));
}

/** Hides an account's games until it signs in here again. @type {(change: Change, games: SavedGame[]) => void} */
function hideGames(change, games) {
  const { player, waiting = [] } = change.device;
  change.writes.notes.set(`waiting ${player}`, games);
  change.setDevice({ waiting: [...waiting, String(player)] });
}

/** @type {(change: Change, player: string) => Promise<SavedGame[]>} */
async function takeHiddenGames(change, player) {
  const games = await change.get(`waiting ${player}`, "notes");
  change.writes.notes.set(`waiting ${player}`, undefined);
  change.setDevice({ waiting: change.device.waiting?.filter((other) => other !== player) });
  return games ?? [];
}

/** A new player, or a restored server, needs every game sent. @type {(change: Change, player: string) => Promise<void>} */
async function markAllUnsent(change, player) {
  for (const game of await storedGames(change)) {
    change.put({ ...game, player, unsent: game.log ? 1 : undefined, refused: undefined });
  }
}

/**
 * @param {Change} change
 * @param {Me} me
 * @param {Fate | null} fate What became of the device's last player, if that was someone else.
 * @returns {Promise<Notice | undefined>} Something to tell the player.
 */
async function become(change, { player, name, epoch }, fate) {
  const before = change.device;
  let notice;
  if (fate && (before.leaving || fate === "deleted")) {
    // A player who never heard the server's answer may have played on.
    const since = (await storedGames(change)).filter(
      (game) => game.unsent && game.updated > Number(before.leaving),
    );
    if (fate === "account" && since.length) hideGames(change, since);
    clearEverything(change);
    if (!before.leaving) notice = { text: DELETED };
  } else if (fate === "account") {
    hideGames(change, await storedGames(change));
    clearGames(change);
    const link = [gettext("Sign in"), "/accounts/login/"];
    if (!name) notice = { text: before.name ? SIGNED_OUT : ADOPTED, link };
  } else await markAllUnsent(change, player);
  if (before.player !== player) {
    // An account's own settings win over those chosen as a guest, which only fill its gaps.
    deviceStorage.set(UNSENT_PREFERENCES, null);
    const kept = readPreferences();
    if (name || fate === "account") for (const key of FIGURE_SETTINGS) delete kept[key];
    if (Object.keys(readPreferences()).length) deviceStorage.set(PREFERENCES, kept);
  }
  change.setDevice({ player, name, epoch, cursor: "", isKnown: false, leaving: 0 });
  return notice;
}

/** Games hidden for this account come back; those of a deleted one go. @param {Library} library */
async function restoreHiddenGames(library) {
  for (const player of library.device.waiting ?? []) {
    const returned = player === library.device.player;
    const fate = returned ? "unknown" : await fateOf(player);
    if (fate === "account") continue;
    const games = await library.change(async (change) => {
      const hidden = await takeHiddenGames(change, player);
      const kept = [];
      for (const game of fate === "deleted" ? [] : hidden) kept.push(await keep(change, game));
      return kept.filter((game) => game.log);
    });
    await seatArrivals(library, games);
  }
}

let hasToldOfCookies = false;

/** Without cookies, every request is a new guest. @type {(library: Library) => Promise<Me>} */
async function fetchMe(library) {
  const me = await getJson("/api/me");
  if (csrfToken() || (await getJson("/api/me")).player === me.player) return me;
  const text = library.isDurable ? NO_COOKIES : NOTHING_KEPT;
  if (!hasToldOfCookies) library.emit("notice", { text });
  hasToldOfCookies = true;
  throw new Unreachable(text);
}

/** @param {Library} library */
async function askWhoIsPlaying(library) {
  const before = await library.change((change) => change.device);
  const me = await fetchMe(library);
  const fate = before.player && before.player !== me.player ? await fateOf(before.player) : null;
  const notice = await library.change((change) => {
    const { player, name, epoch, era, leaving } = change.device;
    // Another tab got there first, and may have had a later answer.
    if (player !== before.player || era !== before.era) return;
    if (player !== me.player || epoch !== me.epoch) return become(change, me, fate);
    if (leaving && Date.now() - leaving > LEAVING_MS) change.setDevice({ leaving: 0 });
    if (name !== me.name) change.setDevice({ name: me.name });
  });
  if (notice) library.announce({ event: ["notice", notice] });
  await restoreHiddenGames(library);
  return me;
}

/** @type {Promise<Me> | undefined} */
let asking;

/** One question at a time: two without a cookie would make two guests. @param {Library} library */
export function identify(library) {
  asking ??= askWhoIsPlaying(library).finally(() => {
    asking = undefined;
  });
  return asking;
}

/** An answer to a question asked from now on. @param {Library} library */
export async function identifyAfresh(library) {
  await asking?.catch(() => {});
  return identify(library);
}
