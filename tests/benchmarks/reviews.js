/** What reviews say of each kind of player: `node tests/benchmarks/reviews.js [games] [first] [player]`. */
import "../support/local-files.js";
import { analyse } from "../../static/pages/review/analysis.js";
import { judge } from "../../static/pages/review/judgement.js";
import { isWon } from "../../static/rules/position.js";
import { replay } from "../../static/rules/replay.js";
import { reviewGame } from "../../static/solver/coach/ask.js";
import { PLAYERS } from "./players.js";

const [games = 100, first = 1_000_001] = process.argv.slice(2, 4).map(Number);
const names = process.argv[4] ? [process.argv[4]] : Object.keys(PLAYERS);

const mean = (values) => values.reduce((sum, each) => sum + each, 0) / values.length;
function withMargin(values) {
  const spread = Math.sqrt(mean(values.map((each) => (each - mean(values)) ** 2)));
  return `${mean(values).toFixed(1)} ± ${((2 * spread) / Math.sqrt(values.length)).toFixed(1)}`;
}
const counted = (values) =>
  [...new Set(values)]
    .sort()
    .map((each) => `${each} ${values.filter((v) => v === each).length}`)
    .join(", ");

async function reviewed(player, deal, settings) {
  const log = (await player(deal, settings)).join(" ");
  const start = process.cpuUsage();
  const played = replay(deal, settings, log);
  const isLost = !isWon(played.position);
  const lastLine = isLost ? ((await analyse(played))?.index ?? -1) : played.length;
  const review = await reviewGame({ deal, settings, log });
  const judgement = await judge({ deal, played, review, lastLine, isLost });
  return { ...judgement, isWinnable: lastLine >= 0, seconds: process.cpuUsage(start).user / 1e6 };
}

for (const name of names) {
  for (const draw of [1, 3]) {
    const all = [];
    for (let deal = first; all.length < games; deal++) {
      all.push(await reviewed(PLAYERS[name], deal, { draw, redeals: null }));
    }
    const lessons = all.flatMap(({ mistakes, habit }) => [...mistakes, ...(habit ? [habit] : [])]);
    const seconds = all.map((each) => each.seconds).sort((a, b) => a - b);
    console.log(`${name}, turn ${draw}: ${counted(all.map(({ verdict }) => verdict))}
  winnable: ${counted(all.filter((each) => each.isWinnable).map(({ verdict }) => verdict))}
  cards ${withMargin(all.map(({ account }) => account.cards))}, choices ${withMargin(all.map(({ account }) => account.choices))}
  ${all.flatMap(({ mistakes }) => mistakes).length} marks; lessons: ${counted(lessons.map(({ theme }) => theme))}
  processor time: median ${seconds[games >> 1].toFixed(1)} s, most ${seconds.at(-1).toFixed(1)} s`);
  }
}
