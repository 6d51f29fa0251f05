/** Reads a JSON list of games, and prints whether the review marks each one's move at `index`. */
import "../support/local-files.js";
import { readFileSync } from "node:fs";
import { suspects } from "../../static/pages/review/judgement.js";
import { replay } from "../../static/rules/replay.js";
import { isWorseByPlay, reviewGame } from "../../static/solver/coach/ask.js";
import { lastingLosses } from "../../static/solver/losses.js";

const marks = [];
for (const game of JSON.parse(readFileSync(0, "utf8"))) {
  const { positions, line } = replay(game.deal, game.settings, game.log);
  const review = await reviewGame(game);
  const { index } = game;
  const before = { ...game, log: line.slice(0, index).join(" ") };
  const isSuspect = suspects(lastingLosses(positions, review)).includes(index);
  marks.push(isSuspect && (await isWorseByPlay(before, line[index], review.plans[index].moves)));
}
console.log(JSON.stringify(marks));
