/** Everything that can wait until the table is playable. */

import { registerOffline } from "../../offline/register.js";
import { warmUpCoach } from "../../solver/coach/ask.js";
import { warmUp } from "../../solver/find.js";
import { keepCardImages } from "../../table/card-images.js";
import { gatherStock } from "../../table/gather.js";
import { clickBesideThumb } from "../../table/resting-thumb.js";
import { gettext } from "../../text/catalogue.js";
import { challengeCommands } from "./challenge/commands.js";
import { dealPanel } from "./dealing/deal-panel.js";
import { NewDeal } from "./dealing/new-deal.js";
import { OtherGames } from "./dealing/other-games.js";
import { showResults } from "./ending/game-over.js";
import { studyWhenIdle } from "./ending/studying.js";
import { showDailyLink } from "./frame/daily-link.js";
import { offerNewDaily } from "./frame/daily-rollover.js";
import { languageList, offerLanguage } from "./frame/languages.js";
import { showSiteNotices } from "./frame/site-notice.js";
import { playSounds } from "./frame/sound.js";
import { tellOfStreak } from "./frame/streak-notice.js";
import { showTitle } from "./frame/title.js";
import { GameHistory } from "./game/game-history.js";
import { keepGrade } from "./game/grading.js";
import { AutoFinish } from "./help/auto-finish.js";
import { Hints } from "./help/hints.js";
import { KnownLines } from "./help/known-lines.js";
import { playSafeMoves } from "./help/safe-moves.js";
import { thinkAhead } from "./help/think-ahead.js";
import { offerClassicTable } from "./panels/classic-table.js";
import { keysPanel } from "./panels/keys.js";
import { menuPanel } from "./panels/menu.js";
import { preparePanels } from "./panels/panel.js";
import { ask } from "./panels/question.js";
import { settingsPanel } from "./panels/settings.js";
import { taskCommands } from "./tasks/commands.js";
import { showVegasFigures } from "./vegas/figures.js";
import { RunningTotal } from "./vegas/running-total.js";

/** @import { Commands, Run } from "./input/commands.js" */
/** @import { MessageBar } from "./frame/message-bar.js" */
/** @import { Session } from "./game/session.js" */
/** @import { Table } from "../../table/table.js" */
/** @import { Guidance } from "./help/guidance.js" */

/** @type {(session: Session, table: Table, messages: MessageBar, guidance: Guidance, run: Run) => Promise<Commands>} */
export async function addDeferred(session, table, messages, guidance, run) {
  const gradeNow = keepGrade(session);
  showTitle(session, gradeNow);
  await preparePanels(session, table);
  const lines = new KnownLines();
  const hints = new Hints(session, table, messages, guidance, lines);
  const finish = new AutoFinish(session, messages, lines);
  const newDeal = new NewDeal(session, new OtherGames(session, messages), lines);
  const history = new GameHistory(session);
  playSafeMoves(session, table, hints);
  playSounds(session);
  session.onChange(({ cause, before }) => {
    const isRedeal = cause !== "open" && session.position.redealsUsed > before.redealsUsed;
    if (isRedeal) gatherStock(table.board);
  });
  offerNewDaily(session, messages);
  showDailyLink(session, history);
  const total = new RunningTotal(history);
  showVegasFigures(session, total);
  showResults({ session, table, messages, run }, history, total, gradeNow);
  warmUp().then(warmUpCoach);
  thinkAhead(session, lines);
  studyWhenIdle(session, history);
  keepCardImages(table.board);
  clickBesideThumb();
  registerOffline();
  offerLanguage(session, messages);
  showSiteNotices(session, messages);
  offerClassicTable(session, messages);
  const parts = { session, table, messages, guidance, history, run };
  const tasks = await taskCommands(parts, () => hints.hint());
  tellOfStreak(session, history, messages);
  const challenges = await challengeCommands(session, messages);
  document.body.classList.add("complete");
  return {
    ...challenges,
    ...tasks,
    backToWinning: () => hints.backToWinning(),
    finish: () => finish.start(),
    newDeal: dealPanel(session, newDeal, total),
    collections: () =>
      import("./dealing/collections-panel.js").then(
        (code) => code.openCollections(session, history),
        () =>
          messages.notify(
            gettext("That part of the site did not load. Reconnect, then reload the page."),
          ),
      ),
    dealAnother: () => newDeal.another(),
    endGame() {
      const text = gettext("This game will count as it stands, and you cannot play on in it.");
      ask(text, gettext("End this game"), () => session.end());
    },
    replay: () => newDeal.replay(),
    settings: settingsPanel(table.board),
    keys: keysPanel(),
    menu: menuPanel(session, history, languageList(session, messages)),
  };
}
