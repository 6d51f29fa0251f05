/** Puzzles, and a date's goal and puzzle. tasks/ opens them, and has what they add to the table. */
import { gettext } from "../../../text/catalogue.js";
import { formatDay } from "../../../text/dates.js";
import { nextOfTheDay } from "../tasks/day.js";
import { taskOf, taskPlan } from "../tasks/tries.js";

/** @import { Mode } from "./index.js" */

/** @type {Mode} */
const TASK = {
  replay: (game) => taskPlan(taskOf(game), {}),
  grade: async () => undefined,
  isListed: () => false,
  hasOwnHelp: () => true,
};

/** @type {Mode} */
export const puzzle = {
  ...TASK,
  title: () => gettext("Puzzles · Klondike Solitaire"),
  origin: ({ meta }) => gettext("Level %(level)s", { level: meta.level ?? 1 }),
  onward: () => ({ label: gettext("Next puzzle"), command: "nextPuzzle" }),
};

/** @type {Mode} */
export const dayPuzzle = {
  ...TASK,
  title: () => gettext("Puzzle of the day · Klondike Solitaire"),
  origin: ({ meta }) => formatDay(meta.day_puzzle),
  onward: ({ game }) =>
    nextOfTheDay(game) ?? { label: gettext("More puzzles"), command: "nextPuzzle" },
};

/** @type {Mode} */
export const dayGoal = {
  ...TASK,
  title: () => gettext("Goal of the day · Klondike Solitaire"),
  name: ({ meta }) => `${gettext("Goal of the day")} · ${formatDay(meta.day_goal)}`,
  origin: ({ meta }) => formatDay(meta.day_goal),
  onward: ({ game }) =>
    nextOfTheDay(game) ?? { label: gettext("The day’s three"), command: "dayTasks" },
  isListed: () => true,
  // A deal to win is helped, and ends, as any other.
  hasOwnHelp: ({ meta }) => meta.goal?.moves !== undefined,
};
