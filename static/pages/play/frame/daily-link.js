/** The link to today's three: how many are done, and the streak. */
import { inLanguage } from "../../../lib/addresses.js";
import { localDate } from "../../../lib/dates.js";
import { byId, find, setAttributes, setText } from "../../../lib/dom.js";
import { standingStreak } from "../../../stats/streak.js";
import { DAY_TASKS, tasksDone } from "../../../stats/tasks.js";
import { modeAt } from "../../../store/seats.js";
import { gettext } from "../../../text/catalogue.js";
import { dailySeat } from "../modes/daily.js";

/** @import { GameHistory } from "../game/game-history.js" */
/** @import { Session } from "../game/session.js" */

const TICK_PATH = "m4 13 5 5L20 6";
// A timer stands still while the device sleeps, and knows nothing of a new time zone.
const LONGEST_WAIT_MS = 20_000;

/** @type {(done: number, streak: number) => [string, string]} */
function wording(done, streak) {
  const rest = done < DAY_TASKS.length ? gettext("To play") : gettext("All done");
  const note = streak ? gettext("Streak: %(streak)s", { streak }) : rest;
  // Translators: how many of today's three tasks are done. 11 letters at most.
  return [gettext("Today %(done)s/3", { done }), note];
}

/** @type {(session: Session, history: GameHistory) => void} */
export function showDailyLink(session, history) {
  const link = byId("daily");
  const icon = find("path", link);
  const calendarPath = icon.getAttribute("d");
  let [today, timer] = [localDate(), 0];

  function pointAtToday() {
    const { seat, address } = session;
    // From /daily/ itself, the bare address can count as a reload, which keeps yesterday's game.
    const elsewhere = modeAt(seat) === "daily" ? `/daily/?date=${today}` : "/daily/";
    // A link to the page's own address adds no step for Back to get through.
    setAttributes(link, {
      href: inLanguage(seat === dailySeat(today) ? address : elsewhere),
    });
  }

  async function show() {
    const wins = await history.dailyWins();
    const done = tasksDone(wins).get(today)?.size ?? 0;
    const isWon = done === DAY_TASKS.length;
    const [title, note] = wording(done, standingStreak(wins, today));
    link.classList.toggle("won", isWon);
    setAttributes(icon, { d: isWon ? TICK_PATH : calendarPath });
    setText(find("b", link), title);
    setText(find("small", link), note);
  }

  function watchDate() {
    if (today !== localDate()) {
      today = localDate();
      show();
    }
    pointAtToday();
    clearTimeout(timer);
    const untilMidnight = new Date().setHours(24, 0, 0, 0) - Date.now();
    timer = setTimeout(watchDate, Math.min(untilMidnight, LONGEST_WAIT_MS));
  }

  history.onDailyWins(show);
  session.onChange(({ cause }) => cause === "open" && pointAtToday());
  document.addEventListener("visibilitychange", watchDate);
  watchDate();
}
