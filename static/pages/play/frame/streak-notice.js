/** Says when a missed day can still be made up, and when a streak has ended. */
import { inLanguage } from "../../../lib/addresses.js";
import { localDate } from "../../../lib/dates.js";
import { deviceStorage } from "../../../lib/web-storage.js";
import { lapseText } from "../../../stats/medal-view.js";
import { lapse } from "../../../stats/streak.js";
import { taskPath } from "../../../stats/tasks.js";
import { gettext } from "../../../text/catalogue.js";
import { make } from "../panels/markup.js";

/** @import { SavedGame } from "../../../store/record.js" */
/** @import { GameHistory } from "../game/game-history.js" */
/** @import { MessageBar } from "./message-bar.js" */
/** @import { Session } from "../game/session.js" */

const READING_MS = 15_000;
const DATE_CHECK_MS = 20_000;

/** @type {(date: string) => string} */
const dealOf = (date) => inLanguage(taskPath(date, "daily"));

/** For a panel, while a missed day can be made up. @param {SavedGame[]} games */
export function makeUpLink(games) {
  const broken = lapse(games, localDate());
  if (!broken?.canMakeUp) return "";
  return make("a", { class: "wide make-up", href: dealOf(broken.missed) }, lapseText(broken));
}

/**
 * Each is said until it is answered or has had time to be read. Wins that arrive from another device
 * take it back.
 * @type {(session: Session, history: GameHistory, messages: MessageBar) => void}
 */
export function tellOfStreak(session, history, messages) {
  let [saying, since, today] = ["", 0, localDate()];

  function markRead() {
    deviceStorage.setText("streak-told", saying);
    messages.set("streak", null);
  }

  async function update() {
    today = localDate();
    const broken = lapse(await history.dailyWins(), today);
    const news = broken ? `${broken.missed} ${broken.canMakeUp}` : "";
    if (news !== saying) [saying, since] = [news, performance.now()];
    const isMakingUp = broken?.canMakeUp && session.game.meta.daily === broken.missed;
    if (!broken || isMakingUp || deviceStorage.getText("streak-told") === news)
      return messages.set("streak", null);
    const play = { label: gettext("Play it"), run: () => location.assign(dealOf(broken.missed)) };
    const close = { label: broken.canMakeUp ? gettext("No thanks") : gettext("OK"), run: markRead };
    const actions = broken.canMakeUp ? [play, close] : [close];
    messages.set("streak", { text: lapseText(broken), actions });
  }

  history.onDailyWins(update);
  session.onChange(({ cause }) => {
    if (cause === "open") update();
    else if (!messages.isShowing("streak")) since = performance.now();
    else if (performance.now() - since > READING_MS) markRead();
  });
  setInterval(() => today !== localDate() && update(), DATE_CHECK_MS);
  document.addEventListener("visibilitychange", update);
  update();
}
