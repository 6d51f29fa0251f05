/** How far the player is with a date's three tasks. */
import { dayNumber } from "../../../lib/calendar.js";
import { localDate } from "../../../lib/dates.js";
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

/**
 * Of the game's own date, except that a day which was made up leads to today's deal: the streak needs it.
 * @type {(game: SavedGame) => {date: string, task?: DayTask}}
 */
export function taskAfter(game) {
  const [date, today] = [dateOfTask(game), localDate()];
  const isMakeUp = game.meta.daily && dayNumber(today) - dayNumber(date) === 1;
  if (isMakeUp && !isDone(today, "daily")) return { date: today, task: "daily" };
  return { date, task: DAY_TASKS.find((task) => !game.meta[task] && !isDone(date, task)) };
}

/** The way on from a task that is done, while there is another. @param {SavedGame} game */
export function nextOfTheDay(game) {
  const { date, task } = taskAfter(game);
  const labels = {
    daily: date === dateOfTask(game) ? gettext("Next: the deal") : gettext("Today’s deal"),
    day_goal: gettext("Next: the goal"),
    day_puzzle: gettext("Next: the puzzle"),
  };
  return taskDone(game) && task && { label: labels[task], command: "nextTask" };
}
