/** /calendar/ */

import { FIRST_DAILY } from "../../deals/daily.js";
import { inLanguage } from "../../lib/addresses.js";
import { find } from "../../lib/dom.js";
import { fill } from "../../lib/fields.js";
import { countsFor } from "../../rules/modes.js";
import { lapseText } from "../../stats/medal-view.js";
import { daysLate, daysWon, lapse, standingStreak, streaks } from "../../stats/streak.js";
import { DAY_TASKS, tasksDone } from "../../stats/tasks.js";
import { watchGames } from "../../stats/watch.js";
import { connect, openLibrary } from "../../sync/library.js";
import { gettext } from "../../text/catalogue.js";
import { formatCount } from "../../text/format.js";
import { daysText } from "../../text/games.js";
import { DailyBoard } from "./board.js";
import { Calendar } from "./calendar.js";

/** @import { SavedGame } from "../../store/record.js" */
/** @import { Lapse } from "../../stats/streak.js" */
/** @import { Mark } from "./calendar.js" */

const calendar = new Calendar(FIRST_DAILY);
const board = new DailyBoard(FIRST_DAILY);
let boardAsOf = "";

/** @type {(dailies: SavedGame[], won: Map<string, boolean>) => Map<string, Mark>} */
function marksOf(dailies, won) {
  /** @type {Map<string, Mark>} */
  const marks = new Map();
  for (const { log, meta } of dailies) if (log) marks.set(meta.daily, "begun");
  for (const [date, inTime] of won) marks.set(date, inTime ? "made-up" : "late");
  for (const { result, meta } of dailies)
    if (result.won && daysLate(meta) === 0) marks.set(meta.daily, "on-time");
  return marks;
}

/** @param {Lapse | null} broken */
function showLapse(broken) {
  find("#lapse").hidden = !broken;
  if (!broken) return;
  find("#lapse span").textContent = lapseText(broken);
  find("#make-up").hidden = !broken.canMakeUp;
  find("#make-up").setAttribute("href", inLanguage(`/daily/?date=${broken.missed}`));
}

/** @type {(games: SavedGame[], today: string) => void} */
function draw(games, today) {
  const won = daysWon(games);
  const { current, best } = streaks(games, today);
  const broken = lapse(games, today);
  fill(find("#streak"), {
    current: daysText(standingStreak(games, today)),
    best: daysText(best),
    won: formatCount(won.size),
  });
  let advice = gettext("Win today’s deal to start a streak.");
  if (won.get(today)) advice = gettext("You have won today’s deal. A new one comes at midnight.");
  else if (broken?.canMakeUp) advice = gettext("Today’s deal is waiting too.");
  else if (current) advice = gettext("Win today’s deal to keep your streak going.");
  find("#advice").textContent = advice;
  find("#play-today").hidden = !!won.get(today);
  showLapse(broken);
  const dailies = games.filter(({ meta }) => countsFor(meta, "streak"));
  calendar.show({ marks: marksOf(dailies, won), done: tasksDone(games), today });
  const wins = dailies.filter(({ result }) => result.won);
  board.setToday(today, wins);
  // The board changes for this player when a won daily reaches the server.
  const sent = wins.filter(({ unsent }) => !unsent);
  const asOf = `${today} ${wins.length} ${sent.length}`;
  if (boardAsOf !== asOf) board.refresh();
  boardAsOf = asOf;
}

openLibrary().then(async (library) => {
  await watchGames(library, draw, ({ meta }) => DAY_TASKS.some((task) => meta[task]));
  connect(library);
});
