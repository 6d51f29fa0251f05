/** The result card's line on how the coach did with the same deal. */

import { deviceStorage } from "../../../lib/web-storage.js";
import { cardsHome } from "../../../rules/position.js";
import { replay } from "../../../rules/replay.js";
import { paysDollars } from "../../../rules/variants.js";
import { playGame } from "../../../solver/coach/ask.js";
import { gettext } from "../../../text/catalogue.js";
import { coachGotHomeText, coachLostText, coachWonText } from "../../../text/coach.js";
import { make } from "../panels/markup.js";

/** @import { SavedGame } from "../../../store/record.js" */

/** The longest thing that it can say. Hidden, it keeps the room for any. */
const ROOM = coachWonText(188);

/** @param {SavedGame} game */
async function outcomeText({ deal, draw, redeals, meta }) {
  const settings = { draw, redeals };
  const { won, line } = await playGame({ deal, settings, log: "" });
  if (won) return coachWonText(line.length);
  if (!paysDollars(meta)) return coachLostText();
  return coachGotHomeText(cardsHome(replay(deal, settings, line.join(" ")).position));
}

/** Comes at once, and is filled in when the coach has played. @param {SavedGame} game */
export function coachLine(game) {
  const outcome = make("span", { id: "result-coach" });
  outcomeText(game).then(
    (text) => outcome.append(text),
    // The card is whole without it.
    () => {},
  );
  const line = make("p", { class: "coach-line", "data-room": ROOM }, outcome);
  if (deviceStorage.getText("met-coach")) return [line];
  deviceStorage.setText("met-coach", "yes");
  const who = gettext("The coach is a computer player that sees no more cards than you.");
  return [line, make("p", { class: "note" }, who)];
}
