/** A date's goal or puzzle, at `/daily/goal/` and `/daily/puzzle/`. */
import { tasksOf } from "../../../deals/day-tasks.js";
import { localDate } from "../../../lib/dates.js";
import { readQuery } from "../../../lib/query.js";
import { VARIANTS } from "../../../rules/variants.js";
import { preferences } from "../../../store/preferences.js";
import { gameAt } from "../../../store/seating.js";
import { gettext, laterWords } from "../../../text/catalogue.js";
import { AddressError } from "../game/visit.js";
import { checkIsOut, dateAt } from "../modes/daily.js";
import { draftTry, taskPlan } from "./tries.js";

/** @import { Library } from "../../../store/library.js" */
/** @import { Dealt } from "../game/dealer.js" */

/** @type {(library: Library, address: URL) => Promise<Dealt>} */
export async function open(library, { pathname, search }) {
  await laterWords();
  const kind = pathname.includes("/goal") ? "goal" : "puzzle";
  const [mode, query] = [`day_${kind}`, readQuery(search)];
  const { date } = await dateAt(library, query, mode);
  const asked = VARIANTS.draw.find((each) => String(each) === query.get("draw"));
  if (query.has("draw") && !asked) {
    throw new AddressError(gettext("It must turn one card at a time, or three."));
  }
  const seat = `${mode}:${date}`;
  const held = await gameAt(library, seat);
  const isWanted = held?.log && (asked ?? held.draw) === held.draw && !query.has("again");
  if (held && isWanted) return { game: held, seat };
  checkIsOut(date, query);
  const draw = asked ?? preferences().draw;
  const tasks = await tasksOf(date, draw);
  if (!tasks) {
    throw new AddressError(gettext("That day’s goal and puzzle need a connection the first time."));
  }
  // Today's is at the bare address, so that a bookmark of it follows the date.
  const fields = [date !== localDate() && `date=${date}`, asked && `draw=${draw}`].filter(Boolean);
  const address = `/daily/${kind}/${fields.length ? "?" : ""}${fields.join("&")}`;
  return draftTry(library, taskPlan(tasks[kind], { [mode]: date }), held, address);
}
