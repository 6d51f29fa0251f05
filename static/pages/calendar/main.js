/** /calendar/ */

import { FIRST_DAILY } from "../../deals/daily.js";
import { find } from "../../lib/dom.js";
import { fill } from "../../lib/fields.js";
import { countsFor } from "../../rules/modes.js";
import { daysWon, streaks } from "../../stats/streak.js";
import { watchGames } from "../../stats/watch.js";
import { connect, openLibrary } from "../../sync/library.js";
import { gettext } from "../../text/catalogue.js";
import { formatCount } from "../../text/format.js";
import { daysText } from "../../text/games.js";
import { DailyBoard } from "./board.js";
import { Calendar } from "./calendar.js";

/** @import { SavedGame } from "../../store/record.js" */

const calendar = new Calendar(FIRST_DAILY);
const board = new DailyBoard(FIRST_DAILY);
let boardAsOf = "";

/** @type {(games: SavedGame[], today: string) => void} */
function draw(games, today) {
  const won = daysWon(games);
  const { current, best } = streaks(games, today);
  fill(find("#streak"), {
    current: daysText(current),
    best: daysText(best),
    won: formatCount(won.size),
  });
  let advice = gettext("Win today’s deal to start a streak.");
  if (won.get(today)) advice = gettext("You have won today’s deal. A new one comes at midnight.");
  else if (current) advice = gettext("Win today’s deal to keep your streak going.");
  find("#advice").textContent = advice;
  find("#play-today").hidden = !!won.get(today);
  const begun = new Set(games.flatMap(({ log, meta }) => (log && meta.daily) || []));
  calendar.show({ won, begun, today });
  board.setToday(today);
  // The board changes for this player when a won daily reaches the server.
  const sent = games.filter(({ result, meta, unsent }) => result.won && meta.daily && !unsent);
  if (boardAsOf !== `${today} ${sent.length}`) board.refresh();
  boardAsOf = `${today} ${sent.length}`;
}

openLibrary().then(async (library) => {
  await watchGames(library, draw, ({ meta }) => countsFor(meta, "streak"));
  connect(library);
});
