/** Whether luck averages zero in the ordinary player's games: `node tests/benchmarks/luck.js [games]`. */
import "../support/local-files.js";
import { measureLuck } from "../../static/solver/coach/ask.js";
import { PLAYERS } from "./players.js";

const games = Number(process.argv[2] ?? 1000);
const mean = (values) => values.reduce((sum, each) => sum + each, 0) / values.length;

for (const draw of [1, 3]) {
  const [settings, lucks] = [{ draw, redeals: null }, []];
  for (let deal = 1_000_001; lucks.length < games; deal++) {
    const log = PLAYERS.ordinary(deal, settings).join(" ");
    lucks.push(100 * (await measureLuck({ deal, settings, log })).luck);
  }
  const average = mean(lucks);
  const margin = 2 * Math.sqrt(mean(lucks.map((each) => (each - average) ** 2)) / games);
  console.log(`Turn ${draw}: ${average.toFixed(1)} ± ${margin.toFixed(1)} points`);
}
