/** Which mode an address leads to. What a first visit does not need is loaded when asked for. */
import { withoutLanguage } from "../../../lib/addresses.js";
import { gettext } from "../../../text/catalogue.js";
import { AddressError } from "../game/visit.js";
import { openOrdinary } from "./ordinary.js";

/** @import { Dealt } from "../game/dealer.js" */
/** @import { Library } from "../../../store/library.js" */

/** @typedef {(library: Library, address: URL) => Promise<Dealt>} Open Rejects with AddressError. */

/** The first that fits the path and query. @type {[RegExp, () => Promise<{open: Open}>][]} */
const ROUTES = [
  [/\bgame=/, () => import("../game/saved-game.js")],
  [/^\/c\/[\w-]/, () => import("./challenge.js")],
  [/\bcollection=/, () => import("./collection.js")],
  [/^\/puzzles/, () => import("../tasks/open-puzzle.js")],
  [/^\/daily\/\w/, () => import("../tasks/open-day.js")],
  [/\bdeal=/, () => import("./link.js")],
  [/^\/daily\//, () => import("./daily.js")],
];

/** A bad link opens the ordinary game, with a notice that names the fault. @type {Open} */
export async function gameAtAddress(library, address) {
  const path = withoutLanguage(address.pathname);
  const load = ROUTES.find(([pattern]) => pattern.test(path + address.search))?.[1];
  try {
    return await (load ? (await load()).open(library, address) : openOrdinary(library, path));
  } catch (error) {
    if (!(error instanceof AddressError)) throw error;
    const notice = `${gettext("That link did not open.")} ${error.message}`;
    return { ...(await openOrdinary(library)), notice };
  }
}
