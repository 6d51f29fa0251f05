/** Each date's goal and puzzle. The device keeps the months from yesterday to a month ahead. */
import { dateOf, dayNumber } from "../lib/calendar.js";
import { localDate } from "../lib/dates.js";
import { deviceStorage } from "../lib/web-storage.js";

/** @import { Task } from "../solver/puzzles/ask.js" */
/** @typedef {{goal: Task, puzzle: Task}} DayTasks */
/** By date, then by draw. @typedef {Record<string, Record<number, DayTasks>>} Month */

const KEY = "tasks.";
const DAYS_AHEAD = 31;
const PATIENCE_MS = 10_000;

/** @type {Map<string, Promise<Month | undefined>>} */
const fetching = new Map();

function keptMonths() {
  const today = dayNumber(localDate());
  const days = [-1, 0, DAYS_AHEAD / 2, DAYS_AHEAD].map((gap) => dateOf(Math.floor(today + gap)));
  return [...new Set(days.map((date) => date.slice(0, 7)))];
}

/** @type {(month: string) => Promise<Month | undefined>} */
async function download(month) {
  try {
    const signal = AbortSignal.timeout?.(PATIENCE_MS);
    const { days } = await (await fetch(`/api/tasks/${month}`, { signal })).json();
    if (!days[`${month}-01`]) throw new TypeError("Not a month of tasks");
    return days;
  } catch {
    fetching.delete(month);
  }
}

/** @type {(month: string) => Promise<Month | undefined>} */
async function monthOf(month) {
  const stored = deviceStorage.get(KEY + month);
  if (stored) return stored;
  if (!fetching.has(month)) fetching.set(month, download(month));
  const days = await fetching.get(month);
  if (days && keptMonths().includes(month)) deviceStorage.set(KEY + month, days);
  return days;
}

/** Undefined if the device lacks them and is offline. @type {(date: string, draw: number) => Promise<DayTasks | undefined>} */
export const tasksOf = async (date, draw) => (await monthOf(date.slice(0, 7)))?.[date]?.[draw];

export async function keepMonthAhead() {
  const [wanted, held] = [keptMonths(), deviceStorage.keys(KEY)];
  for (const key of held) if (!wanted.includes(key.slice(KEY.length))) deviceStorage.set(key, null);
  for (const month of wanted) if (!held.includes(KEY + month)) await monthOf(month);
}
