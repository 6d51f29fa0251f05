/** The coach's estimate through a game, drawn over the scrubber and put into words. */

import { find } from "../../lib/dom.js";
import { gettext } from "../../text/catalogue.js";
import { formatCount } from "../../text/format.js";

/**
 * @typedef {object} Curve
 * @property {number[]} estimates From 0 to 1: at the opening, then after each move.
 * @property {number[]} marks The numbers of the moves that were mistakes.
 */

const WORTH_TELLING = 0.15;

/** A guess is never put as "0%", which would call the game unwinnable. @param {number} estimate */
export function formatChance(estimate) {
  /** @param {number} share */
  const percent = (share) => formatCount(share, { style: "percent" });
  // Translators: a very small chance: "under 1%".
  if (estimate < 0.01) return gettext("under %(percent)s", { percent: percent(0.01) });
  return percent(estimate < 1 ? Math.min(estimate, 0.99) : 1);
}

/** A sentence for the start, each mark, each large change and the end. @param {Curve} curve */
export function chartInWords({ estimates, marks }) {
  let [told] = estimates;
  const sentences = [gettext("At the start: %(chance)s.", { chance: formatChance(told) })];
  for (let number = 1; number < estimates.length; number++) {
    const mark = marks.includes(number);
    // So that a mistake's fall can be read, the move before it is told too.
    const isDue = number === estimates.length - 1 || marks.includes(number + 1);
    if (!mark && !isDue && Math.abs(estimates[number] - told) < WORTH_TELLING) continue;
    told = estimates[number];
    const values = { number, chance: formatChance(told) };
    if (!mark) sentences.push(gettext("After move %(number)s: %(chance)s.", values));
    else sentences.push(gettext("After move %(number)s, a mistake: %(chance)s.", values));
  }
  return sentences;
}

export class Chart {
  #plot = find("#chart .plot");
  /** @type {Partial<Curve>} */
  #drawn = {};

  /** @param {(share: number) => void} onPoint Hears of a tap or a drag, from 0 to 1 along the game. */
  constructor(onPoint) {
    const chart = find("#chart");
    /** @param {MouseEvent} event */
    const point = ({ clientX }) => {
      const { left, width } = this.#plot.getBoundingClientRect();
      onPoint((clientX - left) / width);
    };
    // A finger that lands here to scroll the page neither clicks nor moves sideways.
    let startX = 0;
    chart.addEventListener("click", point);
    chart.addEventListener("pointerdown", ({ pointerId, clientX }) => {
      startX = clientX;
      chart.setPointerCapture(pointerId);
    });
    chart.addEventListener("pointermove", (event) => {
      if (!chart.hasPointerCapture(event.pointerId) || Math.abs(event.clientX - startX) < 8) return;
      startX = Infinity;
      point(event);
    });
  }

  /** @type {(estimates?: Curve["estimates"], marks?: Curve["marks"]) => void} */
  draw(estimates, marks) {
    if (estimates === this.#drawn.estimates && marks === this.#drawn.marks) return;
    this.#drawn = { estimates, marks };
    const last = Math.max(1, (estimates?.length ?? 0) - 1);
    const points = estimates?.map((each, at) => `${at / last} ${1 - each}`).join("L");
    find(".curve", this.#plot).setAttribute("d", points ? `M${points}` : "");
    find(".area", this.#plot).setAttribute("d", points ? `M0 1L${points}V1z` : "");
    let row = 0;
    const signs = (marks ?? []).map((index, nth) => {
      const sign = document.createElement("i");
      Object.assign(sign, { className: "mistake", textContent: "!" });
      // Neighbours stand at different heights, so that none hides another.
      const isCrowded = nth > 0 && (index - Number(marks?.[nth - 1])) / last < 0.06;
      row = isCrowded ? row + 1 : 0;
      sign.style.setProperty("--share", `${index / last}`);
      sign.style.setProperty("--row", `${row}`);
      return sign;
    });
    find(".marks", this.#plot).replaceChildren(...signs);
  }
}
