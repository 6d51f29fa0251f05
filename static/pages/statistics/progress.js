/** The section "Am I getting better?", which has the coach go through recent games while it is open. */
import { inLanguage } from "../../lib/addresses.js";
import { find } from "../../lib/dom.js";
import { fill, stamp } from "../../lib/fields.js";
import { LEAST_FOR_CHANGE, progressOf, recentTries } from "../../stats/progress.js";
import { solvedByTheme } from "../../stats/puzzles.js";
import { readStudies, studyOne } from "../../stats/studies.js";
import { gettext } from "../../text/catalogue.js";
import { formatDate } from "../../text/dates.js";
import { formatCount, leftToRight } from "../../text/format.js";
import { settingsName, shareWon } from "../../text/games.js";
import { themeName } from "../../text/puzzles.js";

/** @import { Theme } from "../../solver/themes.js" */
/** @import { Cost } from "../../stats/progress.js" */
/** @import { Summarised } from "../../store/history.js" */
/** @import { Library } from "../../store/library.js" */

/** For each visit, so that a long history is caught up with over several. */
const MOST_GAMES = 60;

/** @type {Record<string, string>} */
const ANSWERS = {
  "too-few": gettext("There are too few games to tell. It takes at least %(games)s.", {
    games: LEAST_FOR_CHANGE,
  }),
  unclear: gettext("There is no clear change so far."),
  better: gettext(
    "Yes. Your choices cost clearly less in your later games than in your earlier ones.",
  ),
  worse: gettext(
    "Not lately. Your choices cost more in your later games than in your earlier ones.",
  ),
};

/** @type {Record<Theme, string>} */
const HABITS = {
  home: gettext("Sending a card home too soon"),
  twin: gettext("Choosing the wrong one of two cards for a place"),
  "stock-order": gettext("Playing a stock card that spoils the order of the threes"),
  "turn-over": gettext("Missing the best way to turn over a card"),
  survey: gettext("Moving before looking at the whole table and the stock"),
  "gave-up": gettext("Giving up while there is still a way on"),
};

/** A figure below nothing is only noise. @param {number} points */
const bounded = (points) => Math.max(0, Math.min(Math.round(points), 100));

/** @param {{start: string, games: number, cost?: Cost}} week */
function weekRow({ start, games, cost }) {
  const row = stamp("#progress-week", {
    week: formatDate(start, { day: "numeric", month: "short" }),
    games: formatCount(games),
    cost: cost
      ? leftToRight(`${formatCount(bounded(cost.mean))} ± ${formatCount(Math.ceil(cost.margin))}`)
      : gettext("Too few games"),
  });
  const range = find(".range", row);
  range.hidden = !cost;
  if (!cost) return row;
  range.style.setProperty("--low", `${bounded(cost.mean - cost.margin)}%`);
  range.style.setProperty("--high", `${bounded(cost.mean + cost.margin)}%`);
  return row;
}

/** @param {Theme} [habit] */
function showHabit(habit) {
  find("#habit").hidden = !habit;
  if (!habit) return;
  fill(find("#habit"), { habit: HABITS[habit] });
  // Every puzzle is a way on that is easy to miss.
  const query = habit === "gave-up" ? "" : `?theme=${habit}`;
  find("#habit a").setAttribute("href", inLanguage(`/puzzles/${query}`));
}

/** @param {Summarised[]} games */
function showSolved(games) {
  const solved = Object.entries(solvedByTheme(games));
  find("#solved").hidden = solved.every(([, count]) => !count);
  // A sync in the background must not take a link from under a finger or the focus.
  if (find("#solved").dataset.counts === `${solved}`) return;
  find("#solved").dataset.counts = `${solved}`;
  const rows = solved.map(([theme, count]) => {
    const row = stamp("#solved-row", { theme: themeName(theme), count: formatCount(count) });
    find("a", row).setAttribute("href", inLanguage(`/puzzles/?theme=${theme}`));
    return row;
  });
  find("#solved tbody").replaceChildren(...rows);
}

export class Progress {
  /** @type {Summarised[]} */
  #tries = [];
  #allowed = MOST_GAMES;
  #isStudying = false;
  #hasFailed = false;
  #library;

  /** @param {Library} library */
  constructor(library) {
    this.#library = library;
    document.addEventListener("visibilitychange", () => this.#study());
  }

  /** @type {(games: Summarised[], setting?: string) => void} */
  show(games, setting) {
    this.#tries = recentTries(games, setting);
    showSolved(games);
    this.#study();
  }

  async #study() {
    if (this.#isStudying) return this.#draw();
    [this.#isStudying, this.#hasFailed] = [true, false];
    try {
      for (; this.#allowed && !document.hidden; this.#allowed--) {
        this.#draw();
        if (!(await studyOne(this.#library, this.#tries))) break;
      }
    } catch {
      this.#hasFailed = true;
    }
    this.#isStudying = false;
    this.#draw();
  }

  #draw() {
    const [studyOf, tries] = [readStudies(), this.#tries];
    const studied = tries.flatMap((game) => {
      const study = studyOf(game);
      return study ? { game, study } : [];
    });
    const { cost, change, habit, won, coachWon, weeks } = progressOf(studied);
    const played = studied.length;
    const isBusy = this.#isStudying && played < tries.length;
    const counts = { done: played, all: tries.length };
    const tally = (/** @type {number} */ won) =>
      `${formatCount(won)} (${shareWon({ played, won })})`;

    // An answer from some of the games could change under the reader's eyes.
    let answer = isBusy
      ? gettext("The coach is going through your games: %(done)s of %(all)s.", counts)
      : ANSWERS[change];
    if (this.#hasFailed) answer = gettext("The coach could not run. Reload the page to try again.");
    fill(find("#progress"), { answer });
    Object.assign(find("#progress").dataset, { change: isBusy ? "" : change, games: played });
    find("#progress-figures").hidden = !played;
    if (!played) return;
    fill(find("#progress"), {
      setting: settingsName(studied[0].game),
      played: formatCount(played),
      won: tally(won),
      "coach-won": tally(coachWon),
      cost: cost
        ? gettext("About %(points)s, give or take %(margin)s", {
            points: bounded(cost.mean),
            margin: Math.ceil(cost.margin),
          })
        : gettext("Too few games"),
    });
    find("#progress-weeks tbody").replaceChildren(...weeks.reverse().map(weekRow));
    showHabit(habit);
  }
}
