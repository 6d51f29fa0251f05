/** A month of dailies, each of which opens its deal. */

import { dateOf, dayNumber, firstOfMonth, weekday } from "../../lib/calendar.js";
import { isDate } from "../../lib/dates.js";
import { find } from "../../lib/dom.js";
import { onPress, setAvailable, stamp } from "../../lib/fields.js";
import { LANGUAGES } from "../../store/language.js";
import { gettext } from "../../text/catalogue.js";
import { formatDate } from "../../text/dates.js";
import { LANGUAGE } from "../../text/format.js";

/** @typedef {{won: Map<string, boolean>, begun: Set<string>, today: string}} Days */
/** @typedef {"on-time" | "late" | "begun" | "open"} Mark */

const DAYS_BEFORE_MONDAY = LANGUAGES[LANGUAGE].sunday ? 1 : 0;
const A_MONDAY = dayNumber("2024-01-01");

/** @type {Record<Mark, (values: {date: string}) => string>} */
const DAY_LABELS = {
  "on-time": (values) => gettext("%(date)s, won on the day", values),
  late: (values) => gettext("%(date)s, won on another day", values),
  begun: (values) => gettext("%(date)s, started", values),
  open: (values) => gettext("%(date)s, not played", values),
};

/** @param {string} date */
function weekdayHeading(date) {
  /** @param {"narrow" | "short" | "long"} length */
  const name = (length) => formatDate(date, { weekday: length });
  const heading = stamp("#weekday", { short: name("short"), narrow: name("narrow") });
  heading.setAttribute("abbr", name("long"));
  return heading;
}

/** @type {(date: string, record: Days) => Mark} */
function markOf(date, { won, begun }) {
  if (won.has(date)) return won.get(date) ? "on-time" : "late";
  return begun.has(date) ? "begun" : "open";
}

/** @type {(date: string, record: Days) => HTMLElement} */
function dayCell(date, record) {
  const day = String(Number(date.slice(8)));
  const mark = markOf(date, record);
  // After a flight westward, a date that was played can lie ahead again.
  if (date > record.today && mark === "open") return stamp("#future-day", { day });
  const cell = stamp("#day", { day });
  const link = find("a", cell);
  link.dataset.mark = mark;
  if (date !== record.today) link.setAttribute("href", `${link.getAttribute("href")}?date=${date}`);
  link.setAttribute("aria-label", DAY_LABELS[mark]({ date: formatDate(date) }));
  if (date === record.today) link.setAttribute("aria-current", "date");
  find("use", link).setAttribute("href", `#mark-${mark}`);
  return cell;
}

export class Calendar {
  /** @type {HTMLSelectElement} */
  #month = find("#month");
  /** @type {Days} */
  #record = { won: new Map(), begun: new Set(), today: "" };
  #firstDaily;
  #drawn = "";

  /** @param {string} firstDaily */
  constructor(firstDaily) {
    this.#firstDaily = firstDaily;
    const week = Array.from({ length: 7 }, (_, at) => dateOf(A_MONDAY - DAYS_BEFORE_MONDAY + at));
    find("#calendar thead tr").append(...week.map(weekdayHeading));
    this.#month.addEventListener("change", () => this.#draw());
    onPress("#earlier", () => this.#step(1));
    onPress("#later", () => this.#step(-1));
  }

  /** @param {Days} record */
  show(record) {
    if (record.today !== this.#record.today) this.#listMonths(record.today);
    this.#record = record;
    this.#draw();
  }

  /** Newest first. @param {string} today */
  #listMonths(today) {
    const asked = new URLSearchParams(location.search).get("date");
    const shown = history.state?.month ?? firstOfMonth(isDate(asked) ? asked : today);
    const months = [firstOfMonth(today)];
    while (months[0] > this.#firstDaily) months.unshift(firstOfMonth(months[0], -1));
    const options = months.reverse().map((month) => {
      const name = formatDate(month, { month: "long", year: "numeric" });
      return new Option(name, month, false, month === shown);
    });
    this.#month.replaceChildren(...options);
  }

  /** @param {number} back */
  #step(back) {
    this.#month.selectedIndex += back;
    this.#draw();
  }

  #draw() {
    const { value: first, selectedIndex, length } = this.#month;
    setAvailable("#later", selectedIndex > 0);
    setAvailable("#earlier", selectedIndex < length - 1);
    const days = dayNumber(firstOfMonth(first, 1)) - dayNumber(first);
    const dates = Array.from({ length: days }, (_, at) => dateOf(dayNumber(first) + at));
    const drawn = [first, this.#record.today, dates.map((at) => markOf(at, this.#record))].join();
    if (drawn === this.#drawn) return;
    this.#drawn = drawn;
    // Coming back from an old daily then shows the month it was picked from.
    history.replaceState({ month: first }, "");
    /** @type {HTMLTableSectionElement} */
    const body = find("#calendar tbody");
    body.replaceChildren();
    for (let start = -((weekday(first) + DAYS_BEFORE_MONDAY) % 7); start < days; start += 7) {
      const row = body.insertRow();
      for (let at = start; at < start + 7; at++) {
        if (dates[at]) row.append(dayCell(dates[at], this.#record));
        else row.insertCell();
      }
    }
  }
}
