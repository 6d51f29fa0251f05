/** The game under review: one of the player's own, or one from a share link. */

import { inLanguage } from "../../lib/addresses.js";
import { readQuery } from "../../lib/query.js";
import { RulesError } from "../../rules/notation.js";
import { isWon } from "../../rules/position.js";
import { replay } from "../../rules/replay.js";
import { paysDollars } from "../../rules/variants.js";
import { getJson, Unreachable } from "../../sync/http.js";
import { identify } from "../../sync/identity.js";
import { connect, openLibrary } from "../../sync/library.js";
import { pullGame } from "../../sync/pull.js";
import { gettext } from "../../text/catalogue.js";
import { formatLink } from "../../text/links.js";
import { refusalText } from "../../text/refusals.js";
import { LinkError, parseLink } from "./link.js";

/** @import { Replay } from "../../rules/replay.js" */
/** @import { SavedGame } from "../../store/record.js" */
/** @import { Library } from "../../store/library.js" */
/**
 * @typedef {object} ReviewedGame
 * @property {number} deal
 * @property {number} draw
 * @property {number | null} redeals
 * @property {string} [scoring] Only if it pays dollars.
 * @property {Replay} played
 * @property {boolean} won
 * @property {boolean} [isEnded] Its player ended it without a win.
 * @property {string} [name] The friend whose game in a challenge it is.
 * @property {Pick<SavedGame, "id" | "log" | "meta">} [game] Only the player's own has one.
 */

const NOT_YOURS = gettext(
  "This game is not one of yours. If it is a friend’s, ask them to choose “Copy a link to this replay”. If it is in your account, sign in.",
);
const NOT_HERE = gettext(
  "This game is not on this device, and the site cannot be reached. Try again when you are online.",
);

/** Its message is for the player. */
export class OpenError extends Error {}

/** @param {Pick<SavedGame, "deal" | "draw" | "redeals" | "log"> & {scoring?: string}} game @returns {ReviewedGame} */
function replayed({ deal, draw, redeals, scoring, log }) {
  const played = replay(deal, { draw, redeals }, log);
  const won = isWon(played.position);
  return { deal, draw, redeals, played, won, ...(paysDollars({ scoring }) && { scoring }) };
}

/** @param {string} fragment */
function sharedGame(fragment) {
  try {
    const shared = parseLink(fragment);
    return replayed({ ...shared, log: shared.line.join(" ") });
  } catch (error) {
    if (!(error instanceof LinkError || error instanceof RulesError)) throw error;
    const cause = error instanceof RulesError ? refusalText(error) : error.message;
    const advice = gettext("Ask for the whole link again.");
    throw new OpenError([gettext("This link cannot be opened."), cause, advice].join(" "));
  }
}

/** An account's game may not have reached this device yet. @type {(library: Library, id: string) => Promise<SavedGame>} */
async function fetchGame(library, id) {
  try {
    await identify(library);
    await pullGame(library, id);
  } catch (error) {
    if (!(error instanceof Unreachable)) throw error;
    throw new OpenError(error.status === 404 ? NOT_YOURS : NOT_HERE);
  }
  const game = await library.get(id);
  if (!game) throw new OpenError(NOT_YOURS);
  return game;
}

/** @param {string} id */
async function ownGame(id) {
  const library = await openLibrary();
  library.addEventListener("cleared", () => location.reload());
  const game = (await library.get(id)) ?? (await fetchGame(library, id));
  connect(library);
  return {
    ...replayed({ ...game, scoring: game.meta.scoring }),
    game,
    isEnded: !!game.meta.ended_at,
  };
}

/** @type {(challenge: string, player: string) => Promise<ReviewedGame>} */
async function friendsGame(challenge, player) {
  try {
    const [code, id] = [challenge, player].map(encodeURIComponent);
    const found = await getJson(`/api/challenges/${code}/players/${id}/game`);
    return { ...replayed(found), name: found.name, isEnded: found.gave_up };
  } catch (error) {
    throw error instanceof Unreachable ? new OpenError(error.message) : error;
  }
}

/** Throws OpenError. @returns {Promise<ReviewedGame>} */
export async function openReviewedGame() {
  const query = readQuery(location.search);
  const [id, challenge] = [query.get("game"), query.get("challenge")];
  if (!id && !challenge && location.hash.length <= 1) {
    throw new OpenError(gettext("Choose a game from your history to review it."));
  }
  if (id) return ownGame(id);
  if (challenge) return friendsGame(challenge, query.get("player") ?? "");
  return sharedGame(location.hash.slice(1));
}

/**
 * The address that opens the table at an earlier position. The player's own game goes on as a fork,
 * and a won game or someone else's as a game from a link.
 * @param {ReviewedGame} reviewed
 * @param {number} index
 */
export function playOnFrom({ deal, draw, redeals, scoring, played, won, game }, index) {
  if (game && !won) return inLanguage(`/?game=${game.id}&from=${index}`);
  return inLanguage(
    formatLink({ deal, draw, redeals, scoring, log: played.line.slice(0, index).join(" ") }),
  );
}
