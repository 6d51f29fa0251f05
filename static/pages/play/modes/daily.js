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

/** @type {(library: Library, address: URL) => Promise<Dealt>} */
export async function open(library, { search }) {
  const query = readQuery(search);
  const [today, asked] = [localDate(), query.get("date")];
  // A reload after midnight keeps the game that was being played.
  const playing = isReload() && !asked && history.state?.seat?.split(dailySeat(""))[1];
  const stays = playing && isUnfinished(await gameAt(library, dailySeat(playing)));
  const date = asked ?? (stays ? playing : today);
  if (!isDate(date)) {
    throw new AddressError(gettext("The date must be a real one, written like 2026-03-14."));
  }
  function plan() {
    if (asked && date < FIRST_DAILY) {
      const first = formatDate(FIRST_DAILY);
      throw new AddressError(gettext("The first daily deal was on %(date)s.", { date: first }));
    }
    if (date > today) throw new AddressError(gettext("That day's deal is not out yet."));
    return dailyPlan(date, preferences());
  }
  const keepWon = !query.has("again");
  const dealt = await visit(library, { seat: dailySeat(date), keepWon, plan });
  const isOld = stays && date < today;
  return isOld ? { ...dealt, notice: gettext("Today's deal is ready in the menu.") } : dealt;
}

/** @type {import("./index.js").Mode} */
export const daily = {
  title: () => gettext("Deal of the day · Klondike Solitaire"),
  origin: ({ meta }) => gettext("Daily, %(day)s", { day: formatDay(meta.daily) }),
};
