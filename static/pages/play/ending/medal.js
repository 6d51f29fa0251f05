/** A game's star, and the moment when a star earns the month's medal. */
import { inLanguage } from "../../../lib/addresses.js";
import { pause } from "../../../lib/schedule.js";
import {
  MEDAL_NAMES,
  medalPicture,
  monthName,
  nextMedalText,
  starsText,
} from "../../../stats/medal-view.js";
import { starOf } from "../../../stats/medals.js";
import { gettext } from "../../../text/catalogue.js";
import { playSound } from "../frame/sound.js";
import { box, linkButton, mainButton, make } from "../panels/markup.js";
import { makePanel, openPanel, shownPanel } from "../panels/panel.js";

/** @import { Standing } from "../../../stats/medals.js" */
/** @import { SavedGame } from "../../../store/record.js" */
/** @import { GameHistory } from "../game/game-history.js" */
/** @import { Session } from "../game/session.js" */

// The last card lands, and the table has its word on the task.
const AFTER_TASK_MS = 900;

/** @type {(standing: Standing) => string} */
const calendarOf = ({ month }) => inLanguage(`/calendar/?date=${month}`);

/** @param {Standing} standing */
function award(standing) {
  const { medal = "bronze", month, stars } = standing;
  return box(
    "award",
    box("award-picture", medalPicture(medal)),
    make("b", {}, MEDAL_NAMES[medal]),
    make("p", {}, `${monthName(month)} · ${starsText(stars)}`),
    make("p", {}, nextMedalText(standing)),
  );
}

/** A month's stars, and the way to its next medal. @param {Standing} standing */
export function starsLine(standing) {
  const words = `★ ${monthName(standing.month)} · ${starsText(standing.stars)}`;
  return make("p", { class: "wide stars" }, make("b", {}, words), nextMedalText(standing));
}

/** For the result card: the medal that the game earned, or else its star. @type {(game: SavedGame, games: SavedGame[]) => HTMLElement | ""} */
export function starNews(game, games) {
  const star = starOf(game, games);
  if (!star) return "";
  return star.isNewMedal ? award(star) : starsLine(star);
}

/**
 * A goal or a puzzle may have no result card, and then its medal has a panel.
 * @type {(session: Session, history: GameHistory, hasCard: () => boolean) => void}
 */
export function celebrateMedals(session, history, hasCard) {
  const [body, foot] = [box("panel-body"), box("panel-foot row")];
  const panel = makePanel("medal", gettext("A medal for the month"), body, foot);
  session.onChange(async ({ cause }) => {
    if (cause === "open" || cause === "remote" || !session.game.result.met || hasCard()) return;
    const star = starOf(session.game, await history.dailyWins());
    if (!star?.isNewMedal) return;
    await pause(AFTER_TASK_MS);
    while (shownPanel()) await pause(AFTER_TASK_MS);
    body.replaceChildren(box("result-lead wide", award(star)));
    foot.replaceChildren(
      linkButton(gettext("Your medals"), calendarOf(star)),
      mainButton(gettext("OK"), () => panel.close()),
    );
    openPanel(panel);
    playSound("medal");
  });
}
