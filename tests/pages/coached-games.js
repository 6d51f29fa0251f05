/** Prints games that show each of the coach's verdicts, whatever its weights are. */
import "../support/local-files.js";
import { judge } from "../../static/pages/review/judgement.js";
import { replay } from "../../static/rules/replay.js";
import {
  advise,
  measureLuck,
  playGame,
  rateMoves,
  reviewGame,
} from "../../static/solver/coach/ask.js";
import { findLine } from "../../static/solver/find.js";

const settings = { draw: 3, redeals: 1 };
const NODES = 4000;
const gameOf = (deal, line) => ({ deal, settings, log: line.join(" ") });
const saved = (deal, line) => ({ deal, ...settings, log: line.join(" ") });
const reached = (deal, line) => replay(deal, settings, line.join(" ")).position;

/** Whether the line's last move is where the solver parts from it, by two searches that end early. */
async function endsLine(deal, line) {
  const after = await findLine(reached(deal, line), { nodes: NODES });
  if (after.line || after.nodes >= NODES) return false;
  return !!(await findLine(reached(deal, line.slice(0, -1)), { nodes: NODES })).line;
}

/** The coach's game, left by a move that it rates very low. */
async function withBlunder(deal, line) {
  for (let index = 10; index < line.length; index++) {
    const [, ...others] = await rateMoves(gameOf(deal, line.slice(0, index)));
    const worst = others.at(-1);
    if (!worst || worst.loss < 0.2) continue;
    const start = [...line.slice(0, index), worst.move];
    if (!(await endsLine(deal, start))) continue;
    const played = replay(deal, settings, start.join(" "));
    const review = await reviewGame(gameOf(deal, start));
    const { verdict, mistakes } = await judge({
      deal,
      played,
      review,
      lastLine: index,
      isLost: true,
    });
    if (verdict === "choices" && mistakes[0]?.index === index)
      return { game: saved(deal, start), index, better: review.better[index].moves[0] };
  }
}

/** The coach's own loss, if its cards took most of a fair chance. */
async function withBadLuck(deal, line) {
  const { estimate } = await advise(gameOf(deal, []));
  const luck = estimate > 0.1 && (await measureLuck(gameOf(deal, line))).luck;
  return luck < -0.9 * estimate ? saved(deal, line) : undefined;
}

const found = {};
for (let deal = 1; !found.blunder || !found.unlucky; deal++) {
  if (deal > 500) throw new Error(`Found only: ${JSON.stringify(found)}`);
  const { won, line } = await playGame(gameOf(deal, []));
  if (won) found.blunder ??= await withBlunder(deal, line);
  else found.unlucky ??= await withBadLuck(deal, line);
}
console.log(JSON.stringify(found));
