/** The ways into tasks. Only this much of them loads on a table with no goal. */
import { keepMonthAhead } from "../../../deals/day-tasks.js";
import { inLanguage } from "../../../lib/addresses.js";
import { byId } from "../../../lib/dom.js";
import { loadStyles } from "../../../lib/styles.js";
import { taskPath } from "../../../stats/tasks.js";
import { gettext } from "../../../text/catalogue.js";
import { modeOfGame } from "../modes/index.js";
import { leaveFor } from "../panels/panel.js";
import { dateOfTask, followTasksDone, taskAfter } from "./day.js";

/** @import { Table } from "../../../table/table.js" */
/** @import { MessageBar } from "../frame/message-bar.js" */
/** @import { GameHistory } from "../game/game-history.js" */
/** @import { Session } from "../game/session.js" */
/** @import { Guidance } from "../help/guidance.js" */
/** @import { Commands, Run } from "../input/commands.js" */
/** @import { TaskTable } from "./on-table.js" */
/** @typedef {{session: Session, table: Table, messages: MessageBar, guidance: Guidance, history: GameHistory, run: Run}} Parts */

/** `hint` serves a game whose mode has no help of its own. @type {(parts: Parts, hint: () => unknown) => Promise<Commands>} */
export async function taskCommands(parts, hint) {
  const { session, messages, history } = parts;
  /** @type {Promise<unknown> | undefined} */
  let styles;
  /** @type {<T>(code: Promise<T>) => Promise<T | undefined>} */
  async function withStyles(code) {
    styles ??= loadStyles(new URL("./tasks.css", import.meta.url));
    try {
      return (await Promise.all([code, styles]))[0];
    } catch {
      messages.notify(
        gettext("That part of the site did not load. Reconnect, then reload the page."),
      );
    }
  }

  /** @param {string} [date] */
  const openDay = async (date) =>
    (await withStyles(import("./day-panel.js")))?.openDay(session.library, history, date);

  /** @type {Promise<TaskTable | undefined> | undefined} */
  let shown;
  function showIfTask() {
    if (!session.game.meta.goal) return document.body.classList.remove("with-stock", "with-goal");
    shown ??= withStyles(import("./on-table.js")).then((code) => code && new code.TaskTable(parts));
  }
  session.onChange(({ cause }) => cause === "open" && showIfTask());
  showIfTask();
  followTasksDone(history);
  // Until this has loaded, the link leads straight to the deal of the day.
  byId("daily").addEventListener("click", (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    openDay();
  });
  byId("daily").setAttribute("aria-haspopup", "dialog");
  keepMonthAhead();
  addEventListener("online", keepMonthAhead);
  document.addEventListener("visibilitychange", () => document.hidden || keepMonthAhead());
  await shown;

  return {
    hint: async () =>
      modeOfGame(session.game).hasOwnHelp(session.game) ? (await shown)?.hint() : hint(),
    nextPuzzle: async () => (await shown)?.nextPuzzle(),
    dayTasks: () => openDay(dateOfTask(session.game)),
    nextTask() {
      const { date, task } = taskAfter(session.game);
      return task ? leaveFor(inLanguage(taskPath(date, task))) : openDay(date);
    },
  };
}
