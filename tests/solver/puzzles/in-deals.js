/** Reads `[[deal, draw], …]`, and prints the page's puzzle for each. */
import { readFileSync } from "node:fs";
import { puzzleInDeal } from "../../../static/solver/puzzles/ask.js";

const found = [];
for (const [deal, draw] of JSON.parse(readFileSync(0, "utf8"))) {
  found.push(await puzzleInDeal(deal, draw));
}
console.log(JSON.stringify(found));
