/**
 * How directly hints win, beside the solver's own line: `node tests/benchmarks/hints.js [games] [first]`.
 * The deals are those from `first` up that the solver proves, with unlimited redeals.
 */
import "../support/local-files.js";
import { HintChooser } from "../../static/pages/play/help/hint-chooser.js";
import { KnownLines } from "../../static/pages/play/help/known-lines.js";
import { isWon } from "../../static/rules/position.js";
import { replay } from "../../static/rules/replay.js";
import { findLine } from "../../static/solver/find.js";

const [games = 100, first = 1_000_001] = process.argv.slice(2).map(Number);
const MOST_RATIO = 1.15;

const quantile = (values, share) => values.sort((a, b) => a - b)[Math.floor(values.length * share)];

for (const draw of [1, 3]) {
  const [hinted, solved, times] = [[], [], []];
  let disliked = 0;
  for (let deal = first; hinted.length < games; deal++) {
    const game = replay(deal, { draw, redeals: null }, "");
    const { line } = await findLine(game.position);
    if (!line) continue;
    const chooser = new HintChooser(new KnownLines());
    while (!isWon(game.position)) {
      const start = process.cpuUsage();
      const hint = await chooser.choose(deal, game);
      times.push(process.cpuUsage(start).user / 1000);
      if (!hint?.wins) throw new Error(`Hints lost deal ${deal} at turn ${draw}.`);
      disliked += hint.isDisliked;
      game.play(hint.moves[0]);
    }
    hinted.push(game.length);
    solved.push(line.length);
  }
  const [own, solver] = [hinted, solved].map((lengths) => quantile(lengths, 0.5));
  console.log(
    `Turn ${draw}: hints won all ${games}, in a median of ${own} moves against the solver's ${solver};`,
    `${(disliked / games).toFixed(1)} a game are disliked;`,
    `95% within ${quantile(times, 0.95).toFixed(1)} ms, 99% within ${quantile(times, 0.99).toFixed(1)}`,
  );
  if (own > MOST_RATIO * solver) process.exitCode = 1;
}
