/** A challenge, at `/c/<code>/`. It waits for the server only if it knows nothing of the deal. */

import { summaries } from "../../../store/history.js";
import { gameAt } from "../../../store/seating.js";
import { namedSeat, seatAddress } from "../../../store/seats.js";
import { getJson } from "../../../sync/http.js";
import { waitingName } from "../../../sync/waiting-names.js";
import { gettext } from "../../../text/catalogue.js";
import { challengeSeat, keptList, recall, remember } from "../challenge/memory.js";
import { createGame } from "../game/dealer.js";
import { AddressError } from "../game/visit.js";

/** @import { Cards } from "../challenge/memory.js" */
/** @import { Dealt } from "../game/dealer.js" */
/** @import { Library } from "../../../store/library.js" */

/** The service worker's copy of the page names no deal. @type {(code: string) => Promise<Cards>} */
async function cardsOf(code) {
  const known = recall(code);
  if (known) return known;
  const { cards } = document.body.dataset;
  try {
    const found = cards ? JSON.parse(cards) : await getJson(`/api/challenges/${code}`);
    remember(found);
    return found;
  } catch (error) {
    const { status, message } = /** @type {Error & {status?: number}} */ (error);
    const unreachable = gettext("A challenge needs a connection the first time.");
    throw new AddressError(status === 404 ? message : unreachable);
  }
}

/** The seat's game, even a finished one. @type {(library: Library, address: URL) => Promise<Dealt>} */
export async function open(library, { pathname }) {
  const code = String(pathname.split("/").at(-2));
  const seat = challengeSeat(code);
  const held = await gameAt(library, seat);
  if (held) return { game: held, seat };
  // A game may be on this device and at no seat, as after its account was signed out for a while.
  const played = (await summaries(library)).filter(
    ({ log, meta }) => log && namedSeat(meta, "challenge") === seat,
  );
  const [latest] = played.sort((a, b) => b.updated - a.updated);
  const game = latest && (await library.get(latest.id));
  if (game) return { game, seat };
  const { deal, draw, redeals } = await cardsOf(code);
  const meta = { source: "link", challenge: code };
  return { game: createGame(library, { deal, draw, redeals, meta }), seat };
}

/** As far as this device last heard. @param {string} code */
function mayJoin(code) {
  const view = recall(code);
  const isIn = view?.players?.some(({ own }) => own) || waitingName(code);
  return !!view?.players && !isIn && !view.closed && !view.removed;
}

/** @param {{deal: number}} cards */
const numbered = ({ deal }) => gettext("Deal %(deal)s", { deal: String(deal) });

/** @type {import("./index.js").Mode} */
export const challenge = {
  title: () => gettext("A challenge · Klondike Solitaire"),
  name: (game) =>
    `${game.meta.later_try ? gettext("A later try") : gettext("A challenge")} · ${numbered(game)}`,
  onward: ({ game }) => ({
    label: gettext("Standings"),
    command: "standings",
    offer: mayJoin(game.meta.challenge) ? gettext("Join this challenge") : undefined,
  }),
  stillCounts: ({ meta }) => !meta.later_try,
  replay: ({ log, meta }) =>
    log || meta.later_try
      ? { meta: { later_try: true }, notice: gettext("In the challenge, this is a later try.") }
      : {},
  waiting(games) {
    const begun = new Set(games.map(({ log, meta }) => log && meta.challenge));
    return keptList()
      .filter(({ code }) => !begun.has(code))
      .map(({ code, deal }) => ({
        title: `${gettext("A challenge")} · ${numbered({ deal })}`,
        facts: gettext("Not started"),
        path: seatAddress(challengeSeat(code), ""),
      }));
  },
};
