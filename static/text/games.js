/** Figures and settings as players read them. */

import { inLanguage } from "../lib/addresses.js";
import { isDate } from "../lib/dates.js";
import { paysDollars } from "../rules/variants.js";
import { gettext, ngettext, pgettext } from "./catalogue.js";
import { formatDate } from "./dates.js";
import { formatCount } from "./format.js";
import { formatLink } from "./links.js";

/** @import { Settings } from "../rules/position.js" */
/** @import { SavedGame } from "../store/record.js" */
/** @typedef {Pick<SavedGame, "deal" | "meta"> & Settings} Dealt */

/** @type {(count: number) => string} */
export const movesText = (count) => ngettext("%(count)s move", "%(count)s moves", count);

/** @type {(count: number) => string} */
export const hintsText = (count) => ngettext("%(count)s hint", "%(count)s hints", count);

/** @type {(count: number) => string} */
export const daysText = (count) => ngettext("%(count)s day", "%(count)s days", count);

/** @type {(draw: number) => string} */
export const drawName = (draw) => gettext("Turn %(draw)s", { draw });

/** @type {(redeals: number | null) => string} */
export const redealsName = (redeals) =>
  redeals === null
    ? gettext("unlimited redeals")
    : ngettext("%(count)s redeal", "%(count)s redeals", redeals);

/** @type {Record<string, string>} */
export const GRADE_NAMES = {
  easy: pgettext("difficulty", "Easy"),
  medium: pgettext("difficulty", "Medium"),
  hard: pgettext("difficulty", "Hard"),
};

/** "Turn 3, 1 redeal" or "Turn 1, Vegas". @type {(settings: Settings & {meta?: Dealt["meta"]}) => string} */
export const settingsName = ({ draw, redeals, meta }) =>
  paysDollars(meta)
    ? gettext("Turn %(draw)s, Vegas", { draw })
    : gettext("Turn %(draw)s, %(redeals)s", { draw, redeals: redealsName(redeals) });

export const NONE = "–";

/**
 * Only a clean sweep reads 100%, and only no win at all 0%.
 * @param {{played: number, won: number}} tally
 */
export function shareWon({ played, won }) {
  const rounded = Math.round((100 * won) / played);
  const percent = Math.min(won < played ? 99 : 100, Math.max(won ? 1 : 0, rounded));
  return formatCount(percent / 100, { style: "percent" });
}

/** @param {Pick<SavedGame, "deal" | "meta">} game */
export const dealName = ({ deal, meta }) =>
  isDate(meta.daily)
    ? gettext("Daily of %(date)s", { date: formatDate(meta.daily) })
    : gettext("Deal %(deal)s", { deal: String(deal) });

/**
 * Where a friend finds a game's deal, in their own language. A daily opens on their own game of it.
 * @param {Dealt} game
 */
export const sharedPath = ({ deal, draw, redeals, meta }) =>
  isDate(meta.daily)
    ? `/daily/?date=${meta.daily}`
    : formatLink({ deal, draw, redeals, scoring: meta.scoring, log: "" });

/** Where to play a game's deal afresh. @param {Dealt} game */
export const dealPath = (game) =>
  inLanguage(sharedPath(game)) + (isDate(game.meta.daily) ? "&again=1" : "");
