/** Makes new games: of a given deal, or the one that a page opens on. */
import { openingDeal, poolDeal } from "../../../deals/pool.js";
import { afterPaint } from "../../../lib/schedule.js";
import { deviceStorage } from "../../../lib/web-storage.js";
import { randomDeal } from "../../../rules/deals.js";
import { paysDollars, withVegasPasses } from "../../../rules/variants.js";
import { preferences } from "../../../store/preferences.js";
import { replayedResult } from "../../../store/record.js";
import { readPreferences } from "../../../store/stored-preferences.js";
import { gettext } from "../../../text/catalogue.js";

/** @import { Settings } from "../../../rules/position.js" */
/** @import { Variant } from "../../../rules/variants.js" */
/** @import { Meta, SavedGame } from "../../../store/record.js" */
/** @import { Start } from "../../../store/seats.js" */
/** @import { Library } from "../../../store/library.js" */
/**
 * A game to put on the table. One with a `draftAddress` is not stored, nor seated, until it is played.
 * @typedef {{game: SavedGame, seat: string, notice?: string, draftAddress?: string}} Dealt
 */
/**
 * A game yet to be made, and what to tell the player of it. It is Vegas only if `scoring` says so.
 * @typedef {Start & Variant & {log?: string, notice?: string}} Plan
 */

/** @type {(rules: Variant) => Plan} */
export const shuffled = (rules) => ({ ...rules, deal: randomDeal(), meta: { source: "shuffle" } });

/** @type {(deal: number | null | undefined, rules: Variant) => Plan} */
export function checked(deal, rules) {
  if (deal) return { ...rules, deal, meta: { source: "checked" } };
  const notice = gettext("No winnable deal could be had just now, so this one is a pure shuffle.");
  return { ...shuffled(rules), notice };
}

/** For a page that opens with no game. @type {(chosen: Variant) => Promise<Plan>} */
export async function opening(chosen) {
  const rules = withVegasPasses(chosen);
  const { source, difficulty, coachWon } = preferences();
  if (source === "shuffle") return shuffled(rules);
  if (coachWon || difficulty !== "any") {
    const { chosenDeal } = await import("../dealing/chosen-deal.js");
    const { deal, notice } = await chosenDeal(rules, preferences());
    return { notice, ...checked(deal, rules) };
  }
  // Someone's very first game should be a kind one.
  const band = deviceStorage.getText("dealt") ? null : "easy";
  deviceStorage.setText("dealt", "yes");
  const deal = await openingDeal(rules.draw, band, rules.redeals);
  return checked(deal ?? (band ? await poolDeal(rules.draw, null, rules.redeals) : null), rules);
}

/** @type {(library: Library, plan: Plan, more?: Meta) => SavedGame} */
export function createGame(library, plan, more) {
  const { deal, draw, redeals, log = "", meta } = plan;
  const usual = readPreferences().scoring === "off" ? "off" : "standard";
  const scoring = paysDollars(plan) ? plan.scoring : usual;
  const start = { deal, draw, redeals, log, meta: { scoring, ...meta, ...more } };
  return library.create({ ...start, result: replayedResult(start) }, afterPaint());
}
