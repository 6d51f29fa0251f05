/** The shown month's way to its next medal, and the shelf of months. */
import { find } from "../../lib/dom.js";
import { fill, stamp } from "../../lib/fields.js";
import {
  MEDAL_NAMES,
  medalPicture,
  monthName,
  nextMedalText,
  starsText,
} from "../../stats/medal-view.js";
import { standingOf, stepsOf } from "../../stats/medals.js";
import { gettext } from "../../text/catalogue.js";
import { formatCount } from "../../text/format.js";

/** @import { Standing } from "../../stats/medals.js" */

/** @param {Standing} standing */
export function showMonthsMedal(standing) {
  const { month, stars, medal } = standing;
  const title = [medal && MEDAL_NAMES[medal], starsText(stars)].filter(Boolean).join(" · ");
  fill(find("#medal-way"), { title, next: nextMedalText(standing) });
  const steps = stepsOf(month).map((step, at, all) => {
    const item = stamp("#medal-step", {
      name: MEDAL_NAMES[step.medal],
      stars: formatCount(step.stars),
    });
    const from = all[at - 1]?.stars ?? 0;
    const share = Math.min(1, Math.max(0, (stars - from) / (step.stars - from)));
    item.style.setProperty("--share", `${100 * share}%`);
    item.classList.toggle("earned", share === 1);
    item.prepend(medalPicture(step.medal));
    return item;
  });
  find("#medal-steps").replaceChildren(...steps);
}

/** Every month with a star, the latest first. @type {(stars: Map<string, number>, onPick: (month: string) => void) => void} */
export function showShelf(stars, onPick) {
  const shelf = find("#shelf");
  const months = [...stars].sort(([a], [b]) => (a < b ? 1 : -1));
  find("#shelf-empty").hidden = months.length > 0;
  // A sync in the background must not take a button from under a finger or the focus.
  if (shelf.dataset.drawn === `${months}`) return;
  shelf.dataset.drawn = `${months}`;
  const items = months.map(([month, count]) => {
    const { medal } = standingOf(month, count);
    const item = stamp("#shelf-month", {
      month: monthName(month),
      medal: medal ? MEDAL_NAMES[medal] : gettext("No medal yet"),
      stars: starsText(count),
    });
    item.classList.toggle("earned", !!medal);
    find("button", item).prepend(medalPicture(medal ?? "bronze"));
    item.addEventListener("click", () => onPick(month));
    return item;
  });
  shelf.replaceChildren(...items);
}
