/** How hard a deal is under the rules being played: how often the simulated player wins it. */
import { nextTask } from "../lib/schedule.js";
import { dealPosition } from "../rules/position.js";
import { Player } from "./player.js";

/** @import { Settings } from "../rules/position.js" */
/** @typedef {"easy" | "medium" | "hard"} Grade */

const GAMES = 400;
// About a millisecond's work, so that no tap waits.
const GAMES_A_SLICE = 50;
const GAMES_AT_A_GLANCE = 12;
// The player never gives up of itself, and gains nothing from more.
const MOST_REDEALS = 8;

/**
 * The least win rates of an easy and of a medium deal. Those of a medium one are the pool's. Where
 * wins are rare, the pool's easiest third is still lost more often than not, so Easy asks more.
 * @type {(settings: Settings) => number[]}
 */
function limitsFor({ draw, redeals }) {
  if (draw === 3) return [0.55, 0.015];
  return redeals === 0 ? [0.55, 1 / GAMES] : [0.85, 0.15];
}

/** @type {(deal: number, settings: Settings) => Player} */
const playerFor = (deal, { draw, redeals }) =>
  new Player(dealPosition(deal, { draw, redeals: redeals ?? MOST_REDEALS }));

/** @type {(player: Player, games: number) => number} */
function countWins(player, games) {
  let wins = 0;
  while (games--) wins += Number(player.wins());
  return wins;
}

/** The same on every device. @type {(deal: number, settings: Settings) => Promise<number>} */
export async function winRate(deal, settings) {
  const player = playerFor(deal, settings);
  let wins = 0;
  for (let played = 0; played < GAMES; played += GAMES_A_SLICE) {
    await nextTask();
    wins += countWins(player, GAMES_A_SLICE);
  }
  return wins / GAMES;
}

/** @type {(deal: number, settings: Settings) => Promise<Grade>} */
export async function grade(deal, settings) {
  const [rate, [easy, medium]] = [await winRate(deal, settings), limitsFor(settings)];
  return rate >= easy ? "easy" : rate >= medium ? "medium" : "hard";
}

/**
 * A quick look, which passes most deals of that grade and few others.
 * @type {(deal: number, settings: Settings, wanted: string) => boolean}
 */
export function mayBe(deal, settings, wanted) {
  const player = playerFor(deal, settings);
  if (wanted === "easy" && !countWins(player, 3)) return false;
  const rate = countWins(player, GAMES_AT_A_GLANCE) / GAMES_AT_A_GLANCE;
  const [easy, medium] = limitsFor(settings);
  if (wanted === "hard") return rate <= medium;
  return wanted === "easy" ? rate >= easy - 0.15 : rate > 0 && rate <= easy;
}
