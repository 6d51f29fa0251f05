/** Are the grades true of the rules being played? `node tests/benchmarks/grades.js DEALS` */
import { readFileSync } from "node:fs";
import { gradedDeal } from "../../static/deals/graded.js";
import { isWon } from "../../static/rules/position.js";
import { replay } from "../../static/rules/replay.js";
import { SETTINGS, settingsKey, VEGAS_SETTINGS } from "../../static/rules/variants.js";
import { useSite } from "../deals/page.js";
import { PLAYERS } from "./players.js";

const count = Number(process.argv[2] ?? 100);

function shippedPool(file) {
  const pool = {};
  const text = readFileSync(new URL(`../../pool/data/${file}`, import.meta.url), "utf8");
  for (const row of text.trim().split("\n").slice(1)) {
    const [deal, draw, , band] = row.split(",");
    pool[draw] ??= { easy: [], medium: [], hard: [] };
    pool[draw][band].push(Number(deal));
  }
  return pool;
}

for (const rules of [...SETTINGS, ...VEGAS_SETTINGS]) {
  const cells = [];
  for (const wanted of ["easy", "medium", "hard"]) {
    useSite(shippedPool(rules.redeals === 0 ? "single-pass.csv" : "pool.csv"));
    let [wins, microseconds] = [0, 0];
    for (let dealt = 0; dealt < count; dealt++) {
      const before = process.cpuUsage();
      const deal = await gradedDeal(rules, wanted);
      microseconds += process.cpuUsage(before).user;
      wins += Number(isWon(replay(deal, rules, PLAYERS.ordinary(deal, rules).join(" ")).position));
    }
    const share = Math.round((100 * wins) / count);
    cells.push(`${wanted} ${share}% (${Math.round(microseconds / count / 1000)} ms a deal)`);
    if (wanted === "easy" && share < 45) process.exitCode = 1;
  }
  console.log(settingsKey(rules).padEnd(12), cells.join(", "));
}
