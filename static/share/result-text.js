/** A result to paste to friends. It names no card and no move, so it spoils nothing. */

import { isDate } from "../lib/dates.js";
import { modeOf } from "../rules/modes.js";
import { gettext, ngettext } from "../text/catalogue.js";
import { formatDate } from "../text/dates.js";
import { formatTime } from "../text/format.js";
import { hintsText, settingsName, sharedPath } from "../text/games.js";
import { vegasEquation } from "../text/vegas.js";

/** @import { SavedGame } from "../store/record.js" */

/** @param {SavedGame} game */
function outcome({ result, meta }) {
  if (!result.won) {
    return ngettext("Stopped after %(count)s move", "Stopped after %(count)s moves", result.moves);
  }
  const values = {
    time: formatTime(meta.ms ?? 0),
    hints: meta.hints ? hintsText(meta.hints) : gettext("no hints"),
  };
  if (modeOf(meta) === "position") {
    return ngettext(
      "Finished from a shared position in %(time)s, %(count)s move, %(hints)s",
      "Finished from a shared position in %(time)s, %(count)s moves, %(hints)s",
      result.moves,
      values,
    );
  }
  return ngettext(
    "Won in %(time)s, %(count)s move, %(hints)s",
    "Won in %(time)s, %(count)s moves, %(hints)s",
    result.moves,
    values,
  );
}

/**
 * @param {SavedGame} game A game that is over.
 * @param {number} [streak] The current streak; shown for a daily only.
 */
export function resultText(game, streak = 0, origin = location.origin) {
  const { daily } = game.meta;
  const title = isDate(daily)
    ? gettext("Daily solitaire, %(date)s", { date: formatDate(daily) })
    : gettext("Solitaire deal %(deal)s", { deal: String(game.deal) });
  const run = ngettext("%(count)s day in a row", "%(count)s days in a row", streak);
  return [
    title,
    settingsName(game),
    outcome(game),
    ...(game.result.vegas === undefined ? [] : [vegasEquation(game.result.vegas)]),
    ...(daily && streak > 1 ? [run] : []),
    origin + sharedPath(game),
  ].join("\n");
}
