/** A date's three tasks, and which are done. */
import { tasksOf } from "../../../deals/day-tasks.js";
import { inLanguage } from "../../../lib/addresses.js";
import { firstOfMonth } from "../../../lib/calendar.js";
import { localDate } from "../../../lib/dates.js";
import { byId, setText } from "../../../lib/dom.js";
import { standingOf, starsByMonth } from "../../../stats/medals.js";
import { DAY_TASKS, taskPath, tasksDone } from "../../../stats/tasks.js";
import { preferences } from "../../../store/preferences.js";
import { gameAt } from "../../../store/seating.js";
import { gettext, ngettext } from "../../../text/catalogue.js";
import { formatDate } from "../../../text/dates.js";
import { drawName } from "../../../text/games.js";
import { levelText } from "../../../text/puzzles.js";
import { starsLine } from "../ending/medal.js";
import { makeUpLink } from "../frame/streak-notice.js";
import { box, make } from "../panels/markup.js";
import { makePanel, openPanel } from "../panels/panel.js";
import { goalWords, hardnessText } from "./goal-words.js";

/** @import { Goal } from "../../../rules/goals.js" */
/** @import { DayTask } from "../../../stats/tasks.js" */
/** @import { Library } from "../../../store/library.js" */
/** @import { GameHistory } from "../game/game-history.js" */

const body = box("panel-body");
const panel = makePanel("day", gettext("The day’s three"), body);

/** @type {(task: DayTask, date: string, found: {goal: Goal, level?: number}) => (string | HTMLElement)[]} */
function aboutTask(task, date, { goal, level = 1 }) {
  if (task === "day_puzzle") {
    const aim = goal.home ? gettext("Find the way to win.") : gettext("Turn over one more card.");
    return [`${levelText(level)} · ${aim}`];
  }
  const { moves } = goal;
  const limit = moves && ngettext("You have %(count)s move.", "You have %(count)s moves.", moves);
  return [`${hardnessText(date)} · `, ...goalWords(goal), ` ${limit || ""}`];
}

/** Of the game that its address would open. @type {(library: Library, task: DayTask, date: string) => Promise<(string | HTMLElement)[]>} */
async function about(library, task, date) {
  const held = await gameAt(library, `${task}:${date}`);
  const { draw } = held?.log ? held : preferences();
  if (task === "daily")
    return [`${drawName(draw)} · `, gettext("Win the deal that everyone plays.")];
  const found = held?.log
    ? { goal: held.meta.goal, level: held.meta.level }
    : (await tasksOf(date, draw))?.[task === "day_goal" ? "goal" : "puzzle"];
  if (!found?.goal) return [gettext("This needs a connection.")];
  return [`${drawName(draw)} · `, ...aboutTask(task, date, found)];
}

/** @type {(library: Library, history: GameHistory, date?: string) => Promise<void>} */
export async function openDay(library, history, date = localDate()) {
  const wins = await history.dailyWins();
  const days = tasksDone(wins);
  const done = days.get(date) ?? new Set();
  const month = standingOf(firstOfMonth(date), starsByMonth(days).get(firstOfMonth(date)));
  const names = {
    daily: gettext("Deal of the day"),
    day_goal: gettext("Goal of the day"),
    day_puzzle: gettext("Puzzle of the day"),
  };
  const links = DAY_TASKS.map((task) => {
    const words = make("small", {}, "\u00a0");
    about(library, task, date).then((parts) => words.replaceChildren(...parts));
    const href = inLanguage(taskPath(date, task));
    const link = make(
      "a",
      { class: "button", href, "data-task": task },
      make("b", {}, names[task]),
    );
    if (done.has(task)) link.append(make("span", { class: "done" }, gettext("Done")));
    link.append(words);
    return link;
  });
  const count = gettext("%(done)s of 3 done", { done: done.size }).replaceAll(" ", "\u00a0");
  body.replaceChildren(
    make("p", { class: "wide day" }, `${formatDate(date)} · ${count}`),
    box("wide task-list", ...links),
    makeUpLink(wins),
    starsLine(month),
    make(
      "a",
      { class: "wide to-calendar", href: inLanguage("/calendar/") },
      gettext("Daily calendar"),
    ),
  );
  setText(
    byId("day-title"),
    date === localDate() ? gettext("Today’s three") : gettext("The day’s three"),
  );
  openPanel(panel);
}
