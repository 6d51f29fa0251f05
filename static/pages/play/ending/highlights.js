/** What is special about a win, the rarest first. */
import { countedGames } from "../../../stats/families.js";
import { gettext, ngettext } from "../../../text/catalogue.js";
import { formatTime } from "../../../text/format.js";

/** @import { SavedGame } from "../../../store/record.js" */

/** @type {(values: number[]) => number} */
const least = (values) => values.reduce((a, b) => Math.min(a, b), Infinity);

/**
 * Records are those of the game's own draw and redeals, as on the statistics page.
 * @type {(game: SavedGame, earlierWins: SavedGame[]) => string[]}
 */
function records({ draw, redeals, meta, result }, earlierWins) {
  if (!earlierWins.length) return [gettext("Your first win!")];
  const rivals = earlierWins.filter((win) => win.draw === draw && win.redeals === redeals);
  if (!rivals.length) return [gettext("Your first win under these rules!")];
  const bestMs = least(rivals.map((win) => win.meta.ms || Infinity));
  const seconds = Math.floor(bestMs / 1000) - Math.floor((meta.ms || Infinity) / 1000);
  const moves = least(rivals.map((win) => win.result.moves)) - result.moves;
  const found = [];
  if (seconds > 0 && seconds < Infinity) {
    found.push(gettext("Your best time, by %(time)s!", { time: formatTime(seconds * 1000) }));
  }
  if (moves > 0) found.push(gettext("Your fewest moves, by %(moves)s!", { moves }));
  return found;
}

/**
 * An old win is compared only with the games before it. One that does not count has nothing.
 * @param {SavedGame} game
 * @param {readonly SavedGame[]} games The whole history, with this game in it.
 * @returns {string[]}
 */
export function highlights(game, games) {
  const counted = countedGames(games);
  const at = counted.findIndex(({ id }) => id === game.id);
  if (at < 0) return [];
  const finished = game.meta.finished_at ?? Infinity;
  const earlierWins = counted.filter(
    ({ id, result, meta }) => result.won && id !== game.id && (meta.finished_at ?? 0) <= finished,
  );
  const run = at - counted.slice(0, at).findLastIndex(({ result }) => !result.won);
  const inARow = ngettext("%(count)s win in a row", "%(count)s wins in a row", run);
  return [...records(game, earlierWins), ...(run > 1 ? [inARow] : [])];
}
