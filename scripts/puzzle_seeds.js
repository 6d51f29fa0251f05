/** `node scripts/puzzle_seeds.js` writes static/deals/puzzle-seeds.json, after a change to the search. */
import { writeFileSync } from "node:fs";
import { puzzleInDeal } from "../static/solver/puzzles/ask.js";

const [DEALS, EACH] = [5000, 8];

const seeds = {};
for (const draw of [1, 3]) {
  for (let deal = 1; deal <= DEALS; deal++) {
    const puzzle = await puzzleInDeal(deal, draw);
    if (!puzzle) continue;
    const kind = `${draw} ${puzzle.theme} ${puzzle.level}`;
    seeds[kind] = [...(seeds[kind] ?? []), deal].slice(0, EACH);
  }
}
const rows = Object.keys(seeds).map((kind) => `  "${kind}": [${seeds[kind].join(", ")}]`);
const file = new URL("../static/deals/puzzle-seeds.json", import.meta.url);
writeFileSync(file, `{\n${rows.sort().join(",\n")}\n}\n`);
