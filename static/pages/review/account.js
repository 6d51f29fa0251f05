/** The review's lead: a sentence on the whole game, and a picture of where its chance went. */
import { find } from "../../lib/dom.js";
import { fill } from "../../lib/fields.js";
import { gettext, ngettext } from "../../text/catalogue.js";
import { formatCount, leftToRight } from "../../text/format.js";
import { formatChance } from "./chart.js";

/** @import { Account, Judgement } from "./judgement.js" */

/** No word of it names the player, so it serves for a friend's game too. @param {Judgement} judgement */
function sentence({ verdict, mistakes, habit }) {
  if (verdict === "choices" && habit?.theme === "gave-up")
    return gettext("The game was given up while it could still be won.");
  if (verdict === "luck") return gettext("Bad luck: the cards took the chance, not the choices.");
  if (verdict === "choices") return gettext("Other choices would have given a much better chance.");
  if (verdict === "both") return gettext("Neither the cards nor the choices are clearly to blame.");
  if (!mistakes.length) return gettext("No clear mistake");
  const { length } = mistakes;
  return ngettext("%(count)s mistake to learn from", "%(count)s mistakes to learn from", length);
}

/** One game's figure is rough. It is not rounded further, so that the four add up. @param {number} points */
function roughly(points) {
  const signed = leftToRight(formatCount(points, { signDisplay: "exceptZero" }).replace("-", "−"));
  // Translators: a rough change in the chance of winning: "about +15".
  return gettext("about %(points)s", { points: signed });
}

/** Each bar runs from the chance before it to the chance after. @param {Account} account */
function showBars({ start, cards, choices, end }) {
  const steps = [0, start, start + cards, end];
  const [least, most] = [Math.min(...steps), Math.max(100, ...steps)];
  /** @type {Record<string, [from: number, to: number, text: string]>} */
  const bars = {
    start: [0, start, formatChance(start / 100)],
    cards: [start, start + cards, roughly(cards)],
    choices: [start + cards, end, roughly(-choices)],
    end: [0, end, formatChance(end / 100)],
  };
  for (const [name, [from, to, text]] of Object.entries(bars)) {
    const row = find(`#account .${name}`);
    fill(row, { points: text });
    row.classList.toggle("down", to < from);
    row.style.setProperty("--from", `${(Math.min(from, to) - least) / (most - least)}`);
    row.style.setProperty("--size", `${Math.abs(to - from) / (most - least)}`);
  }
  find("#account").classList.remove("waiting");
}

/** @type {(judgement: Judgement, isEnded: boolean) => void} */
export function showAccount(judgement, isEnded) {
  fill(find("#lead"), { finding: sentence(judgement) });
  showBars(judgement.account);
  // The chart may still give a fair chance after the last move.
  // Translators: in place of "Chance at the end", when the player chose to end the game. Keep it as short.
  if (isEnded) find("#account .end dt").textContent = gettext("Once it was ended");
}
