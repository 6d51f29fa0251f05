/** The result card: what is special about the game, its figures, and how the score adds up. */

import { inLanguage } from "../../../lib/addresses.js";
import { localDate } from "../../../lib/dates.js";
import { byId, setText } from "../../../lib/dom.js";
import { countsFor } from "../../../rules/modes.js";
import { displayedScore, VEGAS_PER_CARD, VEGAS_STAKE } from "../../../rules/score.js";
import { tally } from "../../../rules/tally.js";
import { paysDollars } from "../../../rules/variants.js";
import { streaks } from "../../../stats/streak.js";
import { gettext, ngettext } from "../../../text/catalogue.js";
import { formatCount, formatDollars, formatTime, leftToRight } from "../../../text/format.js";
import { GRADE_NAMES, settingsName } from "../../../text/games.js";
import { cardsHomeFor, cardsHomeText, vegasEquation } from "../../../text/vegas.js";
import { makeUpLink } from "../frame/streak-notice.js";
import { asMain, box, fold, make } from "../panels/markup.js";
import { makePanel, openPanel } from "../panels/panel.js";
import { puzzleLine } from "../tasks/offer.js";
import { runningTotalControls } from "../vegas/total-controls.js";
import { coachLine } from "./coach-line.js";
import { highlights } from "./highlights.js";
import { starNews } from "./medal.js";
import { waysOn } from "./ways-on.js";

/** @import { RunningTotal } from "../vegas/running-total.js" */
/** @import { Session } from "../game/session.js" */
/** @import { TallyKey, TallyLine } from "../../../rules/tally.js" */
/** @import { SavedGame } from "../../../store/record.js" */

/** @type {Record<TallyKey, string>} */
const TALLY_WORDS = {
  toFoundation: gettext("Cards to a foundation"),
  turnedOver: gettext("Cards turned over"),
  wasteToColumn: gettext("Waste to a column"),
  fromFoundation: gettext("Foundation to a column"),
  laterRedeals: gettext("Redeals after the first"),
  win: gettext("Winning"),
  timeBonus: gettext("Time bonus"),
  floor: gettext("Scores stop at zero"),
};

/** @type {(points: number, signDisplay?: "auto" | "always") => string} */
const formatPoints = (points, signDisplay = "auto") =>
  formatCount(points, { signDisplay, useGrouping: false }).replace("-", "−");

/** @type {(session: Session) => string} */
const totalOf = ({ game, position }) =>
  formatPoints(displayedScore(position.score, { won: true, ms: game.meta.ms }));

/** The win, for a screen reader. @param {Session} session */
export function winSentence(session) {
  const { ms = 0, scoring } = session.game.meta;
  const won = ngettext(
    "You won in %(time)s, with %(count)s move.",
    "You won in %(time)s, with %(count)s moves.",
    session.position.moves,
    { time: formatTime(ms) },
  );
  if (scoring === "off") return won;
  const { vegas } = session.game.result;
  const score = vegas === undefined ? totalOf(session) : formatDollars(vegas);
  return `${won} ${gettext("Score %(score)s.", { score })}`;
}

/** A game ended without a win, for a screen reader. @param {SavedGame} game */
export const endSentence = ({ result: { vegas } }) =>
  vegas === undefined
    ? gettext("This game is over.")
    : gettext("This game is over: %(sum)s.", { sum: vegasEquation(vegas) });

/** @type {(label: string, working: string, amount: string) => HTMLElement} */
const row = (label, working, amount) =>
  make(
    "tr",
    {},
    make("th", { scope: "row" }, label),
    make("td", {}, working),
    make("td", {}, amount),
  );

/** @param {TallyLine} line */
function tallyRow({ key, count, each }) {
  const working = count > 1 ? leftToRight(`${formatCount(count)} × ${formatPoints(each)}`) : "";
  return row(TALLY_WORDS[key], working, formatPoints(count * each, "always"));
}

/** @param {number} dollars */
function vegasRows(dollars) {
  const working = leftToRight(
    `${formatCount(cardsHomeFor(dollars))} × ${formatDollars(VEGAS_PER_CARD, "auto")}`,
  );
  return [
    row(gettext("Cards home"), working, formatDollars(dollars + VEGAS_STAKE)),
    row(gettext("Cost of the deal"), "", formatDollars(-VEGAS_STAKE)),
  ];
}

