/** Where the player's region starts its week. */

// From Unicode's CLDR, for browsers whose `Intl` does not say.
const ON_SUNDAY =
  "AG AS BD BR BS BT BW BZ CA CO DM DO ET GT GU HK HN ID IL IN JM JP KE KH KR LA MH MM MO MT MX MZ " +
  "NI NP PA PE PH PK PR PT PY SA SG SV TH TT TW UM US VE VI WS YE ZA ZW";
const ON_SATURDAY = "AF BH DJ DZ EG IQ IR JO KW LY OM QA SD SY";

/**
 * Monday is 0. The page's language says nothing of the region, so the browser's own are asked.
 * @param {readonly string[]} tags The browser's languages, such as "en-US".
 */
export function firstWeekday(tags) {
  try {
    const locales = tags.map((tag) => new Intl.Locale(tag));
    // A bare "en" first in the list takes its region from "en-GB" further down.
    const isFull = (/** @type {Intl.Locale} */ each) =>
      each.region && each.language === locales[0].language;
    /** @type {Intl.Locale & {weekInfo?: {firstDay: number}, getWeekInfo?: () => {firstDay: number}}} */
    const locale = (locales.find(isFull) ?? locales[0]).maximize();
    const info = locale.getWeekInfo?.() ?? locale.weekInfo;
    if (info) return info.firstDay - 1;
    const region = String(locale.region);
    return ON_SUNDAY.includes(region) ? 6 : ON_SATURDAY.includes(region) ? 5 : 0;
  } catch {
    return 0;
  }
}
