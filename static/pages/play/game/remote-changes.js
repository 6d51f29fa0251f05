/** Shows what the player's other tabs and devices do. */
import { hasOneDeal } from "../../../store/seats.js";
import { openOrdinary } from "../modes/ordinary.js";

/** @import { Session } from "./session.js" */

/** @param {Session} session */
export function showRemoteChanges(session) {
  const { library } = session;
  library.on("game", ({ game }) => game.id === session.game.id && session.follow(game));
  library.on("forked", ({ from, game }) => from === session.game.id && session.follow(game));
  library.on("current", ({ seat, game }) => {
    // Cards are never swapped under a player's hand. They get an offer instead.
    const isFree = !session.isTouched || session.isOver;
    if (seat !== session.seat || game.id === session.game.id || !isFree) return;
    if (session.isDraft && game.deal !== session.game.deal) return;
    if (!game.result.won || hasOneDeal(seat)) session.open({ game, seat });
  });
  library.on("cleared", async () => {
    session.abandon();
    session.open(await openOrdinary(library));
  });
}