/** @param {Session} session */
function arithmetic(session) {
  const { ms = 0, scoring } = session.game.meta;
  if (scoring === "off") {
    const why = gettext("Scoring is off for this game. You can switch it on under New deal.");
    return make("p", { class: "note" }, why);
  }
  const { vegas } = session.game.result;
  if (vegas === undefined && !session.isWon) return "";
  const [name, rows, total] =
    vegas === undefined
      ? [gettext("Total"), tally(session.replay, ms).map(tallyRow), totalOf(session)]
      : [gettext("This game"), vegasRows(vegas), formatDollars(vegas)];
  const label = make("th", { scope: "row", colspan: "2" }, name);
  return make(
    "table",
    { id: "tally", "aria-label": gettext("How the score adds up") },
    make("tbody", { id: "tally-lines" }, ...rows),
    make("tfoot", {}, make("tr", {}, label, make("td", { id: "tally-total" }, total))),
  );
}

/** @param {SavedGame} game */
function figures({ meta, result }) {
  const all = [
    ["time", gettext("Time"), formatTime(meta.ms ?? 0)],
    ["moves", gettext("Moves"), formatCount(result.moves)],
    ["hints", gettext("Hints"), formatCount(meta.hints ?? 0)],
  ].map(([name, label, value]) =>
    make("div", {}, make("dt", {}, label), make("dd", { id: `result-${name}` }, value)),
  );
  return make("dl", { class: "figures" }, ...all);
}

/** With the rules that it is true of. @param {SavedGame} game */
function gradeLine(game) {
  const name = GRADE_NAMES[game.meta.grade];
  return name ? make("p", { id: "result-grade" }, `${name} · ${settingsName(game)}`) : "";
}

/** @type {(game: SavedGame, games: SavedGame[], streak: number) => HTMLElement[]} */
function news(game, games, streak) {
  const days = ngettext("Daily streak: %(count)s day", "Daily streak: %(count)s days", streak);
  const link = streak
    ? [make("a", { id: "result-streak", href: inLanguage("/calendar/") }, days)]
    : [];
  const { won, vegas } = game.result;
  const others = won ? highlights(game, games) : [];
  if (vegas !== undefined) {
    if (won) others.push(formatDollars(vegas));
    else others.push(formatDollars(vegas), cardsHomeText(cardsHomeFor(vegas)));
  }
  // A streak of one day is the least of the news.
  const all = streak > 1 ? [...link, ...others] : [...others, ...link];
  return all.map((line) => make("li", {}, line));
}

export class ResultPanel {
  #body = box("panel-body");
  #foot = box("panel-foot row");
  element = makePanel("result", gettext("You won"), this.#body, this.#foot);

  #totalControls;

  /** @param {RunningTotal} total */
  constructor(total) {
    this.#totalControls = runningTotalControls(total);
  }

  /**
   * @param {Session} session
   * @param {SavedGame[]} games The whole history.
   * @param {boolean} rises It comes of itself, not at a tap.
   */
  open(session, games, rises) {
    const { game } = session;
    const streak = countsFor(game.meta, "streak") ? streaks(games, localDate()).current : 0;
    const feedback = make("p", { id: "result-feedback", class: "feedback", role: "status" });
    const [main, second, ...rest] = waysOn(session, streak, feedback);
    const makeUp = countsFor(game.meta, "streak") ? makeUpLink(games) : "";
    const lead = make("ul", { id: "result-news" }, ...news(game, games, makeUp ? 0 : streak));
    const { total, restart } = this.#totalControls;
    const isVegas = paysDollars(game.meta);
    const more = [box("ways", ...rest), feedback, ...(isVegas ? [restart] : [])];
    this.#body.replaceChildren(
      box(
        "result-lead",
        starNews(game, games),
        lead,
        makeUp,
        figures(game),
        gradeLine(game),
        ...coachLine(game),
        puzzleLine(game),
      ),
      box("result-score", arithmetic(session)),
      ...(isVegas ? [total] : []),
      fold(make("summary", {}, gettext("More options")), ...more),
    );
    this.#foot.replaceChildren(second, asMain(main));
    setText(byId("result-title"), session.isWon ? gettext("You won") : gettext("Game over"));
    this.element.classList.toggle("rising", rises);
    openPanel(this.element);
  }
}
