/** The games that a player may want to go back to. */
import { isUnfinished } from "../../../store/record.js";
import { movesText, settingsName } from "../../../text/games.js";
import { modeOfGame, waitingRows } from "../modes/index.js";

/** @import { Row } from "../modes/index.js" */
/** @import { Summarised } from "../../../store/history.js" */

const MOST_LISTED = 5;

/**
 * Unfinished games but the one on the table, the latest first. One that the player left for another
 * is only in the history, until they play on in it.
 * @type {(games: Summarised[], shown: string) => Row[]}
 */
export function gamesUnderWay(games, shown) {
  /** @type {Map<string, number>} */
  const leftAt = new Map();
  for (const { meta } of games) {
    leftAt.set(meta.replaced, Math.max(leftAt.get(meta.replaced) ?? 0, meta.replaced_length ?? 0));
  }
  const rows = games
    .filter((game) => isUnfinished(game) && game.id !== shown && modeOfGame(game).isListed(game))
    .filter(
      (game) => game.length > (leftAt.get(game.id) ?? 0) || modeOfGame(game).stillCounts(game),
    )
    .sort((a, b) => b.updated - a.updated)
    .slice(0, MOST_LISTED)
    .map((game) => ({
      title: modeOfGame(game).name(game),
      facts: `${settingsName(game)} · ${movesText(game.result.moves)}`,
      path: `/?game=${game.id}`,
    }));
  return [...rows, ...waitingRows(games).slice(0, 2)];
}
