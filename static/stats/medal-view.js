/** Medals and streaks as players see and read them, on the calendar and at the table. */
import { gettext, ngettext } from "../text/catalogue.js";
import { formatDate } from "../text/dates.js";

/** @import { Medal, Standing } from "./medals.js" */
/** @import { Lapse } from "./streak.js" */

/** @type {Record<Medal, string>} */
export const MEDAL_NAMES = {
  bronze: gettext("Bronze medal"),
  silver: gettext("Silver medal"),
  gold: gettext("Gold medal"),
  perfect: gettext("Perfect month"),
};

/** @type {(month: string) => string} */
export const monthName = (month) => formatDate(month, { month: "long", year: "numeric" });

/** @type {(count: number) => string} */
export const starsText = (count) => ngettext("%(count)s star", "%(count)s stars", count);

/** Its name always stands beside it. @param {Medal} medal */
export function medalPicture(medal) {
  const src = new URL(`../art/medal-${medal}.svg`, import.meta.url).href;
  return Object.assign(new Image(100, 130), { src, alt: "", className: "medal" });
}

/** The way to the next medal. @param {Standing} standing */
export function nextMedalText({ stars, next }) {
  if (!next) return gettext("Every star of the month is yours.");
  const more = next.stars - stars;
  return {
    bronze: gettext("%(more)s more for bronze.", { more }),
    silver: gettext("%(more)s more for silver.", { more }),
    gold: gettext("%(more)s more for gold.", { more }),
    perfect: gettext("%(more)s more for a perfect month.", { more }),
  }[next.medal];
}

/** @param {Lapse} lapse */
export const lapseText = ({ length, missed, canMakeUp }) =>
  canMakeUp
    ? ngettext(
        "Win yesterday’s deal today to keep your streak of %(count)s day.",
        "Win yesterday’s deal today to keep your streak of %(count)s days.",
        length,
      )
    : ngettext(
        "Your streak of %(count)s day ended on %(date)s. Your stars are kept.",
        "Your streak of %(count)s days ended on %(date)s. Your stars are kept.",
        length,
        { date: formatDate(missed, { day: "numeric", month: "long" }) },
      );
