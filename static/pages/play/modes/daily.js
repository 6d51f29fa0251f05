/** The deal of the day, at `/daily/`. */
import { dailyDeal, FIRST_DAILY } from "../../../deals/daily.js";
import { isDate, localDate } from "../../../lib/dates.js";
import { readQuery } from "../../../lib/query.js";
import { preferences } from "../../../store/preferences.js";
import { isUnfinished } from "../../../store/record.js";
import { gameAt } from "../../../store/seating.js";
import { gettext } from "../../../text/catalogue.js";
import { formatDate, formatDay } from "../../../text/dates.js";
import { AddressError, isReload, visit } from "../game/visit.js";

/** @import { Dealt, Plan } from "../game/dealer.js" */
/** @import { Library } from "../../../store/library.js" */
/** @import { Settings } from "../../../rules/position.js" */

/** @type {(date: string) => string} */
export const dailySeat = (date) => `daily:${date}`;

/** Never Vegas. @type {(date: string, rules: Settings) => Plan} */
export const dailyPlan = (date, { draw, redeals }) => ({
  ...{ deal: dailyDeal(date), draw, redeals },
  meta: { source: "daily", daily: date },
});

/**
 * The date that an address of one of the day's modes means. Throws AddressError.
 * @type {(library: Library, query: URLSearchParams, mode: string) => Promise<{date: string, stays: boolean}>}
 */
export async function dateAt(library, query, mode) {
  const asked = query.get("date");
  // A reload after midnight keeps the game that was being played.
  const playing = isReload() && !asked && history.state?.seat?.split(`${mode}:`)[1];
  const stays = !!playing && isUnfinished(await gameAt(library, `${mode}:${playing}`));
  const date = asked ?? (stays ? playing : localDate());
  if (isDate(date)) return { date, stays };
  throw new AddressError(gettext("The date must be a real one, written like 2026-03-14."));
}

/** Throws AddressError. @type {(date: string, query: URLSearchParams) => void} */
export function checkIsOut(date, query) {
  if (query.has("date") && date < FIRST_DAILY) {
    const first = formatDate(FIRST_DAILY);
    throw new AddressError(gettext("The first daily deal was on %(date)s.", { date: first }));
  }
  if (date > localDate()) throw new AddressError(gettext("That day's deal is not out yet."));
}

/** @type {(library: Library, address: URL) => Promise<Dealt>} */
export async function open(library, { search }) {
  const query = readQuery(search);
  const { date, stays } = await dateAt(library, query, "daily");
  function plan() {
    checkIsOut(date, query);
    return dailyPlan(date, preferences());
  }
  const keepWon = !query.has("again");
  const dealt = await visit(library, { seat: dailySeat(date), keepWon, plan });
  const isOld = stays && date < localDate();
  return isOld ? { ...dealt, notice: gettext("Today's deal is ready in the menu.") } : dealt;
}

/** @type {import("./index.js").Mode} */
export const daily = {
  title: () => gettext("Deal of the day · Klondike Solitaire"),
  origin: ({ meta }) => gettext("Daily, %(day)s", { day: formatDay(meta.daily) }),
};
