/** Which game an address opens. Each kind has its own slot, so opening one never loses another. */
import { localDate } from "../deals/dates.js";
import { dailySeat, ORDINARY } from "./dealer.js";
import { formatLink, LinkError, parseLink } from "./links.js";
import { choose, preferences } from "./preferences.js";

/** @import { SavedGame } from "../sync/record.js" */
/** @import { Dealer, Dealt } from "./dealer.js" */

/** @type {(game: SavedGame | null) => boolean} */
const isUnfinished = (game) => !!game?.log && !game.result.won;

function isReload() {
  const [visit] = performance.getEntriesByType("navigation");
  // Without navigation timing, the state that an earlier load left in this history entry tells.
  return visit instanceof PerformanceNavigationTiming ? visit.type !== "navigate" : !!history.state;
}

/**
 * A slot's game. A won one stays for a reload, but a new visit wants cards to play.
 * @type {(dealer: Dealer, slot: string) => Promise<SavedGame | null>}
 */
async function resumable({ library }, slot) {
  const game = await library.current(slot);
  return game?.result.won && !isReload() ? null : game;
}

/** @type {(dealer: Dealer) => Promise<Dealt>} */
export async function ordinary(dealer) {
  const game = await resumable(dealer, ORDINARY.slot);
  return game ? { game, seat: ORDINARY } : dealer.opening(preferences());
}

/** @type {(dealer: Dealer) => Promise<Dealt>} */
async function turnThree(dealer) {
  const usual = await dealer.library.current(ORDINARY.slot);
  const wouldDisplace = isUnfinished(usual) && usual?.draw !== 3;
  const seat = { slot: wouldDisplace ? "turn-3" : ORDINARY.slot, url: "/turn-3/" };
  const game = await resumable(dealer, seat.slot);
  if (game?.draw === 3) return { game, seat };
  choose({ draw: 3 });
  return { ...(await dealer.opening(preferences())), seat };
}

/** @type {(dealer: Dealer, asked: string | null) => Promise<Dealt>} */
async function daily(dealer, asked) {
  const today = localDate();
  // A reload after midnight keeps the game that was being played.
  const playing = isReload() && !asked && history.state?.daily;
  const stays = playing && isUnfinished(await dealer.library.current(`daily:${playing}`));
  const date = asked ?? (stays ? playing : today);
  if (!/^\d{4}-\d\d-\d\d$/.test(date) || new Date(date).toJSON()?.slice(0, 10) !== date) {
    throw new LinkError("The date must be a real one, written like 2026-03-14.");
  }
  const seat = dailySeat(date, today);
  const game = await dealer.library.current(seat.slot);
  const notice = stays && date < today ? "Today's deal is ready in the menu." : "";
  if (game) return { game, seat, notice };
  const { FIRST_DAILY } = await import("../deals/daily.js");
  if (asked && date < FIRST_DAILY) throw new LinkError(`The first daily deal was ${FIRST_DAILY}.`);
  if (date > today) throw new LinkError("That day's deal is not out yet.");
  return { game: await dealer.daily(date, preferences()), seat };
}

/** @type {(dealer: Dealer, query: URLSearchParams) => Promise<Dealt>} */
async function link(dealer, query) {
  const target = parseLink(query);
  const url = formatLink(target);
  const seat = { slot: `link:${url}`, url };
  const meta = target.log ? { from_link: true } : {};
  const game = await resumable(dealer, seat.slot);
  return { game: game ?? dealer.create(target.deal, target, { source: "link", ...meta }), seat };
}

/** @type {(dealer: Dealer, id: string) => Promise<Dealt>} */
async function saved({ library }, id) {
  const game = await library.get(id);
  if (!game) throw new LinkError("That game is not on this device.");
  return { game, seat: game.meta.daily ? dailySeat(game.meta.daily, localDate()) : ORDINARY };
}

/**
 * A bad link opens the ordinary game, with a notice that names the fault.
 * @type {(dealer: Dealer, address: URL) => Promise<Dealt>}
 */
export async function gameAt(dealer, { pathname, searchParams: query }) {
  try {
    if (query.has("game")) return await saved(dealer, String(query.get("game")));
    if (query.has("deal")) return await link(dealer, query);
    if (pathname === "/daily/") return await daily(dealer, query.get("date"));
    return await (pathname === "/turn-3/" ? turnThree(dealer) : ordinary(dealer));
  } catch (error) {
    if (!(error instanceof LinkError)) throw error;
    return { ...(await ordinary(dealer)), notice: `That link did not open. ${error.message}` };
  }
}
