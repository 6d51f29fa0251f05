/** `node tests/benchmarks/puzzles.js`: the page's puzzle search, in processor time. */
import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { newPuzzle } from "../../static/deals/puzzles.js";
import { formatMove } from "../../static/rules/notation.js";
import { dealPosition, isWon } from "../../static/rules/position.js";
import { replay } from "../../static/rules/replay.js";
import * as ask from "../../static/solver/puzzles/ask.js";
import { ordinaryPlay } from "../../static/solver/puzzles/ordinary.js";
import { PUZZLE_THEMES } from "../../static/solver/themes.js";

const DEALS = 300;

async function timed(times, work) {
  const began = process.cpuUsage();
  const result = await work();
  const { user, system } = process.cpuUsage(began);
  times.push((user + system) / 1000);
  return result;
}

function spread(times) {
  const at = (share) => times.sort((a, b) => a - b)[Math.ceil(share * times.length) - 1].toFixed(1);
  return `median ${at(0.5)} ms, 95% within ${at(0.95)}, longest ${at(1)}`;
}

for (const draw of [1, 3]) {
  const [next, judging] = [[], []];
  const counts = { losses: 0, ownPuzzles: 0, puzzles: 0, undecided: 0 };
  for (let deal = 100_001; deal <= 100_000 + DEALS; deal++) {
    const played = [...ordinaryPlay(dealPosition(deal, { draw, redeals: null }))];
    if (isWon(played.at(-1)[1])) continue;
    const game = { deal, draw, redeals: null, log: played.map(([m]) => formatMove(m)).join(" ") };
    counts.losses++;
    counts.ownPuzzles += !!(await ask.puzzleInLoss(game, true));
    const puzzle = await ask.puzzleInDeal(deal, draw);
    if (!puzzle) continue;
    counts.puzzles++;
    for (const [move, after] of ordinaryPlay(replay(deal, puzzle, puzzle.log).position)) {
      if (formatMove(move) === "D") continue;
      const { way, isOutOfReach } = await timed(judging, () => ask.prospectOf(after, puzzle.goal));
      counts.undecided += !way && !isOutOfReach;
    }
  }
  for (const theme of PUZZLE_THEMES.filter((each) => draw > 1 || each !== "stock-order")) {
    for (let n = 0; n < 20; n++) {
      await timed(next, () => newPuzzle({ draw, theme, level: (n % 5) + 1, isNew: () => true }));
    }
  }
  console.log(`Turn ${draw}, ${DEALS} deals:`, counts);
  console.log(`  The next puzzle: ${spread(next)}`);
  console.log(`  Judging ${judging.length} obvious moves: ${spread(judging)}`);
}

const year = gunzipSync(
  readFileSync(new URL("../../pool/data/tasks/2026.jsonl.gz", import.meta.url)),
);
const days = `${year}`.split("\n", 56).map((row) => JSON.parse(row).goal);
const [hints, goals] = [[], days.filter(({ goal }) => goal.moves)];
let found = 0;
for (const task of goals) {
  found += !!(await timed(hints, () => ask.routeTo(dealPosition(task.deal, task), task.goal)));
}
console.log(`A first hint: a way to ${found} of ${goals.length} goals; ${spread(hints)}`);
