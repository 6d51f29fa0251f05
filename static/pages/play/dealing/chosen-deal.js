/** Deals of a chosen difficulty, or that the coach won at its first try. */
import { gradedDeal, listedOfGrade } from "../../../deals/graded.js";
import { listedDeal, poolDeal } from "../../../deals/pool.js";
import { settingsKey } from "../../../rules/variants.js";
import { gettext, laterWords } from "../../../text/catalogue.js";

/** @import { Variant } from "../../../rules/variants.js" */

export const COACH_WINS = "/api/pool/coach-wins";

/**
 * Failing such a deal, the difficulty gives way first. The notice says what gave way.
 * @type {(rules: Variant, choices: {difficulty: string, coachWon: boolean}) => Promise<{deal: number | null, notice?: string}>}
 */
export async function chosenDeal(rules, { difficulty, coachWon }) {
  const key = settingsKey(rules);
  const isGraded = difficulty !== "any";
  const graded = () =>
    coachWon
      ? listedOfGrade(COACH_WINS, key, rules, difficulty, { orMet: true })
      : gradedDeal(rules, difficulty);
  const any = () =>
    coachWon ? listedDeal(COACH_WINS, key) : poolDeal(rules.draw, null, rules.redeals);
  const asAsked = await (isGraded ? graded() : any());
  if (asAsked) return { deal: asAsked };
  await laterWords();
  const other = isGraded ? await any() : null;
  if (other || !coachWon)
    return { deal: other, notice: gettext("No deal of that difficulty could be had.") };
  return {
    deal: (await chosenDeal(rules, { difficulty, coachWon: false })).deal,
    notice: gettext(
      "No deal that the coach won could be had, so this is an ordinary winnable deal.",
    ),
  };
}
