/** A result to paste to friends. It names no card and no move, so it spoils nothing. */
import { formatTime } from "../play/format.js";
import { formatDate, isDate } from "./days.js";
import { counted, settingsName } from "./words.js";

/** @import { SavedGame } from "../sync/record.js" */

/** @type {(game: SavedGame) => [title: string, path: string]} */
function dealLink({ deal, draw, redeals, meta }) {
  if (isDate(meta.daily)) {
    return [`Daily solitaire, ${formatDate(meta.daily)}`, `/daily/?date=${meta.daily}`];
  }
  return [
    `Solitaire deal ${deal}`,
    `/?deal=${deal}&draw=${draw}&redeals=${redeals ?? "unlimited"}`,
  ];
}

/**
 * @param {SavedGame} game A won game.
 * @param {number | {current: number}} [streak] The current streak; shown for a daily only.
 */
export function resultText(game, streak = 0, origin = location.origin) {
  const { result, meta } = game;
  const [title, path] = dealLink(game);
  const days = typeof streak === "number" ? streak : streak.current;
  const help = meta.hints ? counted(meta.hints, "hint") : "no hints";
  const won = meta.from_link ? "Finished from a shared position" : "Won";
  return [
    title,
    settingsName(game),
    `${won} in ${formatTime(meta.ms ?? 0)}, ${counted(result.moves, "move")}, ${help}`,
    ...(meta.daily && days > 1 ? [`${days} days in a row`] : []),
    origin + path,
  ].join("\n");
}
