/** Deals that can be won without peeking: those of the pool that the coach won at its first try. */
import { listedDeal, poolDeal } from "../../../deals/pool.js";
import { settingsKey } from "../../../rules/variants.js";
import { gettext } from "../../../text/catalogue.js";

/** @import { Variant } from "../../../rules/variants.js" */

export const COACH_WINS = "/api/pool/coach-wins";

/** @type {(rules: Variant, difficulty?: string | null) => Promise<number | null>} */
const wonDeal = (rules, difficulty) => listedDeal(COACH_WINS, settingsKey(rules), difficulty);

/**
 * Failing such a deal, the difficulty gives way first. The notice says what gave way.
 * @type {(rules: Variant, difficulty?: string | null) => Promise<{deal: number | null, notice?: string}>}
 */
export async function wonByCoach(rules, difficulty) {
  const asAsked = await wonDeal(rules, difficulty);
  if (asAsked) return { deal: asAsked };
  const ungraded = difficulty ? await wonDeal(rules) : null;
  if (ungraded) {
    const notice = gettext("No deal of that difficulty could be had; this one is ungraded.");
    return { deal: ungraded, notice };
  }
  return {
    deal: await poolDeal(rules.draw, difficulty, rules.redeals),
    notice: gettext(
      "No deal that the coach won could be had, so this is an ordinary winnable deal.",
    ),
  };
}
