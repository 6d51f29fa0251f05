/**
 * Whether the measure of progress tells players apart: `node tests/benchmarks/progress.js [games] [draw]`.
 * It studies that many games of each player, and draws histories of 50 from them.
 */
import "../support/local-files.js";
import { randomFrom } from "../../static/solver/coach/imagining.js";
import { progressOf } from "../../static/stats/progress.js";
import { study } from "../../static/stats/study.js";
import { replayedResult } from "../../static/store/record.js";
import { PLAYERS } from "./players.js";

const [FIRST_DEAL, HISTORY, TRIALS] = [1_000_001, 50, 2000];
const [games = 250, onlyDraw] = process.argv.slice(2).map(Number);
const random = randomFrom(1);
const mean = (values) => values.reduce((sum, each) => sum + each, 0) / values.length;
const percent = (trial) => `${(100 * mean(Array.from({ length: TRIALS }, trial))).toFixed(1)}%`;

async function studied(player, settings) {
  const all = [];
  for (let deal = FIRST_DEAL; all.length < games; deal++) {
    const played = { deal, ...settings, log: (await player(deal, settings)).join(" ") };
    const game = { result: replayedResult(played), meta: { started_on: "2026-01-05" } };
    all.push({ game, study: await study(played) });
  }
  return all;
}

function describe(name, all) {
  const { cost, habit } = progressOf(all);
  const luck = all.map(({ game, study }) => study.cost - study.start + 100 * game.result.won);
  const spread = Math.sqrt(mean(luck.map((each) => (each - mean(luck)) ** 2)));
  console.log(
    `  ${name}: cost ${cost.mean.toFixed(1)} ± ${cost.margin.toFixed(1)}, habit ${habit ?? "none"};`,
    `luck ${mean(luck).toFixed(1)} ± ${((2 * spread) / Math.sqrt(games)).toFixed(1)}`,
  );
}

for (const draw of onlyDraw ? [onlyDraw] : [1, 3]) {
  const [settings, began] = [{ draw, redeals: null }, process.cpuUsage()];
  const [coach, ordinary] = [
    await studied(PLAYERS.coach, settings),
    await studied(PLAYERS.ordinary, settings),
  ];
  console.log(`Turn ${draw}: ${Math.round(process.cpuUsage(began).user / 2000 / games)} ms a game`);
  describe("coach", coach);
  describe("ordinary", ordinary);
  // Playing each game as one or the other is exactly halfway, and varies more than any blend.
  const players = [coach, [...coach, ...ordinary], ordinary];
  const history = (all, length = HISTORY) => Array.from({ length }, () => all[random(all.length)]);
  const isInOrder = () => {
    const [low, middle, high] = players.map((all) => progressOf(history(all)).cost.mean);
    return low < middle && middle < high;
  };
  const changes = players.map((all) =>
    percent(() => progressOf(history(all)).change !== "unclear"),
  );
  const improves = () =>
    progressOf([...history(ordinary), ...history(players[1])]).change === "better";
  console.log(`  in order: ${percent(isInOrder)}; false changes: ${changes.join(", ")}`);
  console.log(`  50 ordinary games, then 50 halfway ones, are called better: ${percent(improves)}`);
}
