/** Games played and won over time, as bars and as a table of the same figures. */

import { find } from "../../lib/dom.js";
import { choose, chosen, stamp } from "../../lib/fields.js";
import { gettext } from "../../text/catalogue.js";
import { formatDate } from "../../text/dates.js";
import { formatCount, LANGUAGE, leftToRight } from "../../text/format.js";
import { NONE, shareWon } from "../../text/games.js";
import { chartBars } from "./periods.js";

/** @import { Unit } from "./periods.js" */
/** @import { Tally } from "../../stats/summary.js" */

/** @type {Record<Unit, (start: string) => string>} */
const PERIOD_NAME = {
  day: (start) => formatDate(start),
  week: (start) => gettext("Week of %(date)s", { date: formatDate(start) }),
  month: (start) => formatDate(start, { month: "long", year: "numeric" }),
  year: (start) => start.slice(0, 4),
};

/** A bar has no room for British English's "Sept". @type {(date: string) => string} */
const shortMonth = (date) => formatDate(date, { month: "short" }).replace(/^Sept$/, "Sep");

/** Other languages' short names can be wider than a bar. @type {(date: string) => string} */
const monthTick = (date) =>
  LANGUAGE === "en" ? shortMonth(date) : String(Number(date.slice(5, 7)));

/**
 * A bar's label, and the larger period that is named beneath it where that changes.
 * @type {(unit: Unit, start: string) => string[]}
 */
function ticks(unit, start) {
  if (unit === "year") return [leftToRight(`’${start.slice(2, 4)}`), ""];
  if (unit === "month") return [monthTick(start), start.slice(0, 4)];
  return [String(Number(start.slice(8))), shortMonth(start)];
}

export class Chart {
  /** @type {Record<string, Tally>} */
  #days = {};
  #today = "";
  /** @type {Unit | undefined} */
  #unit;

  constructor() {
    find("#chart-unit").addEventListener("change", () => {
      this.#unit = /** @type {Unit} */ (chosen("unit"));
      this.show(this.#days, this.#today);
    });
  }

  /** @type {(days: Record<string, Tally>, today: string) => void} */
  show(days, today) {
    [this.#days, this.#today] = [days, today];
    const { unit, bars } = chartBars(days, today, this.#unit);
    choose("unit", unit);
    const tallest = Math.max(1, ...bars.map(({ played }) => played));
    const labels = bars.map(({ start }) => ticks(unit, start));
    const columns = bars.map(({ played, won }, at) => {
      const [tick, span] = labels[at];
      const column = stamp("#chart-bar", {
        played: played ? formatCount(played, { notation: "compact" }) : "",
        tick,
        span: span === labels[at - 1]?.[1] ? "" : span,
      });
      column.style.setProperty("--played", `${played / tallest}`);
      column.style.setProperty("--won", `${played ? won / played : 0}`);
      return column;
    });
    find("#chart").replaceChildren(...columns);
    const rows = [...bars].reverse().map((bar) =>
      stamp("#chart-row", {
        period: PERIOD_NAME[unit](bar.start),
        played: formatCount(bar.played),
        won: bar.played ? `${formatCount(bar.won)} (${shareWon(bar)})` : NONE,
      }),
    );
    find("#chart-figures tbody").replaceChildren(...rows);
  }
}
