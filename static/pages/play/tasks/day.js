/** How far the player is with a date's three tasks. */
import { localDate } from "../../../lib/dates.js";
import { MODES } from "../../../rules/modes.js";
import { DAY_TASKS, taskDone, tasksDone } from "../../../stats/tasks.js";
import { gettext } from "../../../text/catalogue.js";

/** @import { DayTask } from "../../../stats/tasks.js" */
/** @import { SavedGame } from "../../../store/record.js" */
/** @import { GameHistory } from "../game/game-history.js" */

let done = tasksDone([]);

/** @param {GameHistory} history */
export function followTasksDone(history) {
  history.onDailyWins(async () => {
    done = tasksDone(await history.dailyWins());
  });
}

/** @type {(date: string, task: DayTask) => boolean} */
export const isDone = (date, task) => !!done.get(date)?.has(task);

/** The date of the task that a game is a try at, or else today. @type {(game: SavedGame) => string} */
export const dateOfTask = ({ meta }) =>
  DAY_TASKS.map((task) => meta[task]).find(Boolean) ?? localDate();

/** @type {(date: string, task: DayTask) => string} */
export const taskPath = (date, task) => String(MODES[task].address).replace("%", date);

/** Of its own date. @param {SavedGame} game */
export const taskAfter = (game) =>
  DAY_TASKS.find((task) => !game.meta[task] && !isDone(dateOfTask(game), task));

/** The way on from a task that is done, while its date has another. @param {SavedGame} game */
export function nextOfTheDay(game) {
  const labels = {
    daily: gettext("Next: the deal"),
    day_goal: gettext("Next: the goal"),
    day_puzzle: gettext("Next: the puzzle"),
  };
  const next = taskDone(game) && taskAfter(game);
  return next && { label: labels[next], command: "nextTask" };
}
