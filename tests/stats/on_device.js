/** Reads [{games, today}] on standard input, and prints what the device makes of each. */
import { readFileSync } from "node:fs";
import { daysWon, streaks } from "../../static/stats/streak.js";
import { statistics } from "../../static/stats/summary.js";

const answers = JSON.parse(readFileSync(0, "utf8")).map(({ games, today }) => ({
  statistics: statistics(games),
  streak: streaks(games, today),
  days_won: Object.fromEntries(daysWon(games)),
}));
console.log(JSON.stringify(answers));
