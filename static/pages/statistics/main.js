/** /statistics/ */

import { find } from "../../lib/dom.js";
import { fill, stamp } from "../../lib/fields.js";
import { SETTINGS, settingsKey, VEGAS_SETTINGS } from "../../rules/variants.js";
import { streaks } from "../../stats/streak.js";
import { ALL, statistics } from "../../stats/summary.js";
import { totalSince, vegasTotal } from "../../stats/vegas-total.js";
import { watchGames } from "../../stats/watch.js";
import { onPreferences, readPreferences } from "../../store/stored-preferences.js";
import { connect, openLibrary } from "../../sync/library.js";
import { formatCount, formatDollars, formatTime } from "../../text/format.js";
import { daysText, NONE, settingsName, shareWon } from "../../text/games.js";
import { Chart } from "./chart.js";
import { History } from "./history.js";
import { gamesOfKind } from "./kinds.js";
import { Progress } from "./progress.js";

/** @import { Summarised } from "../../store/history.js" */
/** @import { SavedGame } from "../../store/record.js" */
/** @import { Summary } from "../../stats/summary.js" */

/** @type {(value: number | null, format: (value: number) => string) => string} */
const figure = (value, format) => (value === null ? NONE : format(value));

/** @param {Summary} summary */
function showFigures(summary) {
  fill(find("#figures"), {
    played: formatCount(summary.played),
    won: formatCount(summary.won),
    share: summary.played ? shareWon(summary) : "",
    best_ms: figure(summary.best_ms, formatTime),
    typical_ms: figure(summary.typical_ms, formatTime),
    fewest_moves: figure(summary.fewest_moves, formatCount),
    best_score: figure(summary.best_score, formatCount),
    current_run: formatCount(summary.current_run),
    best_run: formatCount(summary.best_run),
  });
  find("#best-score").hidden = readPreferences().scoring === "off";
  const { vegas } = summary;
  find("#vegas-figures").hidden = !vegas;
  if (!vegas) return;
  fill(find("#vegas-figures"), {
    played: formatCount(vegas.played),
    best: formatDollars(vegas.best),
    average: formatDollars(Math.round(vegas.total / vegas.played)),
  });
}

/** @param {SavedGame[]} games */
function showRunningTotal(games) {
  find("#running-total").hidden = !readPreferences().vegasTotal || setting.value !== ALL;
  if (find("#running-total").hidden) return;
  fill(find("#running-total"), { total: formatDollars(vegasTotal(games, totalSince()).dollars) });
}

/** Vegas's are listed once they have been played. @param {Record<string, Summary>} summaries */
const settingsIn = (summaries) => [
  ...SETTINGS,
  ...VEGAS_SETTINGS.filter((each) => settingsKey(each) in summaries).map((each) => ({
    ...each,
    meta: /** @type {const} */ ({ scoring: "vegas" }),
  })),
];

/** @param {Record<string, Summary>} summaries */
function offerSettings(summaries) {
  const options = settingsIn(summaries).map(
    (each) => new Option(settingsName(each), settingsKey(each)),
  );
  // Redrawing an open list would close it.
  if (setting.length === options.length + 1) return;
  const { value } = setting;
  setting.replaceChildren(setting.options[0], ...options);
  setting.value = value in summaries ? value : ALL;
}

/** @param {Record<string, Summary>} summaries */
function showSettings(summaries) {
  const rows = settingsIn(summaries).map((settings) => {
    const summary = summaries[settingsKey(settings)];
    return stamp("#setting-row", {
      name: settingsName(settings),
      played: formatCount(summary.played),
      won: summary.played ? shareWon(summary) : NONE,
      best_ms: figure(summary.best_ms, formatTime),
    });
  });
  find("#settings tbody").replaceChildren(...rows);
}

/** An empty summary under each of these keys. @param {Record<string, Summary>} summaries */
function noGames(summaries) {
  const empty = statistics([])[ALL];
  return Object.fromEntries(Object.keys(summaries).map((key) => [key, empty]));
}

/** @type {HTMLSelectElement} */
const setting = find("#setting");
/** @type {[HTMLSelectElement, HTMLInputElement]} */
const [deals, clean] = [find("#deals"), find("#clean")];
const [chart, history] = [new Chart(), new History()];
/** @type {SavedGame[]} */
let shownGames = [];
onPreferences(() => showRunningTotal(shownGames));

/** @type {(games: Summarised[], today: string, progress: Progress) => void} */
function draw(games, today, progress) {
  const all = statistics(games);
  offerSettings(all);
  shownGames = games;
  /** @param {SavedGame} game */
  const isShown = (game) => setting.value === ALL || setting.value === settingsKey(game);
  const showChosen = () => {
    const chosen = gamesOfKind(games, { deals: deals.value, isCleanOnly: clean.checked });
    const summaries = chosen === games ? all : { ...noGames(all), ...statistics(chosen) };
    // A browser may bring the choice back with the page, and it must not narrow the figures unseen.
    if (chosen !== games) find("#kind").setAttribute("open", "");
    showFigures(summaries[setting.value]);
    showRunningTotal(games);
    chart.show(summaries[setting.value].days, today);
    history.show(chosen.filter(isShown));
    showSettings(summaries);
    progress.show(games, setting.value === ALL ? undefined : setting.value);
  };
  for (const control of [setting, deals, clean]) {
    control.onchange = () => {
      history.rewind();
      showChosen();
    };
  }
  showChosen();
  const { current, best } = streaks(games, today);
  fill(find("#streak"), { current: daysText(current), best: daysText(best) });
  const hasPlayed = games.some(({ log }) => log);
  find("#no-games").hidden = hasPlayed;
  find("#details").hidden = !hasPlayed;
}

openLibrary().then(async (library) => {
  const progress = new Progress(library);
  await watchGames(library, (games, today) => draw(games, today, progress));
  connect(library);
});
