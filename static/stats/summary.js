/** A player's statistics. game/stats/summary.py is its twin, and gives the same JSON. */

import { displayedScore } from "../rules/score.js";
import { paysDollars, SETTINGS, settingsKey, VEGAS_SETTINGS } from "../rules/variants.js";
import { countedGames } from "./families.js";

/** @import { SavedGame } from "../store/record.js" */
/** @typedef {{played: number, won: number}} Tally */
/**
 * @typedef {object} Summary Times, moves and scores are of wins, and null without one.
 * @property {number} played
 * @property {number} won
 * @property {number | null} best_ms
 * @property {number | null} typical_ms The median.
 * @property {number | null} fewest_moves
 * @property {number | null} best_score
 * @property {number} current_run
 * @property {number} best_run
 * @property {Record<string, Tally>} days By the local date of the first move.
 * @property {{played: number, total: number, best: number}} [vegas] In dollars, if it has such games.
 */

export const ALL = "all";

/** @type {(values: number[]) => Float64Array} */
const ascending = (values) => Float64Array.from(values).sort();

/** @type {(sorted: Float64Array) => number | null} */
const median = (sorted) =>
  sorted.length
    ? Math.floor((sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2)
    : null;

/**
 * @param {SavedGame[]} games
 * @param {SavedGame | undefined} latest It may still be in play, so it ends no run.
 * @returns {Summary}
 */
function summarise(games, latest) {
  /** @type {Record<string, Tally>} */
  const days = {};
  let [run, bestRun] = [0, 0];
  for (const game of games) {
    const { won } = game.result;
    if (won) bestRun = Math.max(bestRun, ++run);
    else if (game !== latest) run = 0;
    const date = game.meta.started_on;
    if (!date) continue;
    days[date] ??= { played: 0, won: 0 };
    days[date].played++;
    days[date].won += Number(won);
  }
  const wins = games.filter(({ result }) => result.won);
  const times = ascending(wins.map(({ meta }) => meta.ms ?? 0).filter(Boolean));
  const scores = wins
    .filter(({ meta }) => meta.scoring !== "off" && !paysDollars(meta))
    .map(({ result, meta }) => displayedScore(result.score, { won: true, ms: meta.ms ?? 0 }));
  const dollars = ascending(games.flatMap(({ result }) => result.vegas ?? []));
  const total = dollars.reduce((sum, each) => sum + each, 0);
  const vegas = { played: dollars.length, total, best: dollars[dollars.length - 1] };
  return {
    played: games.length,
    won: wins.length,
    best_ms: times.at(0) ?? null,
    typical_ms: median(times),
    fewest_moves: ascending(wins.map(({ result }) => result.moves)).at(0) ?? null,
    best_score: ascending(scores).at(-1) ?? null,
    current_run: run,
    best_run: bestRun,
    days,
    ...(vegas.played > 0 && { vegas }),
  };
}

/**
 * @param {readonly SavedGame[]} games
 * @returns {Record<string, Summary>} Under ALL and under each setting's key; Vegas's once played.
 */
export function statistics(games) {
  const counted = countedGames(games);
  const latest = counted.at(-1)?.meta.ended_at ? undefined : counted.at(-1);
  /** @type {Record<string, Summary>} */
  const summaries = { [ALL]: summarise(counted, latest) };
  for (const settings of [...SETTINGS, ...VEGAS_SETTINGS]) {
    const { draw, redeals } = settings;
    const own = counted.filter((game) => game.draw === draw && game.redeals === redeals);
    if (!own.length && !SETTINGS.includes(settings)) continue;
    summaries[settingsKey(settings)] = summarise(own, latest);
  }
  return summaries;
}
