/** A deal made before the player's settings reached this device is made again, unless it is begun. */
import { OWN } from "../../../store/seats.js";
import { gameAtAddress } from "../modes/routes.js";

/** @import { Session } from "../game/session.js" */

/** @param {Session} session */
export function redealForSettings(session) {
  const { library } = session;
  library.on("redeal", async () => {
    const { game, seat } = session;
    if (game.log || seat === OWN) return;
    library.discardIfUntouched(game.id);
    const dealt = await gameAtAddress(library, new URL(location.href));
    if (session.game === game) session.open(dealt);
    else library.discardIfUntouched(dealt.game.id);
  });
}
