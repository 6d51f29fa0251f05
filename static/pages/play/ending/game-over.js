/** What follows a game's end: the cascade for a win, then the result card. The game is saved first. */
import { afterPaint } from "../../../lib/schedule.js";
import { motionAllowed } from "../../../table/motion.js";
import { gettext } from "../../../text/catalogue.js";
import { say } from "../frame/announce.js";
import { modeOfGame, modeOfSeat } from "../modes/index.js";
import { shownPanel } from "../panels/panel.js";
import { CASCADE_MS, cascade } from "./cascade.js";
import { celebrateMedals } from "./medal.js";
import { endSentence, ResultPanel, winSentence } from "./result.js";

/** @import { GameHistory } from "../game/game-history.js" */
/** @import { RunningTotal } from "../vegas/running-total.js" */
/** @import { MessageBar } from "../frame/message-bar.js" */
/** @import { Session } from "../game/session.js" */
/** @import { Table } from "../../../table/table.js" */
/** @import { Run } from "../input/commands.js" */

// With no cascade, the tap before the result must still have ended.
const QUIET_MS = 500;

/** @type {(parts: {session: Session, table: Table, messages: MessageBar, run: Run}, history: GameHistory, total: RunningTotal, gradeNow: () => Promise<unknown>) => void} */
export function showResults({ session, messages, table, run }, history, total, gradeNow) {
  const panel = new ResultPanel(total);
  let timer = 0;
  /** The game has just ended, and its result has yet to be shown. */
  let isUnseen = false;
  let endCascade = () => {};

  /** It fell due while another panel was open, and comes when that has closed. */
  let isWaiting = false;

  async function openCard(rises = false) {
    const { id } = session.game;
    clearTimeout(timer);
    timer = 0;
    const [games] = await Promise.all([history.games(), gradeNow()]);
    if (session.game.id !== id) return;
    isWaiting = isUnseen && !!shownPanel();
    if (shownPanel()) return;
    panel.open(session, games, rises && isUnseen);
    isUnseen = false;
  }

  /** @param {number} ms */
  function openCardIn(ms) {
    clearTimeout(timer);
    timer = setTimeout(openCard, ms, true);
  }

  /** @param {boolean} isNews */
  async function update(isNews) {
    if (isNews && session.isWon) await afterPaint();
    clearTimeout(timer);
    endCascade();
    [isUnseen, isWaiting] = [isNews, false];
    table.board.element.classList.toggle("won", session.isWon);
    table.board.element.classList.toggle("ended", session.isEnded);
    if (!session.isOver || modeOfGame(session.game).hasOwnHelp(session.game))
      return panel.element.close();
    say(session.isWon ? winSentence(session) : endSentence(session.game));
    const { label, command } = modeOfSeat(session).onward(session);
    // Other cards are dealt from here. Any other way on has a panel, which stands for the result.
    const isDeal = command === "dealAnother";
    const actions = [
      { label: gettext("See the result"), run: () => openCard() },
      { label: isDeal ? gettext("Play again") : label, run: () => run(command) },
    ];
    const text = session.isWon ? gettext("Well played.") : gettext("This game is over.");
    messages.set("outlook", { text, actions });
    if (session.isEnded) {
      table.putDown();
      messages.set("notice", null);
      if (isDeal) return openCardIn(isNews ? QUIET_MS : 0);
      return isNews && !shownPanel() && run(command);
    }
    if (!isNews || !motionAllowed()) return openCardIn(isNews ? QUIET_MS : 0);
    openCardIn(CASCADE_MS);
    endCascade = cascade(table.board, panel.element, (isAtOnce) => {
      if (timer) isAtOnce ? openCard() : openCardIn(QUIET_MS);
    });
  }

  celebrateMedals(session, history, () => !modeOfGame(session.game).hasOwnHelp(session.game));
  // The pause lets a button of the closed panel open the next, or deal.
  addEventListener("close", () => isWaiting && openCardIn(QUIET_MS), true);
  // Only the tab that made the last move celebrates.
  session.onChange(({ cause }) => update(cause !== "open" && cause !== "remote"));
  update(session.isTouched);
}
