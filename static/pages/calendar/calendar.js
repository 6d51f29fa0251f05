/** A month of dates and their stars. Each opens the first of its tasks that is still to do. */

import { inLanguage } from "../../lib/addresses.js";
import { dateOf, dayNumber, firstOfMonth, weekday } from "../../lib/calendar.js";
import { isDate } from "../../lib/dates.js";
import { find } from "../../lib/dom.js";
import { onPress, setAvailable, stamp } from "../../lib/fields.js";
import { firstWeekday } from "../../lib/week.js";
import { monthName } from "../../stats/medal-view.js";
import { standingOf, starsByMonth } from "../../stats/medals.js";
import { DAY_TASKS, taskPath } from "../../stats/tasks.js";
import { gettext } from "../../text/catalogue.js";
import { formatDate } from "../../text/dates.js";
import { showMonthsMedal, showShelf } from "./medals.js";

/** @import { DayTask } from "../../stats/tasks.js" */
/** @typedef {"on-time" | "made-up" | "late" | "begun" | "open"} Mark How its deal stands. */
/** @typedef {{marks: Map<string, Mark>, done: Map<string, Set<DayTask>>, today: string}} Days */

const DAYS_BEFORE_MONDAY = (7 - firstWeekday(navigator.languages)) % 7;
const A_MONDAY = dayNumber("2024-01-01");

/** @type {Record<Mark, (values: {date: string}) => string>} */
const DAY_LABELS = {
  "on-time": (values) => gettext("%(date)s, won on the day", values),
  "made-up": (values) => gettext("%(date)s, made up the next day", values),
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

/** @type {(date: string, record: Days) => HTMLElement} */
function dayCell(date, record) {
  const day = String(Number(date.slice(8)));
  const mark = record.marks.get(date) ?? "open";
  const done = record.done.get(date) ?? new Set();
  // After a flight westward, a date that was played can lie ahead again.
  if (date > record.today && mark === "open" && !done.size) return stamp("#future-day", { day });
  const cell = stamp("#day", { day });
  const link = find("a", cell);
  link.dataset.mark = mark;
  const task = DAY_TASKS.find((each) => !done.has(each)) ?? "daily";
  const [path, query] = taskPath(date, task).split("?");
  link.setAttribute("href", inLanguage(date === record.today ? path : `${path}?${query}`));
  link.setAttribute("aria-describedby", `stars-${done.size}`);
  link.setAttribute("aria-label", DAY_LABELS[mark]({ date: formatDate(date) }));
  if (date === record.today) link.setAttribute("aria-current", "date");
  for (const [at, star] of link.querySelectorAll("use").entries())
    star.classList.toggle("earned", done.has(DAY_TASKS[at]));
  return cell;
}

export class Calendar {
  /** @type {HTMLSelectElement} */
  #month = find("#month");
  /** @type {Days} */
  #record = { marks: new Map(), done: new Map(), today: "" };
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
    showShelf(starsByMonth(record.done), (month) => {
      if (![...this.#month.options].some(({ value }) => value === month)) return;
      this.#month.value = month;
      this.#draw();
      this.#month.focus();
    });
  }

  /** Newest first. @param {string} today */
  #listMonths(today) {
    const asked = new URLSearchParams(location.search).get("date");
    const shown = history.state?.month ?? firstOfMonth(isDate(asked) ? asked : today);
    const months = [firstOfMonth(today)];
    while (months[0] > this.#firstDaily) months.unshift(firstOfMonth(months[0], -1));
    const options = months
      .reverse()
      .map((month) => new Option(monthName(month), month, false, month === shown));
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
    const { marks, done, today } = this.#record;
    const drawn = [first, today, dates.map((at) => [marks.get(at), done.get(at)?.size])].join();
    if (drawn === this.#drawn) return;
    this.#drawn = drawn;
    showMonthsMedal(standingOf(first, starsByMonth(done).get(first)));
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
