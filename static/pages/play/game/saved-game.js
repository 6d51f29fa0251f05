/** The game at `/?game=ID`, in whichever mode. */

import { inLanguage, withoutLanguage } from "../../../lib/addresses.js";
import { readQuery } from "../../../lib/query.js";
import { MODES, modeOf } from "../../../rules/modes.js";
import { namedSeat, seatAddress } from "../../../store/seats.js";
import { gettext } from "../../../text/catalogue.js";
import { AddressError, chooseSeat } from "./visit.js";

/** @import { Dealt } from "./dealer.js" */
/** @import { Library } from "../../../store/library.js" */

/** @type {(library: Library, address: URL) => Promise<Dealt>} */
export async function open(library, { pathname, search }) {
  const query = readQuery(search);
  const game = await library.get(String(query.get("game")));
  if (!game) throw new AddressError(gettext("That game is not on this device."));
  const home = MODES[modeOf(game.meta)].adopts && namedSeat(game.meta);
  if (home && withoutLanguage(pathname) !== seatAddress(home, game.id)) {
    // Only such a mode's own page has room for what it adds to the table.
    location.replace(`${inLanguage(seatAddress(home, game.id))}?${query}`);
    return new Promise(() => {});
  }
  if (query.has("from")) {
    return (await import("./play-on.js")).playOn(library, game, Number(query.get("from")));
  }
  return { game, seat: home || (await chooseSeat(library, { kind: "resume", game })).seat };
}
